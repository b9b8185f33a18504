mod encodings;
mod endings;
mod limits;
mod mixtures;
mod programs;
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
fn a_pgn_line_that_starts_with_a_percent_sign_is_skipped() {
    for line in ["% é a1", "%[Event \"x\"]", "% {", "%(;GM[2])", "% {\"a\":1}", "%f5d6c3d3c4f4f6f3"] {
        let game = format!("{line}\n[Black \"Ann\"]\n{line}\n[White \"Bob\"]\n1. f5\n{line}\nd6 *\n{line}\n");
        assert_eq!(listing(&game.repeat(2)), ["f5d6"; 2], "{line}");
        assert_eq!(Tag::ALL.map(|tag| first(&game).header.get(tag).to_owned()), ["Ann", "Bob", "", ""], "{line}");
        assert_eq!(listing(&format!("{line}\n1. f5\n{line}\nd6")), ["f5d6"], "{line}");
    }
    assert_eq!(listing("(;GM[2];B[e6])\n[Event \"x\"] f5\n%[Event \"y\"] a1\nd6"), ["e6", "f5d6"]);
    assert_eq!(first("(;GM[2]C[5\n% more])").record.note().comment(), "5\n% more");
}

#[test]
fn a_tag_in_a_pgn_comment_is_part_of_the_comment() {
    let moves = "1. f5 {see [Event \"x\"] here} d6 *";
    assert_eq!(listing(moves), ["f5d6"]);
    for moves in [moves, "1. f5 {see\n[Event \"x\"]; here} d6 *", "1. f5 ; see [Event \"x\"] {\nd6 *"] {
        let game = format!("[Event \"{{Open\"]\n{moves}\n");
        assert_eq!(listing(&game.repeat(2)), ["f5d6"; 2], "{moves}");
        assert_eq!(first(&game).header.get(Tag::Event), "{Open", "{moves}");
    }
    for last in ["c4", "c4 {fine}"] {
        let games = listing(&format!("[Event \"a\"] f5 {{oops d6\n[Event \"b}}\"] e6\n[Event \"c\"] {last}"));
        assert!(games[0].contains("breaks off") && games[1..] == ["e6", "c4"], "{games:?}");
    }
}

