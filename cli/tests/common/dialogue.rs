//! A running command that is spoken to a line at a time.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use super::REVERSI;

pub struct Dialogue {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Dialogue {
    pub fn start(arguments: &[&str]) -> Self {
        let mut process =
            Command::new(REVERSI).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        Self { process, output }
    }

    pub fn send(&mut self, line: &str) {
        self.process.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// The next lines, up to and with the first that `is_last`.
    pub fn until(&mut self, is_last: impl Fn(&str) -> bool) -> Vec<String> {
        let mut lines = Vec::new();
        for line in (&mut self.output).lines() {
            lines.push(line.unwrap());
            if is_last(&lines[lines.len() - 1]) {
                return lines;
            }
        }
        panic!("the command ended after {lines:?}");
    }

    /// Waits for the command to end by itself, with its input still open.
    pub fn succeeds(&mut self) -> bool {
        let _input = self.process.stdin.take();
        self.process.wait().unwrap().success()
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        // Either call fails only if the command has ended already.
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
