//! A throw-away Kubernetes API that can dial nothing but loopback.

use std::hash::{BuildHasher, RandomState};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::daemon::Daemon;
use crate::{Run, network};

/// Five seconds are enough on an idle machine.
const PATIENCE: Duration = Duration::from_secs(240);

/// etcd, an API server and the namespace and service account controllers, stopped on drop.
///
/// There is no node, so no volume is bound, no load balancer gets an address and no token is
/// filled in: turn the provider's waits off. Service addresses lie in `10.96.0.0/16`.
#[derive(Debug)]
pub struct Cluster {
    // Declared first, so that the servers end before their folder goes.
    daemons: Vec<Daemon>,
    folder: TempDir,
}

impl Cluster {
    /// Starts the servers, found on `PATH`, and waits until the API is ready.
    ///
    /// An API server dials the addresses that objects name. So this thread first moves, for good,
    /// into a network that has only loopback. The threads and programs that it starts from then on
    /// are in there too, and nothing else reaches the servers.
    pub fn start() -> Self {
        network::keep_to_loopback();
        // Another process may take a free port before the server does.
        Self::try_start()
            .or_else(|_| Self::try_start())
            .unwrap_or_else(|logs| panic!("a server ended at its start\n{logs}"))
    }

    /// Adds the controllers that make a persistent volume available and put a quota in force. The
    /// provider waits for both, and has no switch for that.
    pub fn run_volumes_and_quotas(&mut self) {
        self.spawn(
            "kube-controller-manager --kubeconfig kubeconfig --secure-port 0 --leader-elect=false
             --controllers persistentvolume-binder,resourcequota --kube-api-qps 500 --kube-api-burst 500",
        );
    }

    /// Adds the garbage collector, without which `hashicorp/kubernetes` cannot delete a workload.
    pub fn collect_garbage(&mut self) {
        self.spawn(
            "kube-controller-manager --kubeconfig kubeconfig --secure-port 0 --leader-elect=false
             --controllers garbagecollector --kube-api-qps 500 --kube-api-burst 500",
        );
    }

    /// A kubeconfig file that gives full access.
    pub fn kubeconfig(&self) -> PathBuf {
        self.folder.path().join("kubeconfig")
    }

    /// Runs `kubectl`, whatever comes of it.
    #[track_caller]
    pub fn kubectl(&self, arguments: &[&str]) -> Run {
        Run::of(
            Command::new("kubectl")
                .env_clear()
                .envs(env::var_os("PATH").map(|path| ("PATH", path)))
                .env("HOME", self.folder.path())
                .arg("--kubeconfig")
                .arg(self.kubeconfig())
                .args(arguments),
        )
    }

    /// What `kubectl get` finds, as in `get(&["service", "web", "-n", "shop"])`.
    #[track_caller]
    pub fn get(&self, arguments: &[&str]) -> Value {
        self.kubectl(&[&["get", "--output=json"], arguments].concat())
            .json()
    }

    /// Creates the objects of a manifest, and gives them as the server holds them.
    #[track_caller]
    pub fn create(&self, manifest: &str) -> Run {
        self.kubectl_on(manifest, &["create", "--output=json"])
            .success()
    }

    /// Creates custom resource definitions, and waits until their kinds are served.
    #[track_caller]
    pub fn install(&self, definitions: &str) {
        self.create(definitions);
        let wait = ["wait", "--for=condition=Established"];
        self.kubectl_on(definitions, &wait).success();
    }

    /// Runs `kubectl` on the objects of a manifest, whatever comes of it.
    #[track_caller]
    pub fn kubectl_on(&self, manifest: &str, arguments: &[&str]) -> Run {
        let file = tempfile::NamedTempFile::new_in(&self.folder).expect("a temporary file");
        fs::write(&file, manifest).expect("a writable file");
        let path = file.path().to_string_lossy();
        self.kubectl(&[arguments, &["--filename", &path]].concat())
    }

    fn try_start() -> Result<Self, String> {
        let folder = TempDir::new().expect("a temporary folder");
        let mut cluster = Self {
            daemons: Vec::new(),
            folder,
        };
        let [client, peer, api] = free_ports();
        cluster.write_credentials(api);
        let [client, peer] = [client, peer].map(|port| format!("http://127.0.0.1:{port}"));
        cluster.spawn(&format!(
            "etcd --data-dir etcd --unsafe-no-fsync --initial-cluster default={peer}
             --listen-client-urls {client} --advertise-client-urls {client}
             --listen-peer-urls {peer} --initial-advertise-peer-urls {peer}"
        ));
        // The key that the server makes for TLS signs tokens too. Without the admission plugins,
        // no webhook is called, and claims get no finalizer that only a controller would remove.
        cluster.spawn(&format!(
            "kube-apiserver --etcd-servers {client} --bind-address 127.0.0.1 --secure-port {api}
             --advertise-address 127.0.0.1 --endpoint-reconciler-type none
             --cert-dir certs --token-auth-file tokens.csv --authorization-mode RBAC
             --service-account-key-file certs/apiserver.key
             --service-account-signing-key-file certs/apiserver.key
             --service-account-issuer https://127.0.0.1:{api}
             --service-cluster-ip-range 10.96.0.0/16 --allow-privileged
             --disable-admission-plugins
             StorageObjectInUseProtection,MutatingAdmissionWebhook,ValidatingAdmissionWebhook"
        ));
        cluster.wait_for("/readyz")?;
        cluster.spawn(
            "kube-controller-manager --kubeconfig kubeconfig --secure-port 0 --leader-elect=false
             --controllers namespace,serviceaccount --kube-api-qps 500 --kube-api-burst 500",
        );
        cluster.wait_for("/api/v1/namespaces/default/serviceaccounts/default")?;
        Ok(cluster)
    }

    fn spawn(&mut self, call: &str) {
        self.daemons.push(Daemon::start(self.folder.path(), call));
    }

    fn write_credentials(&self, port: u16) {
        let random = RandomState::new();
        let token = format!("{:016x}{:016x}", random.hash_one(0), random.hash_one(1));
        let kubeconfig = json!({
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "test",
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "admin"}}],
            "users": [{"name": "admin", "user": {"token": token}}],
            "clusters": [{"name": "test", "cluster": {
                "server": format!("https://127.0.0.1:{port}"),
                "certificate-authority": self.folder.path().join("certs/apiserver.crt"),
            }}],
        });
        fs::write(self.kubeconfig(), kubeconfig.to_string()).expect("a writable file");
        let tokens = format!("{token},admin,admin,system:masters\n");
        fs::write(self.folder.path().join("tokens.csv"), tokens).expect("a writable file");
    }

    fn wait_for(&mut self, path: &str) -> Result<(), String> {
        let start = Instant::now();
        loop {
            thread::sleep(Duration::from_millis(500) + start.elapsed() / 10);
            if self.daemons.iter_mut().any(Daemon::has_ended) {
                return Err(self.logs());
            }
            let probe = self.kubectl(&["get", "--request-timeout=20s", "--raw", path]);
            if probe.code == Some(0) {
                return Ok(());
            }
            assert!(start.elapsed() < PATIENCE, "{probe}\n{}", self.logs());
        }
    }

    fn logs(&self) -> String {
        self.daemons.iter().map(Daemon::last_words).collect()
    }
}

fn free_ports<const N: usize>() -> [u16; N] {
    let listeners = [(); N].map(|()| TcpListener::bind("127.0.0.1:0").expect("a free port"));
    listeners.map(|listener| listener.local_addr().expect("an address").port())
}
