//! Which server is called, as whom, and what happens when it answers badly.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::{fs, io, thread};

use schema_runtime::Bytes;
use schema_tests::{Cluster, Run, Tool, Workspace};
use serde_json::{Value, json};

use crate::stand_in;

const GENERATED: &str = r#"resource "kubernetes_service_v1" "web" {
  metadata { generate_name = "web-" }
  spec { cluster_ip = "None" }
}"#;
const LOOKUP: &str = r#"data "kubernetes_namespace_v1" "default" {
  metadata { name = "default" }
}"#;
const NAMESPACE: &str = r#"{"metadata": {"name": "default"}}"#;
const HANG_UP: String = String::new();

/// A server that gives these answers in turn, as no real one does on demand.
struct Script {
    address: String,
    /// The first line and the headers of each request.
    requests: Arc<Mutex<Vec<String>>>,
}

impl Script {
    fn start(answers: Vec<String>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::<Mutex<Vec<_>>>::default();
        let seen = Arc::clone(&requests);
        thread::spawn(move || {
            let mut answers = answers.into_iter();
            for stream in listener.incoming() {
                let mut stream = stream.unwrap();
                seen.lock().unwrap().push(read_request(&stream));
                let next = answers.next().unwrap_or(answer("400 Unscripted", ""));
                stream.write_all(next.as_bytes()).unwrap();
            }
        });
        Self { address, requests }
    }

    /// With one context, cluster, user and token, all called `name`.
    fn kubeconfig(&self, name: &str) -> String {
        let file = json!({
            "current-context": name,
            "clusters": [{"name": name, "cluster": {"server": self.address}}],
            "users": [{"name": name, "user": {"token": name}}],
            "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
        });
        file.to_string()
    }

    fn workspace(&self, configuration: &str) -> Workspace {
        let workspace = stand_in(Tool::OpenTofu).with_env("KUBE_CONFIG_PATH", "kubeconfig");
        workspace.write("kubeconfig", self.kubeconfig("only"));
        workspace.write("main.tf", configuration);
        workspace
    }

    fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}

fn read_request(stream: &TcpStream) -> String {
    let (mut reader, mut head) = (BufReader::new(stream), String::new());
    while reader.read_line(&mut head).unwrap() > "\r\n".len() {}
    let mut lines = head.lines();
    let length = lines.find_map(|line| line.strip_prefix("content-length: "));
    let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut body).unwrap();
    head
}

/// `head` is the status, and any headers after it.
fn answer(head: &str, body: &str) -> String {
    let length = body.len();
    format!("HTTP/1.1 {head}\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n{body}")
}

fn apply(workspace: &Workspace) -> Run {
    workspace.run(&["apply", "-auto-approve"])
}

#[test]
#[ignore = "needs tofu"]
fn a_create_that_may_have_happened_is_not_repeated() {
    for doubtful in [
        answer("504 Timeout", ""),
        answer("504 Timeout\r\nretry-after: 0", ""),
        answer("503 Unavailable", ""),
        answer("201 Created", "<html>"),
        HANG_UP,
    ] {
        let server = Script::start(vec![doubtful]);
        let output = apply(&server.workspace(GENERATED)).failure();
        assert!(output.contains("may exist all the same"), "{output}");
        assert_eq!(server.requests().len(), 1);
    }
}

