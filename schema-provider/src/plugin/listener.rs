//! A socket that only this machine can reach.

use std::io;

#[cfg(not(unix))]
use tokio::net::{TcpListener as Socket, TcpStream as Stream};
#[cfg(unix)]
use tokio::net::{UnixListener as Socket, UnixStream as Stream};

pub(super) struct Listener {
    socket: Socket,
    address: String,
    /// Keeps other users out, and removes the socket when dropped.
    #[cfg(unix)]
    _folder: tempfile::TempDir,
}

impl Listener {
    pub(super) const NETWORK: &str = if cfg!(unix) { "unix" } else { "tcp" };

    #[cfg(unix)]
    pub(super) fn bind() -> io::Result<Self> {
        let preferred = std::env::var_os("PLUGIN_UNIX_SOCKET_DIR").filter(|path| !path.is_empty());
        let preferred = preferred.map_or_else(std::env::temp_dir, Into::into);
        // A socket's path holds about a hundred bytes, which a deep TMPDIR uses up.
        Self::bind_in(&preferred).or_else(|_| Self::bind_in("/tmp".as_ref()))
    }

    #[cfg(unix)]
    fn bind_in(parent: &std::path::Path) -> io::Result<Self> {
        use std::os::unix::fs::PermissionsExt;

        let folder = tempfile::Builder::new()
            .prefix("plugin")
            .permissions(std::fs::Permissions::from_mode(0o700))
            .tempdir_in(parent)?;
        let path = folder.path().join("socket");
        let address = path.to_str().filter(|path| !path.contains(['|', '\n']));
        let address =
            address.ok_or_else(|| io::Error::other("the handshake cannot hold this path"))?;
        Ok(Self {
            socket: Socket::bind(&path)?,
            address: address.to_owned(),
            _folder: folder,
        })
    }

    #[cfg(not(unix))]
    pub(super) fn bind() -> io::Result<Self> {
        let socket = std::net::TcpListener::bind((std::net::Ipv4Addr::LOCALHOST, 0))?;
        socket.set_nonblocking(true)?;
        Ok(Self {
            address: socket.local_addr()?.to_string(),
            socket: Socket::from_std(socket)?,
        })
    }

    pub(super) fn address(&self) -> &str {
        &self.address
    }

    pub(super) async fn accept(&self) -> io::Result<Stream> {
        loop {
            match self.socket.accept().await {
                Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => {}
                accepted => return accepted.map(|(stream, _)| stream),
            }
        }
    }
}
