#![allow(dead_code, reason = "each test file uses its own part")]

pub mod dialogue;

use std::{
    io::Write,
    path::PathBuf,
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

/// An empty folder.
pub fn scratch(name: &str) -> String {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::remove_dir_all(&folder).ok();
    std::fs::create_dir_all(&folder).unwrap();
    folder.to_str().unwrap().into()
}

pub fn json(arguments: &[&str], input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&reversi(arguments, input).unwrap()).unwrap()
}
