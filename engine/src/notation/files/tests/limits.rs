//! Each documented limit, at the limit and one past it.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::*;
use crate::notation::{MAX_TEXT, write_study};

#[test]
fn a_file_has_32_megabytes() {
    let padded = |length: usize| format!("(;GM[2];B[f5]){}", " ".repeat(length - 14));
    assert_eq!(listing(&padded(32 << 20)), ["f5"]);
    assert_eq!(fault(&padded(MAX_TEXT + 1)), ParseError::TooLong);
    assert!(matches!(Archive::from_wthor(vec![20; MAX_TEXT], Names::default()), Err(ParseError::BoardSize(20))));
    assert!(matches!(Archive::from_wthor(vec![20; MAX_TEXT + 1], Names::default()), Err(ParseError::TooLong)));
}

#[test]
fn a_game_has_5000_moves() {
    // Each line is one move longer than one before it.
    let mut lines = vec![(String::new(), Position::start())];
    for index in 0..1800 {
        let (line, position) = lines[index].clone();
        let next = |square| (format!("{line}{square}"), position.play(square).unwrap());
        lines.extend(position.legal_moves().into_iter().map(next));
    }
    let pgn = |moves: usize| {
        lines[2..=moves].iter().fold(format!("[Event \"\"] {}", lines[1].0), |text, (line, _)| text + " (" + line + ")")
    };
    assert_eq!(first(&pgn(5000)).record.tree().size(), 5000);
    assert_eq!(fault(&pgn(5001)), ParseError::TooManyMoves);
}

#[test]
fn brackets_are_nested_200_deep_and_json_127() {
    let sgf = |depth: usize| "(;C[]".repeat(depth) + &")".repeat(depth);
    let pgn = |depth: usize| format!("[Event \"\"] f5 {}{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!([listing(&sgf(200)), listing(&pgn(200))], [[""], ["f5"]]);
    assert_eq!([fault(&sgf(201)), fault(&pgn(201))], [ParseError::TooDeep, ParseError::TooDeep]);
    let json = |depth: usize| {
        format!(r#"{}{{"position":{{"moves":[]}}}}{}"#, r#"{"a":"#.repeat(depth - 3), "}".repeat(depth - 3))
    };
    assert_eq!(listing(&json(127)), [""]);
    assert!(matches!(fault(&json(128)), ParseError::Json(_)));
}

#[test]
fn a_file_has_1000_damaged_lines_of_json() {
    let file =
        |lines| Archive::from_text(&format!("{SHORTEST}{}", "\n{\"a\":?".repeat(lines))).map(|file| file.count());
    assert_eq!(file(1000), Ok(1001));
    assert!(matches!(file(1001), Err(ParseError::Json(_))));
}

#[test]
fn the_study_in_a_link_has_128_kilobytes() {
    let mut study = first("f5");
    study.record.note_mut().set_comment("a");
    let room = (128 << 10) - write_study(&study).len() + 1;
    study.record.note_mut().set_comment(&"a".repeat(room));
    assert_eq!(first(&write_study_link(&study).unwrap()), study);
    study.record.note_mut().set_comment(&"a".repeat(room + 1));
    assert_eq!(write_study_link(&study), None);
    for text in [write_study(&study), "a".repeat(20 << 20)] {
        let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 1));
        assert!(matches!(fault(&format!("#moves=f5&study=1{packed}z")), ParseError::StudyTooLarge(_)));
    }
}

#[test]
fn a_game_has_100_other_tags_of_1000_characters() {
    let is_cut = |text: &str| matches!(fault(text), ParseError::LongTags(game) if game.transcript() == "f5");
    for form in ["[Black \"@\"] f5", "(;GM[2]PB[@];B[f5])", "(;GM[Othello]PB[@]B[f5];)", "[Site \"@\"] f5"] {
        let name = "я".repeat(1000);
        assert!(Format::Pgn.write(&first(&form.replace('@', &name))).contains(&name), "{form}");
        assert!(is_cut(&form.replace('@', &(name + "я"))), "{form}");
    }
    let tagged = |count: usize| (0..count).map(|index| format!("[T{index} \"x\"]\n")).collect::<String>() + "f5";
    assert_eq!(first(&tagged(100)).header.extras().count(), 100);
    assert!(is_cut(&tagged(101)));
    let named = |length: usize| format!("[{} \"x\"] f5", "T".repeat(length));
    assert_eq!(first(&named(64)).header.extras().next(), Some((&"T".repeat(64)[..], "x")));
    assert!(is_cut(&named(65)));
}

#[test]
fn talk_may_name_two_squares_in_a_row_and_beside_another_format_seven() {
    assert_eq!(listing(&format!("Rooms a1 b1\n{SHORTEST}")), [SHORTEST]);
    assert!(listing(&format!("Rooms a1 b1 c1\n{SHORTEST}"))[0].starts_with("move 1"));
    let seven = "f5 d6 c3 d3 c4 f4 c5";
    for text in shortest_in_each_format() {
        let beside = |moves: &str| listing(&format!("We tried {moves} first\n{text}"));
        assert_eq!(beside(seven), [SHORTEST], "{text}");
        assert_eq!(beside(&format!("{seven} b3")), ["f5d6c3d3c4f4c5b3", SHORTEST], "{text}");
    }
}

#[test]
fn a_last_word_of_two_letters_may_be_a_mistyped_move() {
    assert!(listing("f5 d6 ah")[0].starts_with("move 3"));
    assert_eq!(listing("f5 d6 aha"), ["f5d6"]);
}

#[test]
fn a_label_has_three_characters_and_a_longer_one_is_spelled_out() {
    let comment = |label: &str| first(&format!("(;GM[2]LB[ca:{label}])")).record.note().comment().to_owned();
    assert_eq!(["абв", "абвг"].map(comment), ["", "c1: абвг"]);
}
