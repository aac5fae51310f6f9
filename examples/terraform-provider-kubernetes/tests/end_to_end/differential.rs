//! The same configurations under `hashicorp/kubernetes` and under this provider.

use std::fmt::Display;
use std::fs;

use kops_types::catalog;
use schema_runtime::Scope;
use schema_tests::{Cluster, Comparison, Tool, Workspace};
use serde_json::{Value, json};

use crate::cases::{self, Case};
use crate::stand_in;

const APPLY: [&str; 3] = ["apply", "-auto-approve", "-parallelism=40"];

/// What the server picks anew for each object.
const ALLOCATED: [&str; 17] = [
    "metadata.creationTimestamp",
    "metadata.generation",
    "metadata.resourceVersion",
    "metadata.uid",
    "metadata.annotations.deprecated.daemonset.template.generation",
    "metadata.labels.batch.kubernetes.io/controller-uid",
    "metadata.labels.controller-uid",
    "spec.selector.matchLabels.batch.kubernetes.io/controller-uid",
    "spec.template.metadata.labels.batch.kubernetes.io/controller-uid",
    "spec.template.metadata.labels.controller-uid",
    "spec.clusterIP",
    "spec.clusterIPs",
    "spec.healthCheckNodePort",
    "spec.ports.nodePort",
    "spec.volumeClaimTemplates.status",
    "metadata.managedFields",
    "status",
];

#[test]
#[ignore = "needs tofu, terraform, the Kubernetes servers and the provider mirror"]
fn both_providers_make_the_same_objects_and_ours_takes_over_the_state() {
    let mut cluster = Cluster::start();
    cluster.run_volumes_and_quotas();
    cluster.collect_garbage();
    let cases = cases::all();

    let mut tofu = Pair::new(Tool::OpenTofu, &cluster, &cases);
    let made = tofu.apply_real(0);
    tofu.take_over();
    let changed = tofu.apply_real(1);
    tofu.take_over_as_it_is();
    tofu.destroy();
    tofu.apply_ours(0, &made);
    tofu.apply_ours(1, &changed);
    tofu.destroy();

    // Here the change is ours to make, to what the real provider has left.
    let mut terraform = Pair::new(Tool::Terraform, &cluster, &cases);
    terraform.apply_real(0);
    terraform.take_over();
    terraform.apply_ours(1, &changed);

    assert_eq!(tofu.faults + terraform.faults, 0, "faults, as printed");
}

/// A workspace for each provider.
struct Pair<'a> {
    tool: Tool,
    real: Workspace,
    ours: Workspace,
    cluster: &'a Cluster,
    cases: &'a [Case],
    step: usize,
    faults: usize,
}

impl<'a> Pair<'a> {
    fn new(tool: Tool, cluster: &'a Cluster, cases: &'a [Case]) -> Self {
        let [real, ours] =
            [Workspace::new(tool), stand_in(tool)].map(|it| it.with_cluster(cluster));
        let mut pair = Self {
            tool,
            real,
            ours,
            cluster,
            cases,
            step: 0,
            faults: 0,
        };
        pair.configure(0);
        pair.real.init();
        pair
    }

    fn configure(&mut self, step: usize) {
        self.step = step;
        for workspace in [&self.real, &self.ours] {
            workspace.write("main.tf.json", cases::root_module(self.cases, step));
        }
    }

    fn fault(&mut self, text: impl Display) {
        eprintln!("{:?}, step {}: {text}", self.tool, self.step);
        self.faults += 1;
    }

    fn apply_real(&mut self, step: usize) -> Vec<Value> {
        self.configure(step);
        self.run(false, &[]);
        self.objects(&self.real)
    }

    /// The real provider's state plans no change here, before and after that has refreshed it.
    fn take_over(&mut self) {
        self.take_over_as_it_is();
        self.run(false, &["-refresh-only"]);
        self.take_over_as_it_is();
    }

    fn take_over_as_it_is(&mut self) {
        let state = fs::read(self.real.path().join("terraform.tfstate")).unwrap();
        self.ours.write("terraform.tfstate", state);
        self.demand_empty_plan("their state", "-refresh=false");
        self.demand_empty_plan("their state", "-refresh=true");
    }

