mod boards;
mod encodings;
mod endings;
mod limits;
mod mixtures;
mod pgn;
mod programs;
mod ringo;
mod round_trip;
mod tags;

use super::*;
use crate::{
    Color, Game, MoveFault, ParsePositionError, Position, Square,
    notation::{Document, ParseError, salvage, write_study_link},
    record::{Ending, Tag},
};

const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";
const START: &str = "---------------------------O*------*O---------------------------";

/// Each game's transcript, or its fault.
fn listing(text: &str) -> Vec<String> {
    let archive = Archive::from_text(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let said = |index| archive.read(index, None).game.map_or_else(|error| error.to_string(), |game| game.transcript());
    (0..archive.count()).map(said).collect()
}

fn first(text: &str) -> Document {
    let Parsed { header, game } = Archive::from_text(text).unwrap().read(0, None);
    Document { header, record: game.unwrap_or_else(|error| panic!("{text:?}: {error}")) }
}

fn fault(text: &str) -> ParseError {
    text.parse::<Game>().unwrap_err()
}

fn shortest_in_each_format() -> Vec<String> {
    let moves = |each: &dyn Fn(char, &str) -> String| {
        (0..9).map(|index| each(['B', 'W'][index % 2], &SHORTEST[2 * index..][..2])).collect::<String>()
    };
    let quest = moves(&|_, name| format!(r#"{{"t":1,"m":"{name}"}},"#));
    vec![
        format!("3 (;GM[Othello]PB[Renée]PW[Ігор]RE[+64]TY[8]BO[8 {START} *]{};)", moves(&|side, name| format!("{side}[{name}/1.5/2]"))),
        format!("(;FF[4]GM[2]PB[Renée]PW[Ігор]{})", moves(&|side, name| format!("\n;{side}[{name}]"))),
        "(;GM[2]PlayerBlack[Renée]PW[Ігор]AB[ed][de]AW[dd][ee]B[ef];W[fd];B[ec];W[ff];B[ge];W[df];B[eg];W[fe];B[ce];W[tt];B[])".into(),
        "[White \"Ігор\"]\n[Black \"Renée\"]\n[Result \"13-0\"]\n1.E6 F4 2. E3 2... F6\n3. G5 D6 4. E7 F5 5. C5 -- 64-0".into(),
        format!(r#"{{"args":[{{"players":[{{"name":"Renée"}},{{"name":"Ігор"}}],"position":{{"moves":[{quest}{{"s":"LOSE"}}]}}}}]}}"#),
    ]
}

#[test]
fn every_format_reads_the_same_however_it_is_saved() {
    for text in shortest_in_each_format() {
        let saved = [
            text.clone(),
            format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            format!("My games (club night; round 2)\n\n\n{}\n\nSent from my phone", text.replace('\n', "\n\n")),
            text.to_ascii_lowercase().replace("playerblack", "pb"),
            text.to_ascii_uppercase().replace("PLAYERBLACK", "PB"),
        ];
        for text in saved {
            let Document { header, record } = first(&text);
            let names = [Tag::Black, Tag::White].map(|tag| header.get(tag).to_ascii_lowercase());
            assert_eq!((listing(&text), record.played()), (vec![SHORTEST.into()], 9), "{text}");
            assert_eq!(names, ["renée", "Ігор"], "{text}");
        }
        assert_eq!(listing(&[&text[..]; 3].join("\n\u{feff}")), [SHORTEST; 3], "{text}");
    }
}

#[test]
fn one_bad_game_does_not_sink_a_file() {
    for text in shortest_in_each_format() {
        let bad = text.replace("e3", "a1").replace("E3", "A1").replace("[ec]", "[aa]");
        let games = listing(&[&text[..], &bad, &text].join("\n"));
        assert_eq!([&games[0], &games[2]], [SHORTEST; 2]);
        assert!(games[1].starts_with("move 3, \"a1\", cannot be played"), "{games:?}");
        assert_eq!(salvage(&fault(&bad)).unwrap().transcript(), "e6f4");
    }
    let games =
        listing("(;GM[Othello]B[f5]W[d\n(;GM[Othello]TY[10];)(;GM[1];B[pd])(;GM[Othello]TY[8a];)(;GM[2];B[f5])");
    let causes = ["breaks off", "10 by 10", "not a game of ordinary", "not a game of ordinary", "f5"];
    assert!(games.len() == 5 && games.iter().zip(causes).all(|(game, cause)| game.contains(cause)), "{games:?}");
}

#[test]
fn a_plain_game_among_those_of_a_format_is_an_entry() {
    let (formats, other) = (shortest_in_each_format(), "f5d6c3d3c4f4f6f3");
    for text in &formats[..3] {
        let file = format!("{other}\n{text}\nGame 3\n{other}\n#moves=f5\n{text}\n{other}");
        assert_eq!(listing(&file), [other, SHORTEST, other, "f5", SHORTEST, other]);
        let games = listing(&format!("{text}\nf5a1c3d3c4f4f6f3\n{}\n{text}", formats[3]));
        assert!(games.len() == 4 && games[1].starts_with("move 2") && games[2] == SHORTEST, "{games:?}");
    }
    assert_eq!(listing(&format!("{other}\n\n{}", formats[3])), [other, SHORTEST]);
    for text in &formats[..4] {
        assert_eq!(listing(&format!("Group A1: see e6 f4 e3 f6\n{text}")), [SHORTEST]);
    }
}

#[test]
fn a_damaged_line_of_json_is_one_bad_entry() {
    let line = shortest_in_each_format().pop().unwrap();
    let pretty = format!("{:#}", line.parse::<serde_json::Value>().unwrap());
    let cuts = (8..line.len()).filter_map(|end| line.get(..end));
    let others = [&line[line.find("sition").unwrap()..], &pretty[..pretty.len() / 2], &pretty.replace("\"e3\"", "e3")];
    for damaged in cuts.chain(others) {
        let games = listing(&[&line, damaged, &line, &pretty].join("\n"));
        assert!(games.len() == 4 && games[1].starts_with("its JSON is damaged"), "{damaged}: {games:?}");
        assert_eq!([&games[0], &games[2], &games[3]], [SHORTEST; 3]);
    }
}

#[test]
fn faults_of_a_format_are_named() {
    let move_fault = |text: &str| match fault(text) {
        ParseError::Move(bad) => (bad.number, bad.fault),
        other => panic!("{text}: {other}"),
    };
    assert_eq!(move_fault("(;GM[2];B[f5];B[d6])"), (2, MoveFault::WrongSide));
    assert_eq!(move_fault("(;GM[2];B[f5];W[];B[d6])"), (2, MoveFault::NeedlessPass));
    assert_eq!(move_fault("(;GM[2];B[f5];AB[aa];W[d6])"), (2, MoveFault::Setup));
    assert_eq!(move_fault("(;GM[2];B[f5];W[zz])"), (2, MoveFault::NotASquare));
    assert_eq!(move_fault("(;GM[2];B[f5];W[d6]"), (3, MoveFault::CutShort));
    assert_eq!(move_fault("[Event \"x\"] f5 {a remark d6 c3"), (2, MoveFault::CutShort));
    assert_eq!(move_fault("[Event \"x\"] f5 (e6 d6"), (3, MoveFault::CutShort));
    assert!(matches!(fault(r#"{"position":{"moves":[{"m":"f5"#), ParseError::Json(_)));
    assert_eq!(fault(r#"{"position":{"size":10,"moves":[]}}"#), ParseError::BoardSize(10));
    assert_eq!(fault("[FEN \"8/8/7 b\"]"), ParseError::BadSetup);
}

#[test]
fn a_bare_result_counts_only_where_the_board_does_not_tell() {
    let ending = |text: &str| first(text).record.ending();
    assert_eq!(ending(&format!("[Result \"0-1\"] {SHORTEST}")), Some(Ending::PlayedOut));
    assert_eq!(ending("[Result \"1-0\"] f5"), Some(Ending::Lost(Color::White)));
    assert_eq!(ending("(;GM[Othello]RE[-12.00:r]B[f5];)"), Some(Ending::Resigned(Color::Black)));
    assert_eq!(["*", "0-0", "soon"].map(|result| ending(&format!("[Result \"{result}\"] f5"))), [None; 3]);
}

#[test]
fn a_loss_on_time_is_read_and_written() {
    let pgn = "[Result \"1-0\"]\n[Termination \"time forfeit\"]\n";
    for text in ["(;GM[2]RE[B+T];B[f5])", "(;GM[2]RE[B+Time];B[f5])", "(;GM[Othello]RE[+64.00:t]B[f5];)", pgn] {
        assert_eq!(first(text).record.ending(), Some(Ending::OutOfTime(Color::White)), "{text}");
        assert!(Format::Pgn.write(&first(text)).contains(pgn), "{text}");
    }
}

#[test]
fn a_date_is_written_as_its_format_spells_it() {
    let days = ["2003.02.05", "2003-02-05", "2003/2/5", "2003.02.05_12:33:18.MST"];
    let others = ["940607137", "May 2003", "05.02.2003", "2003.02.??", "2003.31.12", "2003.02.051"];
    let cases = days.map(|date| (date, "2003-02-05", "2003.02.05")).into_iter();
    for (date, sgf, pgn) in cases.chain(others.map(|date| (date, date, date))).chain([("1977", "1977", "1977.??.??")]) {
        let document = first(&format!("(;GM[Othello]DT[{date}]B[f5];)"));
        for (format, spelled) in [
            (Format::Sgf, format!("DT[{sgf}]")),
            (Format::Pgn, format!("[Date \"{pgn}\"]")),
            (Format::Ggf, format!("DT[{date}]")),
        ] {
            let text = format.write(&document);
            assert!(text.contains(&spelled), "{text}");
            assert_eq!(format.write(&first(&text)), text);
        }
    }
    assert!(Format::Pgn.write(&first("f5")).contains("[Date \"????.??.??\"]"));
    for (written, read) in [("????.??.??", ""), ("1977.??.??", "1977"), ("1977.10.29", "1977.10.29")] {
        assert_eq!(first(&format!("[Date \"{written}\"] f5")).header.get(Tag::Date), read);
    }
}

#[test]
fn a_backslash_escapes_in_sgf_and_not_in_ggf() {
    for text in
        [r"(;GM[Othello]PB[a\]PW[b]B[f5];)", r"(;PB[a\]GM[Othello]PW[b]B[f5]C[\];)", r"(;GM[2]PB[a\\]PW[b];B[f5])"]
    {
        let document = first(text);
        assert_eq!([Tag::Black, Tag::White].map(|tag| document.header.get(tag)), [r"a\", "b"], "{text}");
        assert_eq!(listing(&text.repeat(2)), ["f5"; 2], "{text}");
        assert!(Format::Ggf.write(&document).contains(r"PB[a\]PW[b]"), "{text}");
    }
}

#[test]
fn variations_comments_and_marks_are_kept() {
    let sgf = first("(;GM[2]C[Start];C[A \\] b\\\nc]B[fe]CR[aa:ba]LB[cc:A](;W[df];B[cc]MA[hh])(;W[ff]))");
    let pgn = first(
        "[Event \"?\"] {Start} 1. f5 {[%clk 0:03:00] [%marks a1 b1 c3:A] A &#93; bc} d6 (1... f6) 2. c3 {[%marks h8:cross]}",
    );
    assert_eq!(sgf, pgn);
    let Document { mut record, .. } = sgf;
    record.look_at(1);
    assert_eq!(format!("{:?}", record.tree().lines()), "[[f5, d6, c3], [f5, f6]]");
    assert_eq!((record.note().comment(), record.note().marks.to_string().as_str()), ("A ] bc", "a1 b1 c3:A"));
    assert_eq!(listing("1. f5 {good} d6 (1... f6) 2. c3"), ["f5d6c3"]);
}

#[test]
fn plain_texts_are_split_into_games_and_a_broken_line_is_not() {
    let board = first(SHORTEST).record.position_at(4).to_string();
    let rows = (0..8).map(|row| format!("{}\n", &board[8 * row..][..8])).collect::<String>() + "X\n";
    assert_eq!(listing(&format!("Club games\n{SHORTEST}\n\nGame 2\nf5 d6 c3 d3\nc4 f4\n")), [SHORTEST, "f5d6c3d3c4f4"]);
    assert_eq!(listing("1. f5 d6\n2. c3 d3\n\n1. e6 f4\n"), ["f5d6c3d3", "e6f4"]);
    assert_eq!(listing(&format!("{board}; g5:+2;\n{board} g5\n#moves=f5\n")), ["", "g5", "f5"]);
    assert_eq!(listing(&format!("One\n---\n{rows}\nTwo\n{rows}g5")), ["", "g5"]);
    assert_eq!(listing(&format!("{0} X\n{0} O", "X".repeat(64))), ["", ""]);
    assert_eq!(listing("f5d6c3d3\nc4f4\nf6f3"), ["f5d6c3d3c4f4f6f3"]);
    let games = listing(&format!("f5a1c3d3\n{SHORTEST}\nf5d6c3d3a1\n{SHORTEST}"));
    assert!(games.len() == 4 && games[0].starts_with("move 2") && games[2].starts_with("move 5"), "{games:?}");
}

#[test]
fn ringo_is_another_game() {
    for text in [
        "b6-b5 b1-b2",
        "d6d5",
        "Ringo\n1. b6-b5 b1-b2",
        "b6,c6,k0/b1,d1 A",
        "#moves=b6b5&rules=ringo",
        "https://site/#/analysis?moves=b6b5&rules=ringo",
    ] {
        assert_eq!(fault(text), ParseError::OtherGame, "{text}");
    }
    for text in ["e6f6a1", "e6 e5 c4 c3", "f6f5e6d6"] {
        assert!(matches!(fault(text), ParseError::Move(_)), "{text}");
    }
}

#[test]
fn a_title_may_hold_what_looks_like_a_square() {
    let short = "f5d6c3d3";
    for title in ["Takanashi 9d vs Tominaga", "Ito 6d vs Abe", "R1 Alice vs Bob", "Group A1 final", "Cup\nR1 B2 Ann"] {
        for moves in [SHORTEST, short, "c5c6d6e6"] {
            assert_eq!(listing(&format!("{title}\n{moves}")), [moves], "{title}");
            assert_eq!(listing(&format!("{title}\n{moves}\n\n").repeat(2)), [moves; 2], "{title}");
        }
        assert!(listing(&format!("{title}\n{short}a1"))[0].starts_with("move 5, \"a1\""), "{title}");
    }
    assert_eq!(listing(&format!("Group D3 final\n{short}")), [short]);
    assert_eq!(listing("Group A1 final\nf5 d6"), ["f5d6"]);
    for text in ["f9\nd6\nc4", "Black: f9\nWhite: d6", "Moves: f9\nd6 c4", "Moves: f9 d6\nc4 e3", "Group A1 final"] {
        assert!(listing(text)[0].starts_with("move 1"), "{text}");
    }
    assert_eq!(listing(&format!("One\n{short}\nc4 resigns\n{short}")), ["f5d6c3d3c4", short]);
    assert!(listing(&format!("One\n{short}\nthen c4\n{short}"))[0].starts_with("move 5"));
}

#[test]
fn a_remark_after_a_finished_game_may_name_a_square() {
    for remark in ["\nh8 was the mistake", " h8 was the mistake", ". Why not g7, h8?\nR2 is at 5"] {
        assert_eq!(listing(&format!("Group A1\n{SHORTEST}{remark}")), [SHORTEST], "{remark}");
        assert_eq!(listing(&format!("{SHORTEST}{remark}\n").repeat(2)), [SHORTEST; 2], "{remark}");
    }
    for more in ["a1 wins", " a1", "\nGame 2\nf5 a1", "\nGame 2: f5a1c3"] {
        assert!(listing(&format!("{SHORTEST}{more}"))[0].starts_with("move 10"), "{more}");
    }
    assert!(listing("f5 d6\nh8 was the mistake")[0].starts_with("move 3"));
}

#[test]
fn wthor_games_get_their_names_and_a_short_file_says_so() {
    let mut bytes = vec![20, 26, 1, 1, 2, 0, 0, 0, 0, 0, 0xea, 7, 8, 0, 22, 0, 0, 0, 1, 0, 0, 0, 20, 20, 56, 64, 33];
    bytes.resize(16 + 68, 0);
    bytes.extend([0, 0, 0, 0, 9, 9, 32, 32, 65]);
    let names =
        Names::new(&format!("{:16}{:\0<20}{:\0<20}", "", "???", "Lévy Anne"), &format!("{:16}{:\0<26}", "", "Open"));
    assert!(is_wthor(&bytes));
    let archive = Archive::from_wthor(bytes, names).unwrap();
    let Parsed { header, game } = archive.read(0, None);
    assert_eq!(Tag::ALL.map(|tag| header.get(tag)), ["Lévy Anne", "", "Open", "2026"]);
    assert_eq!(game.map(|game| (game.transcript(), game.winner())), Ok(("f5d6c3".into(), Some(Color::White))));
    assert!(
        archive.read(1, None).game.unwrap_err().to_string().starts_with("move 2 cannot be played: the record breaks")
    );
}

#[test]
fn a_study_link_that_is_cut_short_or_newer_still_gives_its_game() {
    let link = write_study_link(&first("[Black \"Ann\"] f5 {Hello} d6 (f6)")).unwrap();
    assert_eq!(first(&format!("see (https://example.org/#{link}).")).header.get(Tag::Black), "Ann");
    assert!(matches!(fault(&link[..link.len() - 5]), ParseError::DamagedStudy(game) if game.transcript() == "f5d6"));
    assert!(matches!(fault(&link.replace("study=1", "study=2")), ParseError::NewerStudy(_)));
    assert_eq!(write_study_link(&first("[Black \"Ann\"] f5 d6")).unwrap(), "moves=f5d6");
}
