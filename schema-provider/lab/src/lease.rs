//! An ephemeral resource that writes down each of its calls.

use std::fs::OpenOptions;
use std::io::Write;
use std::time::Duration;

use schema_provider::{Context, EphemeralResource, Result};
use schema_runtime::{Quantity, Schema};

use super::Lab;

/// A key that lasts for one run.
#[derive(Schema, Debug)]
pub(crate) struct Lease {
    #[schema(required, length = 1..=20)]
    role: String,
    quota: Option<Quantity>,
    #[schema(default = 0)]
    renewals: u8,
    #[schema(computed_only)]
    key: String,
}

impl Lease {
    fn record(&self, context: &Context<Lab>, call: &str) -> Result<()> {
        tracing::info!("{call} {self:?}");
        let file = context.provider().file("leases");
        let mut file = OpenOptions::new().create(true).append(true).open(file)?;
        Ok(writeln!(
            file,
            "{call} {} {}",
            self.key.len(),
            self.renewals
        )?)
    }
}

impl EphemeralResource for Lease {
    type Provider = Lab;
    type State = Self;

    async fn open(context: &Context<Lab>, mut lease: Self) -> Result<Self> {
        lease.record(context, "open")?;
        lease.key = format!("leased-key-of-{}", lease.role);
        lease.quota = lease
            .quota
            .map(|quota| quota.canonical().parse())
            .transpose()?;
        Ok(lease)
    }

    fn renew_after(lease: &Self) -> Option<Duration> {
        (lease.renewals > 0).then_some(Duration::ZERO)
    }

    async fn renew(context: &Context<Lab>, mut lease: Self) -> Result<Self> {
        lease.renewals -= 1;
        lease.record(context, "renew")?;
        Ok(lease)
    }

    async fn close(context: &Context<Lab>, lease: Self) -> Result<()> {
        lease.record(context, "close")?;
        if lease.role == "stuck" {
            return Err(format!("Cannot revoke {}", lease.key).into());
        }
        Ok(())
    }
}
