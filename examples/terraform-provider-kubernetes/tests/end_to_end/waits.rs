//! The waits, with the test in the place of the controllers.

use std::thread;
use std::time::{Duration, Instant};

use kops_types::catalog;
use kops_types::manifest::{Document, Reader};
use schema_runtime::Bytes;
use schema_tests::Cluster;
use serde_json::{Value, json};

use crate::harness;

/// A self-signed one, since the server parses it.
const CERTIFICATE: &str = include_str!("certificate.pem");

pub(crate) fn each_ends_well_or_says_why_not(cluster: &Cluster) {
    let harness = harness(cluster);
    let encoded = Bytes::from(CERTIFICATE.as_bytes().to_vec()).to_string();
    let text = include_str!("waits.yaml").replace("CERTIFICATE", &encoded);
    let waits = Reader::new(text.as_bytes())
        .next()
        .unwrap()
        .unwrap()
        .to_value();
    for (index, wait) in waits.as_array().unwrap().iter().enumerate() {
        let resource = format!("kubernetes_{}", wait["resource"].as_str().unwrap());
        let kind = catalog::find(&resource).unwrap().kind().unwrap();
        let is_request = resource.contains("signing_request");
        let config = |name: &str, timeout: &str| {
            let mut config = wait["config"].clone();
            config["metadata"]["name"] = name.into();
            config["timeouts"]["create"] = timeout.into();
            if is_request {
                let example = Document::parse(kind.example().unwrap().as_bytes()).unwrap();
                let example = example.manifest().unwrap().value;
                config["spec"] =
                    example.flatten_with(schema_runtime::Options::new())["spec"].take();
            }
            config
        };
        let object = |name: &str| format!("{}/{name}", kind.collection().plural());

        let name = format!("well-{index}");
        let mut instance = harness.resource(&resource);
        let state = once_written(cluster, &object(&name), &wait["well"], || {
            instance.apply(config(&name, "1m"))
        });
        for (pointer, value) in wait["state"].as_object().into_iter().flatten() {
            assert_eq!(state.pointer(pointer), Some(value), "{resource}");
        }
        if is_request {
            assert_eq!(state["certificate"], CERTIFICATE);
            cluster.kubectl(&["get", &object(&name)]).failure();
        }

        let name = format!("badly-{index}");
        warn_of(cluster, kind.collection(), &name);
        let mut instance = harness.resource(&resource);
        let error = match &wait["badly"] {
            Value::Null => instance.expect_error(config(&name, "100ms"), ""),
            patch => once_written(cluster, &object(&name), patch, || {
                instance.expect_error(config(&name, "1m"), "")
            }),
        };
        let text = format!("{}\n{}", error.summary(), error.detail_text());
        let words = wait["words"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_str);
        for words in words.chain(["Event: Refused: No room"]) {
            assert!(text.contains(words), "{resource}: {text}");
        }
        assert_eq!(instance.state().is_null(), is_request, "{resource}");
    }

    let config = json!({"metadata": {"name": "staffed"}, "wait_for_default_service_account": true});
    let mut namespace = harness.resource("kubernetes_namespace_v1");
    namespace.apply(config);
    cluster.get(&["serviceaccount", "default", "--namespace=staffed"]);
}

pub(crate) fn an_update_waits_for_its_own_generation(cluster: &Cluster) {
    let config = |image: &str, timeout: &str| {
        let pod = json!({"container": [{"name": "a", "image": image}]});
        let template = json!({"metadata": {"labels": {"app": "a"}}, "spec": pod});
        json!({
            "metadata": {"name": "rolling"},
            "timeouts": {"update": timeout},
            "spec": {"replicas": "0", "selector": {"match_labels": {"app": "a"}}, "template": template},
        })
    };
    let seen = |generation: u32| json!({"status": {"observedGeneration": generation}});
    let harness = harness(cluster);
    let mut deployment = harness.resource("kubernetes_deployment_v1");
    once_written(cluster, "deployment/rolling", &seen(1), || {
        deployment.apply(config("a:1", "1m"))
    });
    let error = deployment.expect_error(config("a:2", "100ms"), "");
    assert!(
        error.detail_text().contains("`timeouts.update`"),
        "{error:?}"
    );
    once_written(cluster, "deployment/rolling", &seen(3), || {
        deployment.apply(config("a:3", "1m"))
    });
}

pub(crate) fn a_finalizer_holds_up_only_the_kinds_that_wait(cluster: &Cluster) {
    let harness = harness(cluster);
    let hold = |object: &str, finalizers: Value| {
        let patch = json!({"metadata": {"finalizers": finalizers}}).to_string();
        cluster
            .kubectl(&["patch", object, "--type=merge", "-p", &patch])
            .success();
    };
    let mut map = harness.resource("kubernetes_config_map_v1");
    map.apply(json!({"metadata": {"name": "held"}}));
    hold("configmap/held", json!(["example.com/backup"]));
    map.apply(json!({"metadata": {"name": "next"}}));
    assert!(cluster.get(&["configmap", "held"])["metadata"]["deletionTimestamp"].is_string());

    let config = |name: &str| {
        json!({
            "metadata": {"name": name},
            "timeouts": {"delete": "300ms"},
            "spec": {"default_backend": {"service": {"name": "a", "port": {"number": 80}}}},
        })
    };
    let mut ingress = harness.resource("kubernetes_ingress_v1");
    ingress.apply(config("held"));
    hold("ingress/held", json!(["example.com/backup"]));
    let error = ingress.expect_error(config("next"), "");
    for words in [r#"finalizer "example.com/backup""#, "`timeouts.delete`"] {
        assert!(error.detail_text().contains(words), "{error:?}");
    }
    hold("ingress/held", Value::Null);
}

/// Runs a step, and beside it patches the object as soon as that exists.
fn once_written<T>(cluster: &Cluster, object: &str, patch: &Value, step: impl FnOnce() -> T) -> T {
    let text = patch.to_string();
    let mut call = vec!["patch", object, "--type=merge", "-p", &text];
    call.extend(patch.get("status").map(|_| "--subresource=status"));
    thread::scope(|scope| {
        scope.spawn(|| {
            let start = Instant::now();
            loop {
                thread::sleep(Duration::from_millis(50));
                match cluster.kubectl(&call) {
                    run if run.code == Some(0) => break,
                    run => assert!(start.elapsed() < Duration::from_secs(30), "{run}"),
                }
            }
        });
        step()
    })
}

fn warn_of(cluster: &Cluster, collection: kops_types::kubernetes::Collection, name: &str) {
    let namespace = collection.is_namespaced().then_some("default");
    let event = json!({
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {"name": name},
        "involvedObject": {"kind": collection.kind(), "name": name, "namespace": namespace},
        "type": "Warning",
        "reason": "Refused",
        "message": "No room",
    });
    cluster.create(&event.to_string());
}
