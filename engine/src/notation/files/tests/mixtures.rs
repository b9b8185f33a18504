//! No game is dropped, whatever stands beside it.

use super::{boards::sheet_of, *};

/// A game in each form, and its moves.
fn forms() -> Vec<(String, &'static str)> {
    let mut forms: Vec<_> = shortest_in_each_format().into_iter().map(|text| (text, SHORTEST)).collect();
    forms.extend(programs::printouts(11).into_iter().map(|text| (text, "")));
    forms.extend([
        (format!("{:#}", programs::egaroucid(9)), "e7d7"),
        ("[Event \"x\"]\n1. F5 D6\n2. C3 D3".into(), "f5d6c3d3"),
        ("[Site \"x\"]\n[Result \"*\"]\n\n1. f5 {a (remark} f6 *".into(), "f5f6"),
        ("[Site \"Nobody came\"]\n\n1-0".into(), ""),
        ("f5d6c3d3c4f4".into(), "f5d6c3d3c4f4"),
        ("1. e6 f4\n2. e3 f6".into(), "e6f4e3f6"),
        ("https://site/#moves=c4e3&at=1".into(), "c4e3"),
        (sheet_of("d3c5f6", ["X", " .", " "]).join("\n"), "d3c5f6"),
    ]);
    forms
}

#[test]
fn any_two_forms_are_two_games_in_either_order() {
    let (forms, mut wrong) = (forms(), Vec::new());
    for ((one, first), (other, second)) in forms.iter().flat_map(|one| forms.iter().map(move |other| (one, other))) {
        for between in ["\n", "\n\nNext game\n\n"] {
            let text = [one.as_str(), other].join(between);
            wrong.extend(
                Some(listing(&text))
                    .filter(|games| *games != [*first, *second])
                    .map(|games| format!("{games:?} from {text:?}")),
            );
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn all_forms_in_one_file_are_all_read() {
    let (texts, games): (Vec<_>, Vec<_>) = forms().into_iter().unzip();
    assert_eq!(listing(&texts.join("\n\n")), games);
}

#[test]
fn a_short_game_beside_another_format_is_a_game_and_a_remark_is_not() {
    for text in shortest_in_each_format() {
        for (short, moves) in [("f5", "f5"), ("f5 d6", "f5d6"), ("Moves: f5 d6", "f5d6"), ("mine was f5d6c3", "f5d6c3")]
        {
            assert_eq!(listing(&format!("{short}\n{text}\n{short}")), [moves, SHORTEST, moves], "{short} {text}");
        }
        assert_eq!(listing(&format!("Table B2\n{text}\nWas f5 the mistake?")), [SHORTEST], "{text}");
    }
    assert_eq!(listing("f5d6c3d3 or #moves=e6&at=0, #moves=c4 (#moves=c4)"), ["f5d6c3d3", "e6", "c4"]);
}

#[test]
fn a_game_of_pgn_keeps_what_is_said_after_its_result() {
    let text = format!("[Event \"x\"]\n1. f5 1-0\n{{White resigns}}\nGroup A1\n{SHORTEST}");
    let record = first(&text).record;
    assert_eq!(listing(&text), ["f5", SHORTEST]);
    assert_eq!((record.note().comment(), record.ending()), ("White resigns", Some(Ending::Resigned(Color::White))));
}

#[test]
fn a_game_that_breaks_off_does_not_swallow_the_next() {
    for broken in ["(;GM[2];B[f5];W[d6]", "(;GM[Othello]B[f5]W[d", "{\"position\":{\"moves\":[{\"m\":\"f5\""] {
        for text in shortest_in_each_format().into_iter().chain([SHORTEST.into()]) {
            let games = listing(&format!("{broken}\n{text}"));
            assert!(games.len() == 2 && games[0].contains(' ') && games[1] == SHORTEST, "{broken}\n{text}: {games:?}");
        }
    }
}

#[test]
fn games_in_the_strings_of_other_json_are_found() {
    let texts = [Format::Pgn, Format::Sgf, Format::Transcript].map(|format| format.write(&first(SHORTEST)));
    let lines = texts.map(|text| serde_json::json!({ "id": "a1b2-c3", "text": text }).to_string());
    assert_eq!(listing(&lines.join("\n")), [SHORTEST; 3]);
    assert_eq!(fault(r#"{"id":"a1b2"}"#), ParseError::NoGame);
}
