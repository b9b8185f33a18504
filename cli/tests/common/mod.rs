use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;

pub const REVERSI: &str = env!("CARGO_BIN_EXE_reversi");

/// Standard output, or standard error if the command failed.
pub fn reversi(arguments: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut child = Command::new(REVERSI)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

pub fn json(arguments: &[&str], input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&reversi(arguments, input).unwrap()).unwrap()
}