#[test]
#[ignore = "needs tofu"]
fn a_call_is_repeated_when_the_server_asks_and_a_read_when_it_is_cut_off() {
    let busy = |status| answer(&format!("{status} Busy\r\nretry-after: 0"), "");
    let made = answer("201 Created", r#"{"metadata": {"name": "a"}}"#);
    let server = Script::start(vec![busy(429), busy(503), made]);
    let namespace = "resource \"kubernetes_namespace\" \"a\" {\nmetadata { name = \"a\" }\n}";
    server.workspace(namespace).apply();
    assert_eq!(server.requests().len(), 3);

    let found = answer("200 OK", NAMESPACE);
    let cut_short = found[..found.len() - 1].to_owned();
    let server = Script::start(vec![HANG_UP, cut_short, busy(504), found]);
    server.workspace(LOOKUP).apply();
    assert_eq!(server.requests().len(), 4);

    let server = Script::start(vec![busy(500); 20]);
    apply(&server.workspace(LOOKUP)).failure();
    assert_eq!(server.requests().len(), 11);
}

#[test]
#[ignore = "needs tofu"]
fn an_object_whose_answer_cannot_be_read_is_tainted() {
    let unfit = r#"{"metadata": {"name": "web-x", "uid": "1"}, "spec": {"type": "Novel"}}"#;
    let named = GENERATED.replace(r#"generate_name = "web-""#, r#"name = "web-x""#);
    for (configuration, body) in [(GENERATED, unfit), (&named, "<html>")] {
        let gone = answer("404 Not Found", "");
        let answers = [answer("201 Created", body), answer("200 OK", "{}"), gone];
        let server = Script::start(answers.into());
        let workspace = server.workspace(configuration);
        apply(&workspace).failure();
        let instance = &workspace.state()["resources"][0]["instances"][0];
        assert_eq!(instance["status"], "tainted");
        assert_eq!(instance["attributes"]["id"], "default/web-x");

        let destroy = ["destroy", "-auto-approve", "-refresh=false"];
        workspace.run(&destroy).success();
        let deletion = "DELETE /api/v1/namespaces/default/services/web-x";
        assert!(server.requests()[1].starts_with(deletion));
    }
}

#[test]
#[ignore = "needs tofu"]
fn variables_choose_the_server_and_the_user() {
    let [usual, other] = [(); 2].map(|()| Script::start(vec![answer("200 OK", NAMESPACE); 9]));
    let plan = |variables: &[(&str, &str)]| {
        let workspace = stand_in(Tool::OpenTofu);
        workspace.write("main.tf", LOOKUP);
        workspace.write("usual", usual.kubeconfig("usual"));
        workspace.write("other", other.kubeconfig("other"));
        let mut command = workspace.command();
        command.env("KUBE_CONFIG_PATHS", "usual:missing:other");
        Run::of(command.envs(variables.iter().copied()).arg("plan"))
    };
    let basic = format!("Basic {}", Bytes::from(&b"a:b"[..]));
    for (variables, server, credentials) in [
        (&[][..], &usual, "Bearer usual"),
        (&[("KUBE_CONFIG_PATH", "other")], &other, "Bearer other"),
        (&[("KUBE_CTX", "other")], &other, "Bearer other"),
        (&[("KUBE_CTX_AUTH_INFO", "other")], &usual, "Bearer other"),
        (&[("KUBE_HOST", &other.address)], &other, "Bearer usual"),
        (
            &[("KUBE_CTX_CLUSTER", "other"), ("KUBE_TOKEN", "given")],
            &other,
            "Bearer given",
        ),
        (
            &[("KUBE_USER", "a"), ("KUBE_PASSWORD", "b")],
            &usual,
            &basic,
        ),
    ] {
        plan(variables).success();
        let request = server.requests.lock().unwrap().pop().unwrap_or_default();
        assert!(request.contains(credentials), "{variables:?}: {request}");
    }
    for (variable, value) in [
        ("KUBE_CTX_CLUSTER", "missing"),
        ("KUBE_CTX_AUTH_INFO", "missing"),
        ("KUBE_INSECURE", "perhaps"),
        ("KUBE_USER", "a"),
        ("KUBE_PROXY_URL", "ftp://127.0.0.1"),
    ] {
        let output = plan(&[(variable, value)]).failure();
        assert!(output.contains(variable), "{output}");
    }
    assert!(usual.requests().is_empty() && other.requests().is_empty());

    // Nobody asked for plain HTTP, so it carries no credentials.
    plan(&[("KUBE_HOST", other.address.trim_start_matches("http://"))]).success();
    assert!(!other.requests()[0].contains("authorization"));
}

#[test]
#[ignore = "needs tofu"]
fn settings_override_variables_and_the_kubeconfig() {
    let [usual, other] = [(); 2].map(|()| Script::start(vec![answer("200 OK", NAMESPACE); 9]));
    let workspace = usual.workspace(LOOKUP).with_env("KUBE_CTX", "only");
    workspace.write("other", other.kubeconfig("other"));
    let plan = |settings: &str| {
        workspace.write(
            "provider.tf",
            format!("provider \"kubernetes\" {{\n{settings}\n}}"),
        );
        workspace.run(&["plan"])
    };
    let both = "config_paths = [\"kubeconfig\", \"other\"]";
    let plugin = |script: &str| {
        format!(
            r#"exec {{
              api_version = "client.authentication.k8s.io/v1"
              command     = "sh"
              args        = ["-c", {script:?}]
              env         = {{ OUTPUT = jsonencode({{ status = {{ token = "printed" }} }}) }}
            }}"#
        )
    };
    for (settings, server, token) in [
        (
            "host = \"\"\ntoken = \"given\\n\"\nexperiments {}".into(),
            &usual,
            "given",
        ),
        (format!("host = {:?}", other.address), &other, "only"),
        (
            format!("{both}\nconfig_context = \"other\""),
            &other,
            "other",
        ),
        (
            format!("{both}\nconfig_context_cluster = \"other\""),
            &other,
            "only",
        ),
        (
            format!("{both}\nconfig_context_auth_info = \"other\""),
            &usual,
            "other",
        ),
        (plugin("echo $OUTPUT"), &usual, "printed"),
    ] {
        plan(&settings).success();
        let request = server.requests.lock().unwrap().pop().unwrap_or_default();
        assert!(
            request.contains(&format!("Bearer {token}\r")),
            "{settings}: {request}"
        );
    }
    for (settings, complaint) in [
        (
            plugin("echo $OUTPUT; echo log in first >&2; exit 1"),
            "log in first",
        ),
        (plugin("echo $OUTPUT }"), "no ExecCredential"),
        ("cluster_ca_certificate = \"LS0t\"".into(), "base64decode"),
        ("ignore_labels = [\"(\"]".into(), "no regular expression"),
        (
            "config_path = \"missing\"".into(),
            "Cannot read the kubeconfig",
        ),
    ] {
        let output = plan(&settings).failure();
        assert!(
            output.contains(complaint) && !output.contains("\"printed\""),
            "{output}"
        );
    }
}

