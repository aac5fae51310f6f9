//! Arguments, files, help and the exit status.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{PROGRAM, assert_says, folder_of, json_lines, output, run};

const NAMESPACE: &str = "apiVersion: v1\nkind: Namespace\nmetadata: {name: a}\n";

#[test]
fn list_shows_names_that_other_subcommands_take() {
    let list = output(&["list"], "");
    let names: Vec<_> = list
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    for name in [
        "kops_cluster",
        "kops_kube_config",
        "kubernetes_service",
        "core.EnvVar",
    ] {
        assert!(names.contains(&name), "{name}");
    }
    for name in names {
        kops_types::catalog::find(name).unwrap();
    }
}

#[test]
fn schema_prints_for_people_and_for_programs() {
    assert!(
        output(&["schema", "clusterautoscalerconfig"], "").contains("skip_nodes_with_system_pods")
    );

    let schema = |arguments: &[&str]| -> Value {
        serde_json::from_str(&output(&[&["schema", "--json"], arguments].concat(), "")).unwrap()
    };
    let resource = schema(&["kops_instance_group"]);
    assert_eq!(resource["version"], 4);
    assert_eq!(resource["block"]["attributes"]["role"]["required"], true);
    let data_source = schema(&["kops_instance_group", "--data-source"]);
    assert_eq!(data_source["block"]["attributes"]["role"]["computed"], true);
    assert_eq!(
        schema(&["kubernetes_service_v1"]),
        schema(&["Kubernetes_Service"])
    );
    assert_eq!(
        schema(&["kops_kube_config"]),
        schema(&["kops_kube_config", "--data-source"])
    );
}

#[test]
fn a_wrong_call_exits_with_2_and_says_what_to_do() {
    for (arguments, advice) in [
        (&[][..], "Usage"),
        (&["schema", "kops_clutser"], "kops_cluster"),
        (
            &["schema", "kubernetes_role_binding", "--data-source"],
            "leave out --data-source",
        ),
        (
            &["expand", "kops_cluster", "--api-version", "v1"],
            "v1alpha2 or v1alpha3",
        ),
        (
            &["expand", "kubernetes_secret", "--api-version", "v1alpha3"],
            "is for kops_cluster",
        ),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.code, &*run.stdout), (Some(2), ""));
        assert!(run.stderr.contains(advice), "{}", run.stderr);
    }
}

#[test]
fn every_subcommand_has_examples_and_completions() {
    let help = output(&["--help"], "");
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|name| *name != "help").collect();
    assert!(names.contains(&"flatten"));

    let scripts =
        ["bash", "zsh", "fish", "powershell"].map(|shell| output(&["completions", shell], ""));
    for name in names {
        assert!(output(&[name, "--help"], "").contains("Example"), "{name}");
        assert!(scripts.iter().all(|script| script.contains(name)), "{name}");
    }
    assert!(scripts[0].contains("kops_instance_group"));
}

#[test]
fn a_folder_means_its_yaml_and_json_files_in_order() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("mes fichiers d'été");
    fs::create_dir_all(folder.join("inner.yaml")).unwrap();
    for name in ["c.json", "a.yaml", "b.YML", "d.txt"] {
        fs::write(
            folder.join(name),
            NAMESPACE.replace("a}", &format!("{}}}", &name[..1])),
        )
        .unwrap();
    }
    let printed = output(&["flatten", folder.to_str().unwrap(), "-"], NAMESPACE);
    let names: Vec<_> = json_lines(&printed)
        .iter()
        .map(|line| line["metadata"][0]["name"].clone())
        .collect();
    assert_eq!(names, ["a", "b", "c", "a"]);

    let message = run(&["flatten", parent.path().to_str().unwrap()], "").failure();
    assert!(
        message.contains("no .yaml, .yml or .json file"),
        "{message}"
    );
}

#[test]
fn a_subfolder_of_manifests_is_read_on_request_and_else_warned_of() {
    let root = tempfile::tempdir().unwrap();
    for file in ["z.yaml", "apps/web/a.yaml", ".git/b.yaml", "notes/c.txt"] {
        let path = root.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, NAMESPACE).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(root.path(), root.path().join("apps/circle")).unwrap();
    let folder = root.path().to_str().unwrap();

    let shallow = run(&["flatten", folder], "").success();
    assert_eq!(json_lines(&shallow.stdout).len(), 1);
    let apps = root.path().join("apps");
    let warning = "this subfolder is left out; add --recursive to read it";
    assert_eq!(
        shallow.stderr,
        format!("warning: {}: {warning}\n", apps.display())
    );
    assert!(
        run(&["hcl", "--strict", folder], "")
            .failure()
            .contains(warning)
    );
    for flag in ["-R", "--recursive"] {
        let printed = output(&["flatten", "--strict", flag, folder], "");
        assert_eq!(json_lines(&printed).len(), 2);
    }
}

