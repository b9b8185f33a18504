//! The built `reversi` command, used as a person or another program would.

mod common;

use common::{REVERSI, json, reversi, scratch};
use reversi_engine::internal::{openings::LAST, search::ORDERING_WEIGHTS};

const STUDY: &str = "-XXXXXX--XXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-OXXXXXX- O";

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(reversi(&["perft", "6"], "").unwrap(), "8200\n");
    let after_f5 = "---------------------------OX------XXX-------------------------- O";
    assert_eq!(reversi(&["perft", "5", "--rules", "standard", "--from", after_f5], "").unwrap(), "2050\n");
    assert!(reversi(&["perft", "1", "--rules", "hex"], "").unwrap_err().contains("unknown rules \"hex\""));
    assert!(reversi(&["perft", "1", "--from", "f5f5"], "").unwrap_err().contains("move 2"));
}

#[test]
fn solve_reads_a_file_as_people_save_it() {
    let saved = format!("\u{feff}Studies\r\n\r\n{}; A2:+64; --:-127\r\n", STUDY.to_lowercase());
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [saved.as_bytes(), &utf16] {
        let result = json(&["solve", "-", "--json"], input);
        assert_eq!((&result["score"], &result["agrees"], &result["number"]), (&64.into(), &true.into(), &3.into()));
    }
}

#[test]
fn solve_and_gtp_take_a_number_of_threads() {
    let twenty = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X";
    assert_eq!(json(&["solve", "-", "--json", "--threads", "2"], twenty)["score"], 38);
    assert_eq!(
        json(&["solve", "-", "--json", "--threads", "255"], STUDY)["score"],
        json(&["solve", "-", "--json"], STUDY)["score"]
    );
    for refused in ["0", "256"] {
        assert!(reversi(&["solve", "-", "--threads", refused], "").unwrap_err().contains("--threads"));
    }
    let answer = reversi(&["gtp", "--threads", "2", "--level", "9", "--no-book"], "genmove black").unwrap();
    assert!(["= d3", "= c4", "= f5", "= e6"].contains(&answer.trim()), "{answer}");
}

#[test]
fn solve_fails_with_the_cause() {
    assert!(reversi(&["solve", "-"], format!("{STUDY}; A2:+62;")).unwrap_err().contains("disagree"));
    assert!(
        reversi(&["solve", "-"], format!("{STUDY}\n{}", &STUDY[3..]))
            .unwrap_err()
            .contains("line 2: a position is 64 cells")
    );
    assert!(reversi(&["solve", "-"], "nothing").unwrap_err().contains("no position"));
    assert!(reversi(&["solve", "missing.obf"], "").unwrap_err().contains("cannot read missing.obf"));
}

#[test]
fn solve_gives_an_exact_value_or_an_error() {
    let last_disc = "#rules=classic&from=OOX-XOOXOXO-XXXOOXO-XOOXOXX-OXXXXOO-XXOOXXX-XOOOXOX-XXOXXXX-OOOXO0001";
    assert_eq!(json(&["solve", "-", "--json"], last_disc)["score"], -5);
    assert!(reversi(&["solve", "-"], "d4e4").unwrap_err().contains("line 1: a classic game cannot be solved before"));
}

#[test]
fn solve_tells_the_sides_and_passes_of_its_line_and_takes_an_encoding() {
    let file = [b"\xcf\xe0\xf0\xf2\xe8\xff\n", STUDY.as_bytes()].concat();
    assert!(reversi(&["solve", "-"], &file).unwrap_err().contains("--encoding"));
    let text = reversi(&["solve", "-", "--encoding", "windows-1251"], &file).unwrap();
    assert_eq!((text.matches("white ").count(), text.matches(", black passes, ").count()), (10, 9), "{text}");
}

