//! The process that Terraform starts: handshake, connections, signals and logs.

mod grpc;
mod handshake;
mod listener;
mod logging;
mod tls;

use std::io::{self, Write};
use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use self::grpc::Endpoint;
pub(crate) use self::handshake::Launch;
use self::listener::Listener;
use self::tls::MutualTls;
use crate::service::{GRACE_PERIOD, Service};

/// Unoptimised builds of deeply nested structs outgrow the default of 2 MiB.
pub(crate) const STACK_SIZE: usize = 16 << 20;

/// Serves until Terraform, or in attach mode the user, ends the process.
pub(crate) fn run(service: Service, address: &str, launch: &Launch) -> io::Result<()> {
    logging::install(launch);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .thread_stack_size(STACK_SIZE)
        .build()?;
    let service = Arc::new(service);
    let outcome = runtime.block_on(serve(Arc::clone(&service), address, launch));
    service.cancel_running_calls();
    runtime.shutdown_timeout(GRACE_PERIOD);
    outcome
}

async fn serve(service: Arc<Service>, address: &str, launch: &Launch) -> io::Result<()> {
    let listener = Listener::bind()?;
    let finished = CancellationToken::new();
    let (tls, shutdown, announcement) = match launch {
        Launch::Plugin { client_certificate } => {
            let tls = client_certificate.as_deref().map(MutualTls::admitting);
            let tls = tls.transpose()?;
            let line = handshake::line(&listener, tls.as_ref().map(MutualTls::certificate));
            // Ctrl-C reaches the whole process group. Terraform then says when to stop.
            on_interrupt(|| tracing::debug!("ignoring an interrupt"))?;
            #[cfg(unix)]
            tokio::spawn(finish_when_orphaned(finished.clone()));
            (tls, finished.clone(), line)
        }
        Launch::Attach => {
            let finished = finished.clone();
            on_interrupt(move || finished.cancel())?;
            // One process serves many runs, so no run may shut it down.
            let ignored = CancellationToken::new();
            (None, ignored, handshake::attach_help(&listener, address))
        }
    };
    writeln!(io::stdout(), "{announcement}")?;
    io::stdout().flush()?;

    let endpoint = Endpoint { service, shutdown };
    while let Some(stream) = finished.run_until_cancelled(listener.accept()).await {
        let (stream, tls, endpoint) = (stream?, tls.clone(), endpoint.clone());
        tokio::spawn(async move {
            match tls {
                None => endpoint.serve(stream).await,
                Some(tls) => match tls.accept(stream).await {
                    Ok(stream) => endpoint.serve(stream).await,
                    Err(error) => tracing::warn!(%error, "refused a connection"),
                },
            }
        });
    }
    Ok(())
}

/// Serves a tool that a test starts, for as long as the current runtime lives. Gives the value of
/// `TF_REATTACH_PROVIDERS`.
#[cfg(feature = "testing")]
pub(crate) fn attach(service: Arc<Service>, address: &str) -> io::Result<String> {
    let listener = Listener::bind()?;
    let attachment = handshake::attachment(&listener, address);
    let shutdown = CancellationToken::new();
    let endpoint = Endpoint { service, shutdown };
    tokio::spawn(async move {
        while let Ok(stream) = listener.accept().await {
            tokio::spawn(endpoint.clone().serve(stream));
        }
    });
    Ok(attachment)
}

/// Registers before it returns, so that no signal after the handshake is missed.
fn on_interrupt(react: impl Fn() + Send + 'static) -> io::Result<()> {
    #[cfg(unix)]
    let mut interrupts = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::interrupt())?;
    #[cfg(windows)]
    let mut interrupts = tokio::signal::windows::ctrl_c()?;
    tokio::spawn(async move {
        while interrupts.recv().await.is_some() {
            react();
        }
    });
    Ok(())
}

/// A Terraform that was killed sends no shutdown.
#[cfg(unix)]
fn finish_when_orphaned(finished: CancellationToken) -> impl Future<Output = ()> {
    use std::os::unix::process::parent_id;

    let parent = parent_id();
    async move {
        while parent_id() == parent {
            tokio::time::sleep(std::time::Duration::from_secs(1)).await;
        }
        finished.cancel();
    }
}
