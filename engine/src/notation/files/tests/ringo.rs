//! Games of Ringo in files.

use fastrand::Rng;

use crate::{
    ParseError, RuleSet,
    notation::{AnyParsed, Archive, Document, Format, Parsed, read_document},
    record::{Ending, Mark, Record, Tag},
    ringo::Position,
    rules::Color,
};

/// Each game's kind and moves, or its fault.
fn listing(text: &str) -> Vec<String> {
    let archive = Archive::from_text(text).unwrap();
    let tell = |index| match archive.read_any(index, None) {
        AnyParsed::Reversi(parsed) => parsed.game.map(|record| format!("reversi {}", record.transcript())),
        AnyParsed::Ringo(parsed) => parsed.game.map(|record| record.main().transcript()),
    };
    (0..archive.count()).map(tell).map(|told| told.unwrap_or_else(|error| error.to_string())).collect()
}

fn study(rng: &mut Rng) -> Document<Position> {
    let mut record = Record::new(Position::start_with(rng.usize(3..=7)).unwrap());
    for _ in 0..rng.usize(..250) {
        rng.choice(record.latest().legal_moves()).into_iter().for_each(|mv| record.play(mv).unwrap());
    }
    if record.ending().is_none() {
        rng.choice([Ending::Resigned(Color::White), Ending::OutOfTime(Color::Black), Ending::Agreed])
            .filter(|_| rng.bool())
            .into_iter()
            .for_each(|ending| record.declare(ending));
    }
    for _ in 0..5 {
        record.look_at(rng.usize(..=record.played()));
        rng.choice(record.shown().legal_moves()).into_iter().for_each(|mv| record.explore(mv).unwrap());
        record.note_mut().set_comment("b6-b5 {1/2} (城)");
        record.note_mut().marks.set("c3".parse().unwrap(), Some(Mark::Cross));
    }
    record.leave_variation();
    record.look_at(usize::MAX);
    Document { header: ["Ганна", "Bob \"B\"", "Club"].into_iter().collect(), record }
}

#[test]
fn a_study_comes_back_whole_from_pgn_and_from_a_link_and_its_moves_from_a_transcript() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..60 {
        let study = study(&mut rng);
        let text = Format::Pgn.write(&study);
        let archive = Archive::from_text(&text).unwrap();
        let AnyParsed::Ringo(Parsed { header, game }) = archive.read_any(0, None) else { panic!("{text}") };
        assert_eq!(Format::Pgn.write(&Document { header, record: game.unwrap() }), text);
        assert_eq!(read_document(&study.link().unwrap(), RuleSet::Standard).as_ref(), Ok(&study));
        assert_eq!(listing(&Format::Transcript.write(&study)), [study.record.transcript()]);
        assert_eq!(Parsed::first(&text).game, Err(ParseError::OtherGame));
    }
}

#[test]
fn a_game_reads_the_same_however_it_is_written() {
    for text in [
        "b6b5b1b2c6c5d1d2",
        "\u{feff}1. B6–B5 B1–B2\r\n2. C6–C5 D1–D2 *\r\n",
        "{First} 1. b6-b5 b1-b2\n2. c6-c5 d1-d2",
        "b6-b5\nb1-b2\nc6-c5\nd1-d2",
        "Ringo at the club\n\n1. b6-b5! b1-b2?! 2. c6 - c5 d1-d2 and so on",
        "ｂ６－ｂ５　ｂ１－ｂ２　с6-с5 d1-d2",
        "1. b6-b5 {1/2 a plan} b1-b2 (1... b1-a1) 2. c6-c5 d1-d2 1/2-1/2",
        "b6,c6,d6,e6,f6,g6,h6/b1,d1,f1,h1 A\nb6b5 b1b2\nc6c5 d1d2",
        "[Event \"Club\"]\n\n1. b6-b5 b1-b2 2. c6-c5 d1-d2",
        "[Variant \"Ringo\"]\n1. b6-b5 b1-b2 2. c6-c5 d1-d2 1-0",
        "See https://site/#moves=b6b5b1b2c6c5d1d2&rules=ringo.",
    ] {
        assert_eq!(listing(text), ["b6b5b1b2c6c5d1d2"], "{text}");
    }
}

#[test]
fn each_game_of_a_file_is_found_and_a_bad_move_is_named() {
    assert_eq!(listing("b6b5b1b2\nb6b5d1d2\nb3,c4/e1 D e1e2"), ["b6b5b1b2", "b6b5d1d2", "e1e2"]);
    assert_eq!(listing("1. b6-b5 b1-b2\n2. b5-b4 d1-d2\n\n1. b6-b5 d1-d2"), ["b6b5b1b2b5b4d1d2", "b6b5d1d2"]);
    assert_eq!(
        listing("[Variant \"ringo\"]\n1. b6-b5 *\n\n[Black \"Ann\"]\n1. f5 d6 *\n\n[Variant \"ringo\"]\n1. b6-b4 *"),
        ["b6b5", "reversi f5d6", "move 1, \"b6xb4\", cannot be played: a jump needs an enemy piece to jump over"]
    );
    for (text, fault) in [("b6b5 b1b2\nb5b4 d1d9", "move 4, \"d1d9\""), ("b6b5 b1b2 oops c6c5", "move 3, \"oops\"")] {
        assert_eq!(listing(text), [format!("{fault}, cannot be played: it is not a move such as b6-b5")]);
    }
    let Parsed { header, game } = Parsed::first_ringo("[Black \"Ann\"]\n[Result \"0-1\"]\n[Variant \"ringo\"]\nb6b5");
    assert_eq!((header.get(Tag::Black), game.unwrap().winner()), ("Ann", Some(Color::White)));
}
