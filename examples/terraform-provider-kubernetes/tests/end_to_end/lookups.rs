//! The data sources of the typed kinds.

use kops_types::catalog;
use schema_tests::Cluster;
use serde_json::{Value, json};

use crate::harness;

pub(crate) fn each_data_source_finds_its_object_or_gives_nulls(cluster: &Cluster) {
    let harness = harness(cluster);
    let kinds = catalog::resources().filter_map(catalog::Entry::kind);
    let kinds: Vec<_> = kinds
        .filter(|it| !it.data_source_names().is_empty())
        .collect();
    let examples: Vec<_> = kinds.iter().map(|it| it.example().unwrap()).collect();
    let made = cluster.create(&examples.join("---\n")).text();
    let made = serde_json::Deserializer::from_str(&made).into_iter::<Value>();
    let made: Vec<_> = made.take(kinds.len()).map(Result::unwrap).collect();
    assert_eq!(made.len(), kinds.len());

    let read = |source, name: &Value| {
        let config = json!({"metadata": {"name": name}});
        harness.data_source(source, config).unwrap()
    };
    for (kind, object) in kinds.iter().zip(&made) {
        for source in kind.data_source_names() {
            let found = read(source, &object["metadata"]["name"]);
            assert_eq!(
                found["metadata"][0]["uid"], object["metadata"]["uid"],
                "{source}"
            );

            let missing = read(source, &json!("missing"));
            assert!(
                missing["id"].as_str().unwrap().ends_with("missing"),
                "{missing}"
            );
            assert_eq!(missing["metadata"][0]["uid"], Value::Null, "{source}");
            for (name, value) in missing.as_object().unwrap() {
                let is_given = name == "id" || name == "metadata";
                assert!(is_given || value.is_null(), "{source}: {name} is {value}");
            }
        }
    }
    let (login, shell) = (json!("login"), json!("shell"));
    assert_eq!(read("kubernetes_secret_v1", &login)["data"]["user"], "web");
    let pod = read("kubernetes_pod_v1", &shell);
    assert_eq!(pod["status"], "Pending");
    assert_eq!(pod["spec"][0]["container"][0]["image"], "busybox:1");
    let namespace = read("kubernetes_namespace_v1", &json!("default"));
    assert_eq!(namespace["spec"], json!([{"finalizers": ["kubernetes"]}]));
}
