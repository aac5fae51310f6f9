//! Probes and lifecycle hooks, and the actions that both take.

use schema_runtime::IntOrString;

use crate::kubernetes::port;
use crate::mirror;

/// A repeated check of a container. Set one action.
#[mirror]
pub struct Probe {
    /// Runs a command.
    pub exec: Option<ExecAction>,
    /// Fetches a page.
    pub http_get: Option<HttpGetAction>,
    /// Opens a connection.
    pub tcp_socket: Option<TcpSocketAction>,
    /// Calls the gRPC health service.
    pub grpc: Option<GrpcAction>,
    /// The pause before the first check.
    pub initial_delay_seconds: i32,
    /// The pause between checks.
    #[schema(default = 10, range = 1..)]
    #[mirror(zero_is_absent)]
    pub period_seconds: Option<i32>,
    /// How long one check may take.
    #[schema(default = 1, range = 1..)]
    #[mirror(zero_is_absent)]
    pub timeout_seconds: Option<i32>,
    /// How many in a row must pass after a failure.
    #[schema(default = 1, range = 1..)]
    #[mirror(zero_is_absent)]
    pub success_threshold: Option<i32>,
    /// How many in a row must fail.
    #[schema(default = 3, range = 1..)]
    #[mirror(zero_is_absent)]
    pub failure_threshold: Option<i32>,
}

/// What is done at both ends of a container's life.
#[mirror]
pub struct Lifecycle {
    /// Right after its start.
    pub post_start: Option<LifecycleHandler>,
    /// Before it is told to stop.
    pub pre_stop: Option<LifecycleHandler>,
}

/// One action. Set one.
#[mirror]
pub struct LifecycleHandler {
    /// Runs a command.
    pub exec: Option<ExecAction>,
    /// Fetches a page.
    pub http_get: Option<HttpGetAction>,
    /// Accepted for old manifests, and always fails.
    pub tcp_socket: Option<TcpSocketAction>,
}

/// A command in the container.
#[mirror]
pub struct ExecAction {
    /// The program and its arguments, run without a shell.
    pub command: Vec<String>,
}

/// An HTTP request to the container.
#[mirror]
pub struct HttpGetAction {
    /// The path to fetch.
    #[mirror(absent = "/")]
    pub path: String,
    /// The port's number or name.
    #[schema(validate = port::number_or_name, example = "8080")]
    pub port: Option<IntOrString>,
    /// The host, if not the pod's address.
    pub host: String,
    /// Whether it uses TLS.
    #[schema(default = Some(UriScheme::Http))]
    #[mirror(zero_is_absent)]
    pub scheme: Option<UriScheme>,
    /// Headers to send.
    #[schema(rename = "http_header")]
    pub http_headers: Vec<HttpHeader>,
}

/// One header of a request.
#[mirror]
pub struct HttpHeader {
    /// Its name.
    pub name: String,
    /// Its value.
    #[mirror(always)]
    pub value: String,
}

/// A connection to the container.
#[mirror]
pub struct TcpSocketAction {
    /// The port's number or name.
    #[schema(required, validate = port::number_or_name, example = "8080")]
    pub port: Option<IntOrString>,
}

/// A call of the gRPC health service.
#[mirror]
pub struct GrpcAction {
    /// The port's number.
    #[schema(required, range = 1..=65535)]
    pub port: i32,
    /// The service to ask about, if not the whole server.
    #[schema(default = "")]
    pub service: Option<String>,
}

/// Whether a request uses TLS.
#[mirror]
#[serde(rename_all = "UPPERCASE")]
pub enum UriScheme {
    /// It does not.
    Http,
    /// It does, without checking the certificate.
    Https,
}