#[test]
#[ignore = "needs tofu"]
fn the_kubeconfig_may_be_made_later_in_the_same_apply() {
    let server = Script::start(vec![answer(
        "201 Created",
        r#"{"metadata": {"name": "a"}}"#,
    )]);
    let workspace = server.workspace(
        r#"provider "kubernetes" { config_path = "later" }
        resource "terraform_data" "cluster" {
          provisioner "local-exec" { command = "cp kubeconfig later" }
        }
        resource "kubernetes_namespace_v1" "a" {
          metadata { name = "a" }
          depends_on = [terraform_data.cluster]
        }"#,
    );
    workspace.apply();
    assert!(server.requests()[0].starts_with("POST /api/v1/namespaces"));
}

/// A proxy that leads every tunnel to `server`. Gives its address and the requests for tunnels.
fn start_proxy(server: &str) -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, server) = (listener.local_addr().unwrap(), server.to_owned());
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        for client in listener.incoming() {
            let (mut client, server) = (client.unwrap(), TcpStream::connect(&server).unwrap());
            sender.send(read_request(&client)).unwrap();
            client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
            for ends in [[&client, &server], [&server, &client]] {
                let [mut from, mut to] = ends.map(|end| end.try_clone().unwrap());
                thread::spawn(move || io::copy(&mut from, &mut to));
            }
        }
    });
    (address.to_string(), requests)
}

pub(crate) fn variables_alone_reach_a_server_over_tls(tool: Tool, cluster: &Cluster) {
    let file: Value = serde_json::from_slice(&fs::read(cluster.kubeconfig()).unwrap()).unwrap();
    let text = |pointer| file.pointer(pointer).unwrap().as_str().unwrap();
    let authority = fs::read_to_string(text("/clusters/0/cluster/certificate-authority")).unwrap();
    let workspace = stand_in(tool)
        .with_env("KUBE_HOST", text("/clusters/0/cluster/server"))
        .with_env("KUBE_TOKEN", text("/users/0/user/token"));
    workspace.write("main.tf", LOOKUP);
    let plan = |variables: &[(&str, &str)]| {
        let mut command = workspace.command();
        Run::of(command.envs(variables.iter().copied()).arg("plan"))
    };
    let trusted = ("KUBE_CLUSTER_CA_CERT_DATA", authority.as_str());
    plan(&[trusted]).success();
    plan(&[("KUBE_INSECURE", "true")]).success();
    let output = plan(&[trusted, ("KUBE_TLS_SERVER_NAME", "other.test")]).failure();
    assert!(output.contains("certificate"), "{output}");

    let server = text("/clusters/0/cluster/server");
    let (address, tunnels) = start_proxy(server.trim_start_matches("https://"));
    let proxy = ("HTTPS_PROXY", address.as_str());
    plan(&[trusted, proxy]).success();
    assert!(tunnels.try_recv().is_err(), "this machine needs no proxy");
    // Only the proxy knows this name.
    let far = ("KUBE_HOST", "https://cluster.test");
    let far = [trusted, far, ("KUBE_TLS_SERVER_NAME", "kubernetes"), proxy];
    plan(&[&far[..], &[("NO_PROXY", "other.test")]].concat()).success();
    assert!(
        tunnels
            .try_recv()
            .unwrap()
            .starts_with("CONNECT cluster.test:443")
    );
    plan(&[
        trusted,
        ("KUBE_PROXY_URL", &format!("http://user:word@{address}")),
    ])
    .success();
    let credentials = Bytes::from(&b"user:word"[..]).to_string();
    assert!(tunnels.try_recv().unwrap().contains(&credentials));
}
