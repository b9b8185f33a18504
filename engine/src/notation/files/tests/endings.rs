//! A stated ending stands.

use serde_json::{Value, json};

use super::*;
use crate::{
    Color::{Black, White},
    notation::write_link,
};

/// The moves of a game in which Black must pass next.
const PASSING: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

fn quest(moves: &str, last: &[Value]) -> String {
    let moves = moves.as_bytes().chunks(2).map(|name| json!({ "m": String::from_utf8_lossy(name) }));
    json!({ "position": { "moves": moves.chain(last.iter().cloned()).collect::<Vec<_>>() } }).to_string()
}

#[test]
fn a_stated_loss_stands_in_every_format_when_the_moves_are_played_out() {
    let [ggf, sgf, ..] = &shortest_in_each_format()[..] else { unreachable!() };
    let pgn = |tags: &str, end: &str| format!("{tags}\n1. {SHORTEST} {end}");
    let ggf = |result: &str| ggf.replace("RE[+64]", &format!("RE[{result}]"));
    let sgf = |result: &str| sgf.replace("GM[2]", &format!("GM[2]RE[{result}]"));
    let stated = |words: &str| pgn(&format!("[Result \"0-1\"]\n[Termination \"{words}\"]"), "");
    let quest = |status: &str| quest(SHORTEST, &[json!({ "s": status })]);
    let cases = [
        (
            Ending::OutOfTime(Black),
            vec![
                ggf("-64.00:t"),
                sgf("W+Time"),
                stated("Time forfeit"),
                stated("Bo won on time"),
                quest("WIN:TIMEUP"),
                pgn("[Result \"13-0\"][Termination \"Black lost on time\"]", ""),
                format!("{SHORTEST}\nBlack lost on time."),
            ],
        ),
        (
            Ending::Resigned(Black),
            vec![
                ggf("-2:r"),
                sgf("W+R"),
                stated("resignation"),
                quest("WIN:RESIGN"),
                pgn("[Event \"x\"]", "{Black resigns} 0-1"),
                pgn("", "0-1 (White wins by resignation)"),
            ],
        ),
        (
            Ending::Forfeited(Black),
            vec![
                sgf("W+F"),
                sgf("W+Forfeit"),
                stated("rules infraction"),
                stated("forfeit"),
                quest("WIN:ILLEGAL"),
                pgn("[Result \"-/+\"]", ""),
                pgn("[Result \"0-1 ff\"]", ""),
            ],
        ),
        (Ending::Left(Black), vec![stated("abandoned"), quest("WIN:DISCONNECT")]),
    ];
    for (ending, text) in
        cases.into_iter().flat_map(|(ending, texts)| texts.into_iter().map(move |text| (ending, text)))
    {
        let document = first(&text);
        let written = [Format::Ggf, Format::Sgf, Format::Pgn].map(|format| format.write(&document));
        for text in written.into_iter().chain([write_link(&document.record), text]) {
            assert_eq!(first(&text).record.ending(), Some(ending), "{text}");
            assert_eq!(text.parse::<Game>().unwrap().winner(), Some(White), "{text}");
        }
    }
    for text in [
        ggf("-64"),
        ggf("0:s"),
        sgf("W+64"),
        sgf("0"),
        stated("normal"),
        quest("SCORE:-64"),
        format!("{SHORTEST} Black should resign"),
    ] {
        assert_eq!(first(&text).record.ending(), Some(Ending::PlayedOut), "{text}");
    }
}

#[test]
fn a_status_of_othello_quest_is_that_of_the_side_whose_entry_it_is() {
    let status = |text: &str| json!({ "s": text, "t": 9 });
    for (moves, last, ending) in [
        ("f5", vec![status("LOSE:RESIGN")], Some(Ending::Resigned(White))),
        ("f5d6", vec![status("LOSE:TIMEUP")], Some(Ending::OutOfTime(Black))),
        ("f5d6", vec![status("WIN:DISCONNECT")], Some(Ending::Left(White))),
        ("", vec![status("LOSE:DISCONNECT")], Some(Ending::Left(Black))),
        ("f5", vec![json!({ "m": "d6", "s": "LOSE:TIMEUP" })], Some(Ending::OutOfTime(White))),
        ("f5", vec![status("DRAW")], Some(Ending::Agreed)),
        ("f5", vec![], None),
        (PASSING, vec![status("LOSE:TIMEUP")], Some(Ending::OutOfTime(Black))),
        (PASSING, vec![json!({ "m": "-" }), status("LOSE:RESIGN")], Some(Ending::Resigned(White))),
        (PASSING, vec![json!({ "m": "g3" }), status("LOSE:RESIGN")], Some(Ending::Resigned(Black))),
    ] {
        assert_eq!(first(&quest(moves, &last)).record.ending(), ending, "{moves} {last:?}");
    }
    let listed = r#"{"finalStatus":"LOSE:RESIGN","position":{"startPos":"f5d6c3","moves":[]}}"#;
    assert_eq!(first(listed).record.ending(), Some(Ending::Resigned(White)));
}

#[test]
fn a_result_of_ggf_that_names_no_winner() {
    let ending = |result: &str| first(&format!("(;GM[Othello]RE[{result}]B[f5];)")).record.ending();
    assert_eq!(["-127.000", "+0.000", "?"].map(ending), [None; 3]);
    assert_eq!(["+0.00:t", "+0.00:s"].map(ending), [Some(Ending::OutOfTime(White)), Some(Ending::Agreed)]);
}

#[test]
fn a_bare_result_goes_against_the_board_only_by_komi_and_stays_so_in_every_format() {
    let read = |text: &str| {
        let Parsed { header, game } = Parsed::first(text);
        Document { header, record: game.unwrap() }
    };
    let ggf = &shortest_in_each_format()[0];
    for (tags, ending) in [
        ("KM[70]RE[-6]", Ending::Lost(Black)),
        ("KM[3.5]RE[+60.5]", Ending::PlayedOut),
        ("KM[0]RE[-6]", Ending::PlayedOut),
        ("RE[-6]", Ending::PlayedOut),
    ] {
        let document = read(&ggf.replace("RE[+64]", tags));
        let written = [Format::Ggf, Format::Sgf, Format::Pgn].map(|format| format.write(&document));
        for text in written.into_iter().chain([format!("#{}", write_link(&document.record))]) {
            assert_eq!(read(&text).record.ending(), Some(ending), "{text}");
        }
    }
}