#[test]
fn hidden_files_are_passed_over() {
    let resource_fork = "\0\u{5}\u{16}\u{7}\0\u{2}\0\0Mac OS X";
    let folder = folder_of(&[
        ("a.yaml", NAMESPACE),
        ("._a.yaml", resource_fork),
        ("__MACOSX/._a.yaml", resource_fork),
        (".gitlab-ci.yml", "stages: [test]"),
    ]);
    let printed = output(
        &["flatten", "--strict", folder.path().to_str().unwrap()],
        "",
    );
    assert_eq!(json_lines(&printed).len(), 1);
}

#[test]
fn a_kustomization_gives_a_warning_that_it_was_not_applied() {
    let typed = "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization";
    for file in [
        ("kustomization.yaml", "resources: [a.yaml]"),
        ("kustomization.yml", "metadata: {name: a}"),
        ("Kustomization", "namespace: b"),
        ("other.yaml", "kind: Kustomization"),
        ("other.yaml", typed),
    ] {
        let folder = folder_of(&[("a.yaml", NAMESPACE), file]);
        for subcommand in ["hcl", "flatten"] {
            let run = run(&[subcommand, folder.path().to_str().unwrap()], "").success();
            assert_says(&run.stderr, "kustomize was not applied");
            assert!(!run.stdout.contains("kubernetes_manifest"), "{run}");
        }
    }
    let flux = "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\n\
                metadata: {name: a, namespace: b}";
    let folder = folder_of(&[("kustomization.yaml", flux)]);
    let printed = output(&["hcl", folder.path().to_str().unwrap()], "");
    assert_says(&printed, "kubernetes_manifest");
}

#[test]
fn expand_names_the_line_of_each_attribute() {
    let attributes = "{\n\"name\": \"a\",\n\"max_size\": \"many\",\n\"root_volume\": [{\n\
                      \"size\": true\n}],\n\"novel\": 1\n}";
    let run = run(&["expand", "kops_instance_group"], attributes);
    assert_eq!(run.stderr.lines().count(), 3, "{run}");
    for place in ["3: max_size: ", "5: root_volume[0].size: ", "7: novel: "] {
        assert_says(&run.stderr, &format!("error: <stdin>:{place}"));
    }
}

#[test]
fn an_empty_file_as_a_failed_export_leaves_is_a_warning() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let run = run(&["flatten", file.path().to_str().unwrap()], "").success();
    assert!(
        run.stderr.ends_with(": the file is empty\n"),
        "{}",
        run.stderr
    );
}

#[test]
fn bad_input_exits_with_1_and_spares_the_other_documents() {
    let input = format!(
        "{NAMESPACE}---\n{}---\n{NAMESPACE}",
        NAMESPACE.replace("{name: a}", "3")
    );
    let run = run(&["flatten", "missing.yaml", "-"], input);
    assert_eq!((run.code, run.stdout.lines().count()), (Some(1), 2));
    let messages: Vec<_> = run.stderr.lines().collect();
    assert!(messages[0].starts_with("error: missing.yaml: cannot read: "));
    assert_eq!(
        messages[1..],
        ["error: <stdin>:7: metadata: expected a mapping, found a number"]
    );
}

#[test]
fn strict_makes_a_warning_an_error_and_withholds_its_document() {
    let input = format!(
        "{NAMESPACE}novel: 1\n---\n{}---\n{NAMESPACE}",
        NAMESPACE.replace("Namespace", "Node")
    );
    let lenient = run(&["flatten"], &input);
    assert_eq!((lenient.code, lenient.stdout.lines().count()), (Some(0), 2));
    assert_eq!(
        lenient.stderr,
        "warning: <stdin>:4: novel: left out: the type has no such field\n\
         warning: <stdin>:6: Node \"a\" is left out: there is no type for v1 Node\n"
    );
    let strict = run(&["flatten", "--strict"], &input);
    assert_eq!((strict.code, strict.stdout.lines().count()), (Some(1), 1));
    assert_eq!(strict.stderr, lenient.stderr.replace("warning", "error"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in [
        &["list"][..],
        &["completions", "bash"],
        &["schema", "kops_cluster"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(PROGRAM);
        let ended = command
            .args(arguments)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &[][..]));
    }
}