#[test]
fn review_grades_no_dealt_move_and_says_how_a_game_ended() {
    let dealt = json(&["review", "-", "--json"], "#moves=f5d6c3f3c5e6d3g5d7c7&dealt=8");
    let numbers: Vec<_> = dealt["moves"].as_array().unwrap().iter().map(|graded| graded["number"].clone()).collect();
    assert_eq!((&dealt["dealt"], numbers), (&8.into(), vec![9.into(), 10.into()]));

    // White allows a wipe-out, and Black's clock runs out before it is played.
    let flagged = "(;GM[2]RE[W+T];B[e6];W[f4];B[e3];W[f6];B[g5];W[d6];B[e7];W[f5])";
    let text = reversi(&["review", "-"], flagged).unwrap();
    assert!(text.contains("black ran out of time.\nOn the board, black was ahead by"), "{text}");
    assert!(!text.contains("changed"), "{text}");
}

#[test]
fn a_match_against_a_gtp_program_stops_when_the_test_decides() {
    let program = format!("gtp:'{REVERSI}' gtp --level 6");
    let result = json(&["match", &program, "random", "--pairs", "200", "--sprt", "50", "--json"], "");
    assert_eq!(result["sprt"], "stronger");
    assert!((38..=40).contains(&result["wins"].as_u64().unwrap()), "{result}");
}

#[test]
fn a_match_names_the_player_at_fault() {
    assert!(
        reversi(&["match", "level:11", "random"], "")
            .unwrap_err()
            .contains("\"level:11\": a level is a number from 0 to 10")
    );
    assert!(reversi(&["match", "random", "gtp:no-such-program"], "").unwrap_err().contains("gtp:no-such-program"));
}

#[test]
fn training_learns_from_nothing_and_resumes() {
    let folder = scratch("training");
    let [blank, samples, learned] = ["blank.bin", "samples", "learned.bin"].map(|name| format!("{folder}/{name}"));
    let self_play = [
        "--weights",
        &blank,
        "train",
        "self-play",
        "--out",
        &samples,
        "--games",
        "2000",
        "--depth",
        "1",
        "--exact",
        "8",
    ];
    reversi(&["train", "fit", "--out", &blank], "").unwrap();
    reversi(&self_play, "").unwrap();

    let file = format!("{samples}/0-00000000.samples");
    let written = || std::fs::metadata(&file).unwrap().modified().unwrap();
    let first = written();
    reversi(&self_play, "").unwrap();
    assert_eq!(written(), first);

    assert!(
        reversi(&["train", "fit", &samples, "--out", &learned, "--epochs", "2", "--rate", "0.006"], "")
            .unwrap()
            .contains("root mean square")
    );
    let players = [learned, blank].map(|weights| format!("depth:2,book:false,weights:{weights}"));
    let result = json(&["match", &players[0], &players[1], "--pairs", "400", "--json"], "");
    // Five standard errors above an even match.
    assert!(result["share"].as_f64().unwrap() > 0.585, "{result}");
}

#[test]
fn the_book_grows_on_from_its_journal() {
    let folder = scratch("book");
    let [book, journal] = ["book.bin", "journal"].map(|name| format!("{folder}/{name}"));
    for positions in [10, 30] {
        reversi(
            &[
                "train",
                "book",
                "--out",
                &book,
                "--journal",
                &journal,
                "--depth",
                "2",
                "--positions",
                &positions.to_string(),
            ],
            "",
        )
        .unwrap();
        let last_moves = std::fs::read(&book).unwrap().into_iter().step_by(2).filter(|head| head & LAST != 0).count();
        assert_eq!([last_moves, std::fs::read_to_string(&journal).unwrap().lines().count()], [positions; 2]);
    }
}

#[test]
fn an_ordering_that_is_learnt_from_few_games_saves_nodes() {
    let folder = scratch("ordering");
    let [samples, weights] = ["samples", "ordering.bin"].map(|name| format!("{folder}/{name}"));
    reversi(&["train", "self-play", "--out", &samples, "--games", "500", "--depth", "1", "--exact", "8"], "").unwrap();
    let said = reversi(&["train", "ordering", &samples, "--out", &weights], "").unwrap();
    let share: f32 = said.split(' ').find(|word| word.contains('.')).unwrap().parse().unwrap();
    assert!(share < 0.85, "{said}");
    assert_eq!(std::fs::read(&weights).unwrap().len(), ORDERING_WEIGHTS);
}
