//! A real S3 server, in a network from which nothing leads out.

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::daemon::Daemon;
use crate::{Run, network};

const UNSIGNED: &str = "x-amz-content-sha256: UNSIGNED-PAYLOAD";

/// `minio` with one empty bucket, stopped on drop. A thread can run one at a time.
///
/// Its methods reach it through `curl`, which shares no code with the provider under test.
#[derive(Debug)]
pub struct Minio {
    daemon: Option<Daemon>,
    folder: TempDir,
    variables: String,
}

impl Minio {
    /// Where it listens.
    pub const ADDRESS: &str = "127.0.0.1:9000";
    /// The name of its bucket.
    pub const BUCKET: &str = "specs";
    /// The region of that bucket.
    pub const REGION: &str = "eu-west-1";
    /// The id of its one access key.
    pub const KEY_ID: &str = "test-key-id";
    /// The secret of that key.
    pub const SECRET: &str = "test-key-secret";

    /// A server that cannot encrypt.
    pub fn start() -> Self {
        Self::start_with("")
    }

    /// A server with a KMS, whose one key is named `only`.
    pub fn start_with_kms() -> Self {
        Self::start_with(&format!("MINIO_KMS_SECRET_KEY=only:{}=", "A".repeat(43)))
    }

    fn start_with(variables: &str) -> Self {
        network::keep_to_loopback();
        let mut server = Self {
            daemon: None,
            folder: TempDir::new().expect("a temporary folder"),
            variables: variables.to_owned(),
        };
        server.resume();
        server.put("", "");
        server
    }

    /// Kills it, whatever it is doing.
    pub fn stop(&mut self) {
        self.daemon = None;
    }

    /// Starts it again on the same data.
    pub fn resume(&mut self) {
        let call = format!(
            "env HOME=. MINIO_UPDATE=off MINIO_BROWSER=off MINIO_ROOT_USER={} \
             MINIO_ROOT_PASSWORD={} MINIO_SITE_REGION={} {} minio server --address {} data",
            Self::KEY_ID,
            Self::SECRET,
            Self::REGION,
            self.variables,
            Self::ADDRESS,
        );
        self.daemon = Some(Daemon::start(self.folder.path(), &call));
        let deadline = Instant::now() + Duration::from_secs(60);
        while self.signed("s3", "", &["--header", UNSIGNED]).code != Some(0) {
            let daemon = self.daemon.as_mut().expect("it was just started");
            let is_starting = !daemon.has_ended() && Instant::now() < deadline;
            assert!(is_starting, "minio did not start\n{}", daemon.last_words());
            sleep(Duration::from_millis(100));
        }
    }

    /// The content of an object.
    #[track_caller]
    pub fn get(&self, key: &str) -> String {
        self.request(key, &[])
    }

    /// The headers of an object, in lower case.
    #[track_caller]
    pub fn head(&self, key: &str) -> String {
        self.request(key, &["--head"]).to_lowercase()
    }

    /// Writes an object, or with a key such as `?encryption=`, a setting of the bucket.
    #[track_caller]
    pub fn put(&self, key: &str, content: &str) {
        self.request(key, &["--request", "PUT", "--data-raw", content]);
    }

    /// Removes an object, or with an empty key, the bucket.
    #[track_caller]
    pub fn delete(&self, key: &str) {
        self.request(key, &["--request", "DELETE"]);
    }

    /// The keys of the first thousand objects, sorted.
    #[track_caller]
    pub fn keys(&self) -> Vec<String> {
        let listing = self.get("");
        let keys = listing.split("<Key>").skip(1);
        keys.filter_map(|rest| Some(rest.split_once('<')?.0.to_owned()))
            .collect()
    }

    /// Temporary keys with a token, as the answer to an `AssumeRole`.
    #[track_caller]
    pub fn session(&self) -> String {
        let form = "Action=AssumeRole&Version=2011-06-15&DurationSeconds=3600";
        self.signed("sts", "", &["--data-raw", form])
            .success()
            .stdout
    }

    #[track_caller]
    fn request(&self, key: &str, arguments: &[&str]) -> String {
        let headers = [
            "--header",
            UNSIGNED,
            "--header",
            "content-type: application/octet-stream",
        ];
        let path = format!("{}/{key}", Self::BUCKET);
        self.signed("s3", &path, &[&headers, arguments].concat())
            .success()
            .stdout
    }

    fn signed(&self, service: &str, path: &str, arguments: &[&str]) -> Run {
        assert!(self.daemon.is_some(), "minio is stopped");
        Run::of(
            Command::new("curl")
                .args([
                    "--disable",
                    "--silent",
                    "--fail-with-body",
                    "--noproxy",
                    "*",
                ])
                .args([
                    "--aws-sigv4",
                    &format!("aws:amz:{}:{service}", Self::REGION),
                ])
                .args(["--user", &format!("{}:{}", Self::KEY_ID, Self::SECRET)])
                .args(arguments)
                .arg(format!("http://{}/{path}", Self::ADDRESS)),
        )
    }
}
