//! The program as a plugin: handshake, TLS, limits and shutdown.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use rcgen::{CertifiedKey, KeyPair};
use rustls::crypto::ring;
use rustls::pki_types::PrivatePkcs8KeyDer;
use rustls::sign::{self, SingleCertAndKey};
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use schema_tests::Run;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_terraform-provider-lab");

/// A process that is killed if the test ends first.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    /// Starts it, and reads its output up to the first line that holds `marker`.
    pub(crate) fn start(command: &mut Command, marker: &str) -> (Self, String) {
        let mut process = Self(command.stdout(Stdio::piped()).spawn().unwrap());
        let lines = BufReader::new(process.0.stdout.as_mut().unwrap()).lines();
        let line = lines.map(Result::unwrap).find(|line| line.contains(marker));
        (process, line.expect("the line that it starts with"))
    }

    pub(crate) fn interrupt(&self) {
        interrupt(&self.0.id().to_string());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Sends Ctrl-C to a process, or with a minus sign to its group.
pub(crate) fn interrupt(target: &str) {
    Run::of(Command::new("sh").args(["-c", "kill -INT \"$0\"", target])).success();
}

fn plugin() -> Command {
    let mut command = Command::new(PROGRAM);
    let cookie = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";
    command
        .env_clear()
        .env("TF_PLUGIN_MAGIC_COOKIE", cookie)
        .env("PLUGIN_PROTOCOL_VERSIONS", "5,6");
    command
}

/// The process, its socket and its certificate. The folder takes the socket of a killed process.
fn start(command: &mut Command, folder: &Path) -> (Process, String, Vec<u8>) {
    let (process, line) = Process::start(command.env("TMPDIR", folder), "|");
    let ["1", "6", "unix", socket, "grpc", certificate] = line.split('|').collect::<Vec<_>>()[..]
    else {
        panic!("this is no handshake: {line}");
    };
    (
        process,
        socket.to_owned(),
        STANDARD_NO_PAD.decode(certificate).unwrap(),
    )
}

#[test]
fn a_person_or_an_old_client_is_told_what_to_do() {
    assert!(
        Run::of(Command::new(PROGRAM).env_clear())
            .failure()
            .contains("--debug")
    );
    assert!(
        Run::of(plugin().env("PLUGIN_PROTOCOL_VERSIONS", "4,5"))
            .failure()
            .contains("protocol 6")
    );
    assert!(
        Run::of(plugin().env("PLUGIN_CLIENT_CERT", "junk"))
            .failure()
            .contains("PLUGIN_CLIENT_CERT")
    );
}

/// Whether the server speaks HTTP/2 to a client that shows this certificate and signs with this key.
#[allow(deprecated, reason = "the server uses `ring` too")]
fn is_admitted(
    socket: &str,
    server: &[u8],
    identity: Option<(&rcgen::Certificate, &KeyPair)>,
) -> bool {
    let mut roots = RootCertStore::empty();
    roots.add(server.into()).unwrap();
    let builder = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()));
    let builder = builder
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots);
    let config = match identity {
        None => builder.with_no_client_auth(),
        Some((certificate, key)) => {
            let key = ring::sign::any_supported_type(
                &PrivatePkcs8KeyDer::from(key.serialize_der()).into(),
            );
            let identity = sign::CertifiedKey::new(vec![certificate.der().clone()], key.unwrap());
            builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(identity)))
        }
    };
    let connection =
        ClientConnection::new(Arc::new(config), "localhost".try_into().unwrap()).unwrap();
    let mut stream = StreamOwned::new(connection, UnixStream::connect(socket).unwrap());
    let greeted = stream.write_all(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n");
    greeted
        .and_then(|()| stream.read_exact(&mut [0; 9]))
        .is_ok()
}

#[test]
fn only_the_client_that_started_it_is_admitted() {
    let [ours, theirs]: [CertifiedKey<KeyPair>; 2] =
        [(); 2].map(|()| rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap());
    let pem = format!(
        "-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n",
        STANDARD.encode(ours.cert.der())
    );
    let folder = tempfile::tempdir().unwrap();
    let (_process, socket, server) = start(plugin().env("PLUGIN_CLIENT_CERT", pem), folder.path());

    assert!(!is_admitted(&socket, &server, None));
    assert!(!is_admitted(
        &socket,
        &server,
        Some((&theirs.cert, &theirs.signing_key))
    ));
    assert!(!is_admitted(
        &socket,
        &server,
        Some((&ours.cert, &theirs.signing_key))
    ));
    assert!(is_admitted(
        &socket,
        &server,
        Some((&ours.cert, &ours.signing_key))
    ));
    let parent = fs::metadata(Path::new(&socket).parent().unwrap()).unwrap();
    assert_eq!(parent.permissions().mode() & 0o777, 0o700);
}

/// The `grpc-message` of a refused call whose header claims `length` bytes, or `None` if the call
/// was not refused.
fn refusal(socket: &str, path: &str, length: u32) -> Option<String> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap();
    runtime.block_on(async {
        let stream = tokio::net::UnixStream::connect(socket).await.unwrap();
        let (mut client, connection) = h2::client::handshake(stream).await.unwrap();
        tokio::spawn(connection);
        let request = http::Request::post(format!("http://localhost{path}"))
            .body(())
            .unwrap();
        let (response, mut body) = client.send_request(request, false).unwrap();
        body.send_data([&[0], &length.to_be_bytes()[..]].concat().into(), true)
            .unwrap();
        let message = response.await.ok()?.headers().get("grpc-message")?.clone();
        Some(message.to_str().unwrap().to_owned())
    })
}

#[test]
fn a_message_past_the_limit_is_refused_by_its_header() {
    let folder = tempfile::tempdir().unwrap();
    let (_process, socket, _) = start(&mut plugin(), folder.path());
    let message = refusal(
        &socket,
        "/tfplugin6.Provider/PlanResourceChange",
        (256 << 20) + 1,
    );
    assert!(message.unwrap().contains("268435456"));
}

#[test]
fn it_survives_ctrl_c_and_ends_cleanly_when_told() {
    let folder = tempfile::tempdir().unwrap();
    let (mut process, socket, _) = start(&mut plugin(), folder.path());
    process.interrupt();
    assert!(
        refusal(&socket, "/tfplugin6.Provider/Nothing", 0)
            .unwrap()
            .contains("Nothing")
    );
    assert_eq!(refusal(&socket, "/plugin.GRPCController/Shutdown", 0), None);
    assert!(process.0.wait().unwrap().success());
    assert!(!Path::new(&socket).exists());
}

#[test]
fn it_ends_when_its_parent_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let mut parent = Command::new("sh");
    parent.args(["-c", "\"$0\" & wait", PROGRAM]).envs(
        plugin()
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    let (parent, socket, _) = start(&mut parent, folder.path());
    drop(parent);
    let is_gone = (0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        !Path::new(&socket).exists()
    });
    assert!(is_gone);
}

#[test]
fn a_temporary_folder_too_deep_for_a_socket_is_no_obstacle() {
    let folder = tempfile::Builder::new()
        .prefix(&"deep".repeat(30))
        .tempdir()
        .unwrap();
    let (mut process, socket, _) = start(&mut plugin(), folder.path());
    refusal(&socket, "/plugin.GRPCController/Shutdown", 0);
    assert!(process.0.wait().unwrap().success());
}