    fn demand_empty_plan(&mut self, of: &str, refresh: &str) {
        let plan = self.ours.run(&["plan", refresh]);
        let text = plan.text();
        if plan.code != Some(0) {
            self.fault(format!("{of}, {refresh}: {}", errors(&text)));
        }
        for change in text.split("\n  # kubernetes_").skip(1) {
            let (_, heading) = change.lines().next().unwrap().split_once('.').unwrap();
            let (name, action) = heading.split_once(' ').unwrap();
            let case = self.cases.iter().find(|case| case.name == name).unwrap();
            // Only a refresh can mend what the real provider has stored wrongly.
            let is_due = case.is_misread && refresh == "-refresh=false";
            if !(is_due && action == "will be updated in-place") {
                let lines = change.lines().filter(|line| !line.contains("unchanged"));
                let shown = lines.collect::<Vec<_>>().join("\n");
                self.fault(format!("{of}, {refresh}: {shown}"));
            }
        }
    }

    fn run(&mut self, is_ours: bool, options: &[&str]) {
        let workspace = if is_ours { &self.ours } else { &self.real };
        let run = workspace.run(&[&APPLY[..], options].concat());
        let text = run.text();
        if run.code != Some(0) {
            let whose = if is_ours { "our" } else { "their" };
            self.fault(format!("{whose} apply: {}", errors(&text)));
        } else if let Some(start) = text.find("Warning: The API did not keep") {
            self.fault(&text[start..]);
        }
    }

    fn apply_ours(&mut self, step: usize, expected: &[Value]) {
        self.configure(step);
        self.run(true, &[]);
        let found = self.objects(&self.ours);
        for (case, (found, expected)) in self.cases.iter().zip(found.iter().zip(expected)) {
            let table = catalog::find(&case.resource).unwrap().table();
            let comparison = Comparison::api(table.block(Scope::Resource))
                .ignoring(ALLOCATED)
                .ignoring(&case.differences);
            if let Some(difference) = comparison.difference(found, expected) {
                self.fault(format!("{}.{}: {difference}", case.resource, case.name));
            }
        }
        self.demand_empty_plan("our state", "-refresh=true");
    }

    fn destroy(&mut self) {
        self.run(true, &["-destroy", "-refresh=false"]);
    }

    /// The object of each case, as the server holds it, but for the random parts of names.
    fn objects(&self, workspace: &Workspace) -> Vec<Value> {
        let state = workspace.state();
        let stub = |case: &Case| {
            let mut resources = state["resources"].as_array().unwrap().iter();
            let stored = resources.find(|it| it["name"] == case.name)?;
            let id = stored["instances"][0]["attributes"]["id"].as_str()?;
            let (namespace, name) = id.split_once('/').unwrap_or(("", id));
            let kind = catalog::find(&case.resource).unwrap().kind().unwrap();
            Some(json!({
                "apiVersion": kind.collection().api_version(),
                "kind": kind.collection().kind(),
                "metadata": {"name": name, "namespace": namespace},
            }))
        };
        let stubs: Vec<_> = self.cases.iter().map(stub).collect();
        let items: Vec<_> = stubs.iter().flatten().collect();
        let list = json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string();
        let list = self.cluster.kubectl_on(&list, &["get", "--output=json"]);
        let text = ["kube-api-access-", "generated-"]
            .into_iter()
            .fold(list.json()["items"].to_string(), |text, prefix| {
                without_suffixes(&text, prefix)
            });
        let mut found = serde_json::from_str::<Vec<Value>>(&text)
            .unwrap()
            .into_iter();
        let object = |stub: Option<_>| stub.and_then(|_| found.next()).unwrap_or_default();
        stubs.into_iter().map(object).collect()
    }
}

fn errors(output: &str) -> &str {
    &output[output.find("Error: ").unwrap_or_default()..]
}

fn without_suffixes(text: &str, prefix: &str) -> String {
    let mut pieces = text.split(prefix);
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |all, piece| {
        all + prefix + piece.trim_start_matches(char::is_alphanumeric)
    })
}
