//! Stands between the provider and the server, to see a write or to act at its very moment.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;

use schema_tests::Minio;

pub(crate) enum Answer {
    Delivered,
    Lost,
}

/// Calls `before_write` with the head of each `PUT`, in lower case. Gives the relay's address.
pub(crate) fn start(before_write: impl FnMut(&str) -> Answer + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let before_write = Arc::new(Mutex::new(before_write));
    thread::spawn(move || {
        for client in listener.incoming().map(Result::unwrap) {
            let before_write = Arc::clone(&before_write);
            thread::spawn(move || carry(&client, |head| before_write.lock().unwrap()(head)));
        }
    });
    address
}

fn carry(mut client: &TcpStream, before_write: impl Fn(&str) -> Answer) -> io::Result<()> {
    let mut server = &TcpStream::connect(Minio::ADDRESS)?;
    let is_lost = &AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = server.read(&mut buffer)
                && !is_lost.load(Ordering::SeqCst)
                && client.write_all(&buffer[..length]).is_ok()
            {}
            client.shutdown(Shutdown::Both)
        });
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = client.read(&mut buffer) {
            let request = String::from_utf8_lossy(&buffer[..length]).to_lowercase();
            if request.starts_with("put ") && matches!(before_write(&request), Answer::Lost) {
                is_lost.store(true, Ordering::SeqCst);
            }
            server.write_all(&buffer[..length])?;
        }
        server.shutdown(Shutdown::Both)
    })
}
