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

#[test]
fn every_file_that_was_misread_gives_what_it_says() {
    let Some(corpus) = env::var_os("REVERSI_CORPUS") else { return eprintln!("REVERSI_CORPUS is not set") };
    let folder = Path::new(&corpus).join("faults");
    let convert =
        |name: &str, flags: &[&str]| reversi(&[&["convert", folder.join(name).to_str().unwrap()], flags].concat(), "");
    for row in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let [name, count, board, side, outcome] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let encoding = if outcome.contains("not UTF-8") { "shift_jis" } else { "utf-8" };
        let boards = convert(name, &["--to", "board", "--encoding", encoding]);
        if count == "0" {
            assert!(boards.unwrap_err().contains("Anti-Reversi; skipped"), "{name}");
            continue;
        }
        let boards = boards.unwrap();
        let is_over = reversi(&["perft", "1", "--from", boards.lines().next().unwrap()], "").unwrap() == "0\n";
        let found = (boards.lines().count().to_string(), &boards[..64], if is_over { "over" } else { &boards[65..66] });
        assert_eq!(found, (count.into(), board, side), "{name}");
    }
    for (name, flags, said) in [
        ("edax-text-from-position.txt", &["--to", "transcript"][..], " O g6g5c5"),
        ("edax-two-dates.pgn", &["--json"], "\"date\":null"),
        ("edax-unfinished.ggf", &[], "[Result \"*\"]"),
        ("quest-resign.json", &["--to", "sgf"], "RE[B+R]"),
        ("xot-opening.pgn", &["--to", "link"], "&dealt=8"),
        ("played-out-lost-on-time.ggf", &[], "[Result \"0-1\"]\n[Termination \"time forfeit\"]"),
        ("played-out-lost-on-time.ggf", &["--to", "sgf"], "RE[W+T]"),
        ("played-out-lost-on-time.ggf", &["--to", "ggf"], "RE[-64.000:t]"),
        ("played-out-lost-on-time.ggf", &["--to", "link"], "&end=black-out-of-time"),
        ("shift-jis.sgf", &["--encoding", "sjis"], "{可能}"),
        ("classic-stock.txt", &["--to", "board"], " X 16 16"),
    ] {
        let text = convert(name, flags).unwrap();
        assert!(text.contains(said), "{name}: {text}");
    }
    assert!(convert("shift-jis.sgf", &[]).unwrap_err().contains("not UTF-8"));
}

#[test]
fn text_is_utf8_unless_the_file_or_a_flag_names_another_encoding() {
    // The second byte of this letter is a backslash, which in UTF-8 would hide the end of the comment.
    let sgf = |charset: &str| [b"(;GM[2]", charset.as_bytes(), b";B[f5]C[\x95\x5c];W[d6])"].concat();
    let convert = |flags: &[&str], text| reversi(&[&["convert", "-"], flags].concat(), text);
    let whole = "1. f5 {表} 1... d6 *";
    assert!(convert(&[], sgf("CA[Shift_JIS]")).unwrap().contains(whole));
    assert!(convert(&["--encoding", "sjis"], sgf("CA[UTF-8]")).unwrap().contains(whole));
    for (flags, charset, said) in [
        (&[][..], "", "it is not UTF-8: name its encoding with --encoding"),
        (&["--encoding", "euc-jp"], "", "it is not EUC-JP"),
        (&["--encoding", "klingon"], "", "no encoding \"klingon\""),
        (&[], "CA[ANSI]", "no encoding \"ANSI\""),
    ] {
        // A bad flag ends the command before it reads anything.
        let text = if said.contains("klingon") { Vec::new() } else { sgf(charset) };
        assert!(convert(flags, text).unwrap_err().contains(said), "{said}");
    }
    let cyrillic = b"[Black \"\xc0\xed\xff\"] f5";
    assert_eq!(json(&["review", "-", "--json", "--encoding", "cp1251"], cyrillic)["black"], "Аня");
}

#[test]
fn what_is_no_text_is_named() {
    let said = |file: &str, bytes: &[u8]| reversi(&["convert", file], bytes).unwrap_err();
    assert!(said("-", b"\x89PNG\r\n\x1a\nf5").contains("it is a picture"));
    assert!(said("-", b"PK\x03\x04\0\0f5").contains("it is not a text file"));
    assert!(said(".", b"").contains("it is a folder"));
}

#[test]
fn a_file_may_be_32_megabytes_however_long_its_text_is() {
    let file = |length: usize| [&b"(;GM[2]AP["[..], &vec![0xe9; length - 18], b"];B[f5])"].concat();
    let convert = |file| reversi(&["convert", "-", "--to", "transcript", "--encoding", "latin1"], file);
    assert_eq!(convert(file(32 << 20)).unwrap(), "f5\n");
    assert!(convert(file((32 << 20) + 1)).unwrap_err().contains("limit of 32 MB"));
}

#[test]
fn the_default_format_keeps_names_tags_rules_and_the_ending() {
    let pgn = reversi(&["convert", "-"], "(;GM[2]PB[Ann]RO[3]RU[boxed]RE[B+R];B[f5])").unwrap();
    for tag in ["Black \"Ann\"", "Round \"3\"", "Variant \"boxed\"", "Result \"1-0\"", "Termination \"resignation\""] {
        assert!(pgn.contains(tag), "{pgn}");
    }
}