#[test]
fn a_pgn_result_may_stand_only_after_the_moves() {
    let ending = |text: &str| first(text).record.ending();
    for (end, expected) in [
        ("1-0", Some(Ending::Lost(Color::White))),
        ("20-44 {or 1-0}\nWe lead 3-1", Some(Ending::Lost(Color::Black))),
        ("1/2-1/2", Some(Ending::Agreed)),
        ("{ 1-0 }", None),
        ("* 1-0", None),
        ("0-0", None),
        ("12:30", None),
        ("1-0 2. c3", None),
    ] {
        for tags in ["", "[Event \"x\"]\n"] {
            assert_eq!(ending(&format!("{tags}1. f5 d6 {end}")), expected, "{tags}{end}");
        }
    }
    assert_eq!(ending("[Event \"x\"] 1. f5 d6 (1... f6 1-0 )"), None);
    assert_eq!(ending("[Result \"0-1\"] 1. f5 d6 1-0"), Some(Ending::Lost(Color::Black)));
    assert_eq!(ending("[Termination \"time forfeit\"] 1. f5 d6 1-0"), Some(Ending::OutOfTime(Color::White)));
    assert_eq!(ending("f5 d6 and we lead 1-0"), None);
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
fn a_printed_board_may_number_its_rows_and_is_asked_for_its_side() {
    let position = *first(SHORTEST).record.position_at(3);
    let row = |row: usize| format!("{0} {1} {0}\n", row + 1, position.cells()[8 * row..][..8].replace("", " "));
    let text = format!("  A B C D E F G H\n{}  A B C D E F G H\n", (0..8).map(row).collect::<String>());
    assert_eq!(fault(&text), ParsePositionError::NoSide.into());
    assert_eq!(*Archive::from_text(&text).unwrap().read(0, Some(Color::White)).game.unwrap().start(), position);
    assert_eq!(*first(&(text + "White to move")).record.start(), position);
}

/// A game that fills the board.
fn played_out() -> String {
    let mut game = Game::new();
    while let Some(square) = game.position().legal_moves().into_iter().next() {
        game.play(square).unwrap();
    }
    game.transcript()
}

/// A score sheet, with these for the centre, for an empty square and between squares.
fn sheet_of(moves: &str, [centre, blank, divider]: [&str; 3]) -> Vec<String> {
    let cell = |square: Square| match moves.as_bytes().chunks(2).position(|name| name == square.to_string().as_bytes())
    {
        Some(index) => format!("{:>2}", index + 1),
        None => if Position::start().disc(square).is_some() { centre } else { blank }.into(),
    };
    Square::all().map(cell).collect::<Vec<_>>().chunks(8).map(|row| row.join(divider)).collect()
}

#[test]
fn a_score_sheet_reads_in_every_layout() {
    let whole = &played_out()[..];
    for (moves, signs) in [
        (whole, ["", "", " "]),
        (whole, [" X", "", "  "]),
        (whole, ["()", "", "\t"]),
        (&whole[..100], ["  ", "  ", " "]),
        (SHORTEST, ["●", ".", " "]),
        (SHORTEST, ["", "", ","]),
        (SHORTEST, ["##", "  ", "|"]),
        ("c5c6d6", ["O", "--", " "]),
    ] {
        let (rows, divider) = (sheet_of(moves, signs), signs[2]);
        let labelled = (1..).zip(&rows).map(|(label, row)| format!("{label}{divider}{row}\n")).collect::<String>();
        let letters = format!("{divider}a{divider}b{divider}c{divider}d{divider}e{divider}f{divider}g{divider}h");
        for text in [rows.join("\n"), format!("Round 3, 2026\r\n\r\n{letters}\n{labelled}\n34 30\n")] {
            assert_eq!(listing(&text), [moves], "{text}");
        }
    }
    let ruled =
        sheet_of(SHORTEST, ["  ", "  ", "|"]).iter().map(|row| format!("+--+--+\n|{row}|\n")).collect::<String>();
    assert_eq!(listing(&ruled), [SHORTEST]);
}

#[test]
fn a_score_sheet_says_which_number_is_wrong() {
    let text = sheet_of(&played_out(), ["X", "", " "]).join("\n");
    assert!(listing(&text.replace("23", "32"))[0].starts_with("move 23, \"23\", cannot be played: no square"));
    assert!(listing(&text.replace("32", "23"))[0].starts_with("move 23, \"23\", cannot be played: two squares"));
    assert_eq!(fault(&sheet_of(SHORTEST, ["X", ".", " "]).join("\n").replace(". . .", ". .")), ParseError::SheetRow(1));
}

/// A board with a number before each row, and this below each.
fn labelled(position: &Position, below: &str) -> String {
    let row = |row: usize| format!("{} {}\n{below}", row + 1, position.cells()[8 * row..][..8].replace("", " "));
    format!("  a b c d e f g h\n{}", (0..8).map(row).collect::<String>())
}

#[test]
fn a_transcript_beside_a_link_a_board_or_a_sheet_is_a_game_of_its_own() {
    let (whole, position) = (played_out(), *first(SHORTEST).record.position_at(4));
    for (text, moves) in [
        (format!("https://site/#moves={whole}"), &whole[..]),
        (format!("{position}; g5:+2;"), ""),
        (labelled(&position, "") + "X;", ""),
        (sheet_of(&whole, ["X", "", " "]).join("\n"), &whole),
    ] {
        assert_eq!(listing(&format!("{SHORTEST}\n{text}")), [SHORTEST, moves], "{text}");
        assert_eq!(listing(&format!("f5 d6\n{text}")), ["f5d6", moves], "{text}");
        assert_eq!(listing(&format!("{text}\nAnd then\n{SHORTEST}")), [moves, SHORTEST], "{text}");
        assert_eq!(listing(&format!("Was it a1, or h8?\n{text}")), [moves], "{text}");
        for (file, bad) in [(format!("f5 a1 c3\n{text}"), 0), (format!("{text}\nf5 a1 c3"), 1)] {
            let games = listing(&file);
            assert!(games.len() == 2 && games[bad].starts_with("move 2") && games[1 - bad] == moves, "{games:?}");
        }
    }
    assert_eq!(listing(&format!("After e6 f4 e3 f6 I was lost:\n#moves={SHORTEST}")), [SHORTEST]);
    assert_eq!(listing(&format!("{START} X\n{SHORTEST}")), [SHORTEST]);
    assert_eq!(listing("#moves=f5d6\nc3d3c4\n#moves=e6"), ["f5d6c3d3c4", "e6"]);
}

#[test]
fn several_score_sheets_are_several_games() {
    let whole = &played_out()[..];
    for signs in [["X", " .", " "], ["", "", ","], ["", "", "\t"], ["##", "  ", "|"]] {
        for between in ["\n", "\n\n", "\n34 30\n\n2\n", "\nGame 2\n--------\n", "\n+--+--+\n", "\n,,,,,,,\n"] {
            let games = [whole, SHORTEST, "f5d6c3", whole];
            let text = games.map(|moves| sheet_of(moves, signs).join("\n") + between).concat();
            assert_eq!(listing(&text), games, "{text}");
        }
    }
    let ruled = (1..).zip(sheet_of(whole, ["X", "", "|"])).map(|(label, row)| format!("{label}|{row}\n-+--+--\n"));
    let ruled: String = ruled.collect();
    let games = listing(&[&ruled[..], &ruled.replace("23", "32"), &ruled].join("\n"));
    assert!(games.len() == 3 && games[1].starts_with("move 23") && games[2] == whole, "{games:?}");
}

#[test]
fn several_printed_boards_are_several_games() {
    let positions = [3, 4, 5].map(|moves| *first(SHORTEST).record.position_at(moves));
    let rows = |position: &Position| (0..8).map(|row| format!("{}\n", &position.cells()[8 * row..][..8])).collect();
    let layouts: [&dyn Fn(&Position) -> String; 3] =
        [&|position| labelled(position, ""), &|position| labelled(position, " +-+-+\n"), &rows];
    for (layout, end) in layouts.into_iter().flat_map(|layout| ["", "--------\n"].map(|end| (layout, end))) {
        let problem = |position| format!("Problem\n{}{}\n{end}", layout(&position), &position.to_string()[65..]);
        let text = positions.map(problem).concat();
        let archive = Archive::from_text(&text).unwrap();
        let starts = (0..archive.count()).map(|index| archive.read(index, None).game.map(|game| *game.start()));
        assert_eq!(starts.collect::<Vec<_>>(), positions.map(Ok), "{text}");
    }
    let board: String = rows(&positions[1]);
    assert_eq!(listing(&format!("{board}X\ng5\n{}", &board[..45])), ["g5".into(), ParseError::NoGame.to_string()]);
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
