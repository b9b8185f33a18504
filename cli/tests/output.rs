//! What happens when nobody reads the output, and the scripts for shells.

mod common;

use std::{
    fs,
    io::{PipeWriter, Write, pipe},
    path::Path,
    process::{Command, Stdio},
};

use common::{REVERSI, reversi, scratch};

const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";
const STUDY: &str = "-XXXXXX--XXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-OXXXXXX- O";

/// Its reader is gone before the command starts, so the first write fails however short it is.
fn closed() -> PipeWriter {
    pipe().unwrap().1
}

/// The exit status and standard error.
fn run(arguments: &[&str], input: &str, output: impl Into<Stdio>, errors: impl Into<Stdio>) -> (Option<i32>, String) {
    let mut child =
        Command::new(REVERSI).args(arguments).stdin(Stdio::piped()).stdout(output).stderr(errors).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn assert_quiet(arguments: &[&str], input: &str) {
    assert_eq!(run(arguments, input, closed(), Stdio::piped()), (Some(0), String::new()), "{arguments:?}");
}

#[test]
fn every_command_ends_quietly_when_its_output_is_closed() {
    for (command, input) in [
        ("--help", ""),
        ("--version", ""),
        ("perft 1", ""),
        ("solve -", STUDY),
        ("solve - --json", STUDY),
        ("convert -", SHORTEST),
        ("convert - --json", SHORTEST),
        ("review - --threads 1", "f5"),
        ("gtp", "name\n"),
        ("nboard", "nboard 2\nset depth 60\nhint 4\n"),
        ("match random random --pairs 1", ""),
        ("match random random --pairs 1 --json", ""),
        ("completions bash", ""),
        ("train probcut --games 0", ""),
    ] {
        assert_quiet(&command.split(' ').collect::<Vec<_>>(), input);
    }
}

#[test]
fn training_saves_its_work_although_its_output_is_closed() {
    let folder = scratch("closed");
    let [imported, played, weights, ordering] =
        ["imported.samples", "played", "weights.bin", "ordering.bin"].map(|name| format!("{folder}/{name}"));
    assert_quiet(&["train", "import", "-", "--out", &imported], SHORTEST);
    assert_quiet(&["train", "self-play", "--out", &played, "--games", "20", "--depth", "1", "--exact", "8"], "");
    assert_quiet(&["train", "fit", "--out", &weights], "");
    assert_quiet(&["train", "ordering", &played, "--out", &ordering], "");
    for file in [imported, weights, ordering] {
        assert!(fs::metadata(&file).is_ok_and(|file| file.len() > 0), "{file}");
    }
}

#[test]
fn closed_standard_error_changes_no_exit_status() {
    let warns = ["convert", "-", "--to", "transcript"];
    assert_eq!(run(&warns, "f5 {a comment}", closed(), closed()).0, Some(0));
    assert_eq!(run(&warns, "f5f5", Stdio::null(), closed()).0, Some(1));
}

#[test]
fn a_full_disk_is_still_a_failure() {
    if Path::new("/dev/full").exists() {
        let (status, said) = run(&["perft", "1"], "", fs::File::create("/dev/full").unwrap(), Stdio::piped());
        assert!(status == Some(1) && said.contains("cannot write to standard output"), "{said}");
    }
}

#[test]
fn each_shell_gets_a_script_with_the_commands_and_their_flags() {
    for (shell, mark) in [
        ("bash", "complete -F _reversi"),
        ("zsh", "#compdef reversi"),
        ("fish", "complete -c reversi"),
        ("elvish", "arg-completer[reversi]"),
        ("powershell", "Register-ArgumentCompleter"),
    ] {
        let script = reversi(&["completions", shell], "").unwrap();
        for word in [mark, "nboard", "self-play", "time-ms"] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
    assert!(reversi(&["completions", "dos"], "").unwrap_err().contains("bash"));
}
