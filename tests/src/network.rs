//! A network from which nothing leads out.

use std::cell::Cell;
use std::process::Command;

use rustix::thread::UnshareFlags;

use crate::Run;

thread_local! {
    static IS_INSIDE: Cell<bool> = const { Cell::new(false) };
}

/// Moves this thread into a Linux network namespace of its own, whose one interface is loopback.
pub(crate) fn keep_to_loopback() {
    if IS_INSIDE.get() {
        return;
    }
    #[expect(deprecated, reason = "it is unsound only for the table of open files")]
    if let Err(error) = rustix::thread::unshare(UnshareFlags::NEWNET) {
        panic!(
            "cannot make a network namespace: {error}; run the tests as root, or under \
             `unshare --map-root-user`"
        );
    }
    Run::of(Command::new("ip").args(["link", "set", "lo", "up"])).success();
    IS_INSIDE.set(true);
}
