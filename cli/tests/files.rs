//! `reversi convert` and `reversi review`.

mod common;

use std::{env, fs, path::Path};

use common::{json, reversi};

const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";

#[test]
fn every_sample_gives_its_games_and_its_last_board() {
    let Some(corpus) = env::var_os("REVERSI_CORPUS") else { return eprintln!("REVERSI_CORPUS is not set") };
    let folder = Path::new(&corpus).join("samples");
    for row in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let [name, count, board, side] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let boards = reversi(&["convert", folder.join(name).to_str().unwrap(), "--to", "board"], "").unwrap();
        let is_over = reversi(&["perft", "1", "--from", &boards[..66]], "").unwrap() == "0\n";
        let found = (boards.lines().count().to_string(), &boards[..64], if is_over { "over" } else { &boards[65..66] });
        assert_eq!(found, (count.into(), board, side), "{name}");
    }
    let named =
        json(&["convert", folder.join("WTH_1977.wtb").to_str().unwrap(), "--to", "ggf", "--game", "1", "--json"], "");
    assert_eq!([&named["black"], &named["event"]], ["Inoue Hiroshi", "World Championship"]);
}

#[test]
fn a_study_survives_a_round_of_formats() {
    let sgf =
        reversi(&["convert", "-", "--to", "sgf"], "[Black \"Zoë \\\"]\"] f5 {Good; <b>} d6 (f6 {[%marks a1]}) c3")
            .unwrap();
    let convert =
        |text: String, to| reversi(&["convert", "-", "--to", to, "--site", "https://example.org/"], text).unwrap();
    let link = convert(convert(sgf.clone(), "PGN"), "link");
    assert!(link.starts_with("https://example.org/#moves=f5d6c3&study=1"));
    assert_eq!(convert(link, "sgf"), sgf);
    let utf16: Vec<u8> = format!("\u{feff}{sgf}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(reversi(&["convert", "-", "--to", "sgf"], utf16).unwrap(), sgf);
}

#[test]
fn a_bad_game_is_named_and_fails_the_command_unless_its_start_is_asked_for() {
    let file = format!("{SHORTEST}\nf5d6c3d3a1\n{SHORTEST}\n");
    let said = reversi(&["convert", "-", "--to", "transcript"], &file).unwrap_err();
    assert!(said.contains("game 2: move 5, \"a1\", cannot be played") && said.contains("--partial"), "{said}");
    assert_eq!(reversi(&["convert", "-", "--to", "transcript", "--partial"], &file).unwrap(), file.replace("a1", ""));
    assert!(reversi(&["convert", "-", "--to", "pgn", "--game", "4"], &file).unwrap_err().contains("1 to 3"));

    let board = "---------------------------OX------XXX--------------------------";
    assert!(reversi(&["convert", "-", "--to", "board"], board).unwrap_err().contains("--side"));
    assert_eq!(reversi(&["convert", "-", "--to", "board", "--side", "white"], board).unwrap(), format!("{board} O\n"));
}

#[test]
fn a_review_finds_the_losing_move_with_any_number_of_threads() {
    let review = json(&["review", "-", "--json", "--threads", "1"], SHORTEST);
    assert_eq!(json(&["review", "-", "--json", "--threads", "3"], SHORTEST), review);
    assert_eq!([&review["moves"][7]["move"], &review["moves"][7]["grade"]], ["f5", "blunder"]);
    assert_eq!((&review["turningPoint"], &review["moves"][8]["score"]), (&8.into(), &64.0.into()));
    assert!(reversi(&["review", "-"], SHORTEST).unwrap().contains("The result changed at move 8."));
}
