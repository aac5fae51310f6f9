//! Which inputs a tool refuses for a file of variables.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{Tool, Workspace};

/// Calls the variables once for each input, and gives the tool's complaint about each refused one.
pub fn refusals(tool: Tool, variables: &str, inputs: &[Value]) -> BTreeMap<usize, String> {
    let workspace = Workspace::new(tool);
    workspace.write("variables/variables.tf", variables);
    workspace.assert_formatted();
    for (case, input) in inputs.iter().enumerate() {
        let mut call = input.clone();
        call["source"] = json!(format!("./case_{case}"));
        let file = json!({"module": {format!("case_{case}"): call}});
        workspace.write(format!("case_{case}.tf.json"), file.to_string());
        workspace.write(format!("case_{case}/variables.tf"), variables);
    }
    workspace.get();
    // An early stage's errors hide those of later ones, so refused cases go until all pass.
    let mut refused = BTreeMap::new();
    loop {
        let run = workspace.run(&["plan", "-json"]);
        if run.code == Some(0) {
            return refused;
        }
        let lines = run
            .stdout
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let before = refused.len();
        for line in lines.filter(|line| line["diagnostic"]["severity"] == "error") {
            let file = line["diagnostic"]["range"]["filename"]
                .as_str()
                .unwrap_or_default();
            let case = file
                .split(['_', '.', '/'])
                .nth(1)
                .and_then(|case| case.parse().ok());
            let case: usize = case.unwrap_or_else(|| panic!("no case in {line}"));
            if refused
                .insert(case, line["diagnostic"].to_string())
                .is_none()
            {
                std::fs::remove_file(workspace.path().join(format!("case_{case}.tf.json")))
                    .expect("the file of a case");
            }
            let summary = line["diagnostic"]["summary"].as_str().unwrap_or_default();
            let is_verdict = summary.starts_with("Invalid value for")
                || summary.starts_with("Required variable");
            assert!(
                is_verdict,
                "a condition could not be evaluated for {}: {line}",
                inputs[case]
            );
        }
        assert!(refused.len() > before, "{run}");
    }
}
