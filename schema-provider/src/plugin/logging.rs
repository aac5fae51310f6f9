//! `tracing` events as lines on standard error, which Terraform shows under `TF_LOG`.

use std::{env, fmt, io, panic};

use serde_json::json;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields, FormattedFields};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::registry::LookupSpan;
use tracing_subscriber::util::SubscriberInitExt;

use super::Launch;
use crate::secrets;

/// These log every frame and header, which drowns the provider's own lines.
const TRANSPORT: [&str; 5] = ["h2", "hyper", "rustls", "tonic", "tower"];

pub(super) fn install(launch: &Launch) {
    let attached = matches!(launch, Launch::Attach);
    let level = requested_level().unwrap_or(if attached {
        LevelFilter::INFO
    } else {
        LevelFilter::OFF
    });
    let filter = Targets::new()
        .with_default(level)
        .with_targets(TRANSPORT.map(|target| (target, level.min(LevelFilter::WARN))));
    let lines = tracing_subscriber::fmt::layer()
        .with_ansi(false)
        .with_writer(io::stderr)
        .event_format(Line {
            for_people: attached,
        });
    // This fails only if the author installed a subscriber, which then stays.
    let _ = tracing_subscriber::registry()
        .with(filter)
        .with(lines)
        .try_init();

    // The standard hook would print the message with any secret in it.
    panic::set_hook(Box::new(|panic| {
        let backtrace = std::backtrace::Backtrace::capture();
        tracing::error!("{}\n{backtrace}", secrets::redact(panic.to_string()));
    }));
}

/// Reads the variables as Terraform does: any word that it does not know means everything.
fn requested_level() -> Option<LevelFilter> {
    let word = ["TF_LOG_PROVIDER", "TF_LOG"]
        .into_iter()
        .find_map(|name| env::var(name).ok().filter(|word| !word.is_empty()))?;
    let named = word.parse().ok().filter(|_| word.parse::<u8>().is_err());
    Some(named.unwrap_or(LevelFilter::TRACE))
}

struct Line {
    /// Plain text, rather than the JSON from which Terraform reads the level.
    for_people: bool,
}

impl<S, N> FormatEvent<S, N> for Line
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
{
    fn format_event(
        &self,
        context: &FmtContext<'_, S, N>,
        mut line: Writer<'_>,
        event: &Event<'_>,
    ) -> fmt::Result {
        let mut message = String::new();
        context.format_fields(Writer::new(&mut message), event)?;
        for span in context.event_scope().into_iter().flatten() {
            if let Some(fields) = span.extensions().get::<FormattedFields<N>>() {
                message.extend([" ", fields.as_str()]);
            }
        }
        let message = secrets::redact(message);
        let (level, target) = (event.metadata().level(), event.metadata().target());
        if self.for_people {
            return writeln!(line, "[{level}] {target}: {message}");
        }
        let level = level.as_str().to_ascii_lowercase();
        let record = json!({ "@level": level, "@module": target, "@message": message });
        writeln!(line, "{record}")
    }
}
