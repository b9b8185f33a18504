//! All that the command prints. The standard macros panic once the reader has gone, as `head` does.

use std::{
    fmt,
    io::{self, ErrorKind, Write},
};

use anyhow::{Context, Result};

/// Nobody reads standard output any more, which ends a command without failing it. This is a type of its own because
/// another broken pipe, such as that to a player of a match, is a failure.
#[derive(Debug)]
pub struct Closed;

impl fmt::Display for Closed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("standard output is closed")
    }
}

impl std::error::Error for Closed {}

/// Sends text to standard output at once, as a program that waits for an answer needs.
#[expect(clippy::disallowed_methods, reason = "this is the one way to standard output")]
pub fn write(text: impl AsRef<[u8]>) -> Result<()> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_ref()).and_then(|()| output.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Closed.into()),
        outcome => outcome.context("cannot write to standard output"),
    }
}

/// As `println!`, with a result to pass up to `main`.
macro_rules! say {
    ($($argument:tt)+) => {
        $crate::output::write(format!($($argument)+) + "\n")
    };
}
pub(crate) use say;

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn warn(message: impl fmt::Display) {
    writeln!(io::stderr(), "reversi: {message}").ok();
}
