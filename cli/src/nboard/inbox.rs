//! Standard input, read on a thread so that a search can hear of a `ping`.

use std::{
    io::{self, BufRead, stdin},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{Receiver, channel},
    },
    thread,
};

use anyhow::{Context, Result};

use super::command::Command;

pub struct Inbox {
    commands: Receiver<io::Result<Command>>,
    /// How many of those interrupt. With a flag, taking one `ping` would hide the next from a search between them.
    interruptions: Arc<AtomicUsize>,
}

impl Inbox {
    pub fn open() -> Self {
        let (sender, commands) = channel();
        let inbox = Self { commands, interruptions: Arc::default() };
        let interruptions = Arc::clone(&inbox.interruptions);
        thread::spawn(move || {
            let read = |line: Vec<u8>| Command::read(&String::from_utf8_lossy(&line));
            for command in stdin().lock().split(b'\n').filter_map(|line| line.map(read).transpose()) {
                let has_failed = command.is_err();
                interruptions.fetch_add(command.as_ref().is_ok_and(Command::interrupts).into(), Relaxed);
                if sender.send(command).is_err() || has_failed {
                    break;
                }
            }
        });
        inbox
    }

    /// Waits for a command. `None` once the input has ended and all of it has been taken.
    pub fn next(&self) -> Result<Option<Command>> {
        let command = self.commands.recv().ok().transpose().context("cannot read standard input")?;
        self.interruptions.fetch_sub(command.as_ref().is_some_and(Command::interrupts).into(), Relaxed);
        Ok(command)
    }

    /// Whether a command that ends searches is waiting.
    pub fn is_interrupted(&self) -> bool {
        self.interruptions.load(Relaxed) > 0
    }
}
