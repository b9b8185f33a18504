use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{Color, IllegalMove, Position};

const PASSING: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
const TIGER_BOARD: &str = "------------------XO------XXX------OXX-----O--------------------";

fn game(text: &str) -> Game {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn bad_move(text: &str) -> (usize, String, MoveFault, String) {
    match text.parse::<Game>() {
        Err(ParseError::Move(bad)) => (bad.number, bad.text, bad.fault, bad.before.transcript()),
        other => panic!("{text:?} gave {other:?}"),
    }
}

#[test]
fn a_transcript_reads_the_same_however_it_is_typed() {
    for text in [
        "F5D6C3D3C4",
        "\u{feff}f5 d6\r\n\r\nc3\td3\u{a0}c4\r\n",
        "1. f5 d6 2. c3 d3 3. c4",
        "1.f5,2.d6,3.c3,4.d3,5.c4.",
        "1f5 2d6 3c3 4d3 5c4",
        "f5-d6-c3-d3-c4",
        "f5 – d6 → c3; d3! c4?",
        "Black f5, White d6, Black c3, White d3, Black c4",
        "ｆ５ｄ６Ｃ３ｄ３ｃ４",
        "f5 d6 сЗ d3 С4",
        "My game of 12.03.2026\n--------\nMoves: f5d6c3d3c4 1-0 (I came 2nd, see table B12)",
        "Вот моя партия: f5d6c3d3c4. Ещё раз?",
        "see https://example.org/reversi/#moves=f5d6c3d3c4.",
        "(https://example.org/#x=1&amp;moves=F5D6C3D3C4&at=2)",
        "https://example.org/#moves=f5d6\nc3d3c4. Your turn!",
        "f5 d6 cз d3 c4",
        "Ещё раз, без подсказок. Game2: f5d6c3d3c4 a good one",
        "[game](https://example.org/#moves=f5d6c3d3c4)",
        "https%3A%2F%2Fexample.org%2F%23moves%3Df5d6c3d3c4",
        "#moves=f5%20d6+c3d3c4&rules=standard&later=1",
    ] {
        assert_eq!(game(text), game("f5d6c3d3c4"), "{text:?}");
    }
}

#[test]
fn the_address_of_a_screen_is_a_link() {
    for text in [
        "https://site/#/analysis?moves=d4e4&rules=classic",
        "Is it this? <https://site/?from=mail#/review?rules=classic&moves=d4e4>",
        "https%3A%2F%2Fsite%2F%23%2Fanalysis%3Fmoves%3Dd4e4%26rules%3Dclassic",
    ] {
        assert!(find_link(text).is_some_and(|link| link.contains("rules=classic")), "{text}");
        assert_eq!(game(text), game("#moves=d4e4&rules=classic"), "{text}");
    }
    assert_eq!(game("https://site/#/analysis?moves=f5d6&rules=boxed").start().rules(), crate::RuleSet::Boxed);
    assert_eq!(find_link("https://site/#/games"), None);
}

#[test]
fn only_the_rest_of_a_link_is_joined_to_it() {
    for (text, link) in [
        ("#moves=f5d6\na1 is bad", "moves=f5d6"),
        ("#moves=f5d6 a1 is bad", "moves=f5d6"),
        ("#moves=f5 d6 c3", "moves=f5d6c3"),
        ("#moves=f5d6 c3 is next", "moves=f5d6"),
        ("#moves=f5d6.\nc3", "moves=f5d6"),
        ("#moves=f5d6\na1-h8 is a diagonal", "moves=f5d6"),
        ("#moves=f5d6\nb2b", "moves=f5d6"),
        ("#moves=f5d6 \r\n\r\nC3\r\n", "moves=f5d6C3"),
        ("#moves=f5d6\nc3d3 c4 is next", "moves=f5d6c3d3"),
        ("#moves=f5d6\nc3d3.\nc4", "moves=f5d6c3d3"),
        ("#moves=f5d\n6c3d\n3c4", "moves=f5d6c3d3c4"),
        ("(#moves=f5d6\nc3&at=2) see?", "moves=f5d6c3&at=2"),
        ("#moves=f5d6&at=1\nc3d3", "moves=f5d6&at=1"),
    ] {
        assert_eq!(find_link(text).unwrap(), link, "{text:?}");
    }
}

#[test]
fn a_pass_may_be_written_or_left_out() {
    for pass in ["", "--", "pa", "PS", "pp", "Pass", "@@@@", " pass ", " -- "] {
        assert_eq!(game(&format!("{PASSING}{pass}g3")).transcript(), format!("{PASSING}g3"), "{pass:?}");
    }
}

#[test]
fn the_first_move_tells_the_mirrored_start() {
    let mirrored = game("c5 c6 d6 e6 f6 c4 b6 e7 f3 e3");
    assert_eq!(mirrored.start(), Position::mirrored_start());
    assert_eq!([Color::Black, Color::White].map(|side| mirrored.position().discs(side).len()), [5, 9]);
    assert_eq!(write_link(&mirrored.record), "moves=c5c6d6e6f6c4b6e7f3e3");
}

#[test]
fn a_bad_move_is_named_and_never_skipped() {
    use MoveFault::{Illegal, NeedlessPass, NotASquare};
    for (text, number, written, fault, before) in [
        ("f5d6z9c3", 3, "z9", NotASquare, "f5d6"),
        ("f5 d6 c9", 3, "c9", NotASquare, "f5d6"),
        ("f5d6c", 3, "c", NotASquare, "f5d6"),
        ("f9 d6 c3", 1, "f9", NotASquare, ""),
        ("f5 d6 cc d3", 3, "cc", NotASquare, "f5d6"),
        ("f5 d6 though c3 is next", 3, "though", NotASquare, "f5d6"),
        ("f5 d6 or i9 c3", 3, "or", NotASquare, "f5d6"),
        ("f5 d6 c 3", 3, "c", NotASquare, "f5d6"),
        ("f5 d6 3c", 3, "3c", NotASquare, "f5d6"),
        ("f5 d6 cc3", 3, "cc3", NotASquare, "f5d6"),
        ("f5d6\nxc3d3c4", 3, "xc3d3c4", NotASquare, "f5d6"),
        ("f 5 d6 c4", 1, "f", NotASquare, ""),
        ("fS d6 c4", 1, "fs", NotASquare, ""),
        ("f5 pass d6", 2, "pass", NeedlessPass, "f5"),
        ("f5f5", 2, "f5", Illegal(IllegalMove::Occupied), "f5"),
        ("f5a1", 2, "a1", Illegal(IllegalMove::NoNeighbour), "f5"),
        ("f5g5", 2, "g5", Illegal(IllegalMove::NoLine), "f5"),
        ("e6f4e3f6g5d6e7f5c5a1", 10, "a1", Illegal(IllegalMove::GameOver), "e6f4e3f6g5d6e7f5c5"),
        ("#moves=hello", 1, "hello", NotASquare, ""),
        ("#moves=f5d6+oops", 3, "oops", NotASquare, "f5d6"),
    ] {
        assert_eq!(bad_move(text), (number, written.into(), fault, before.into()), "{text:?}");
    }
}

#[test]
fn a_transcript_that_is_cut_off_in_a_move_says_so() {
    for (text, written) in [("f5 d6 c", "c"), ("1. f5 d6 2. C\n", "c"), ("f5 d6 cS.", "cs"), ("[A \"\"] f5 d6 c", "c")]
    {
        assert_eq!(bad_move(text), (3, written.into(), MoveFault::NotASquare, "f5d6".into()), "{text:?}");
    }
    for text in ["f5 d6 gg", "f5 d6 ok", "f5 d6 bye", "f5 d6 plan b", "f5 d6 a draw"] {
        assert_eq!(game(text), game("f5d6"), "{text:?}");
    }
    assert_eq!(game("e6f4e3f6g5d6e7f5c5 ha"), game("e6f4e3f6g5d6e7f5c5"));
}

#[test]
fn a_board_reads_the_same_however_it_is_typed() {
    let rows =
        |cells: &str, end: &str| (0..8).map(|row| format!("{}{end}", &cells[8 * row..][..8])).collect::<String>();
    let spaced: String = TIGER_BOARD.chars().flat_map(|cell| [cell, ' ']).collect();
    for text in [
        format!("{TIGER_BOARD}O"),
        format!("{} w", TIGER_BOARD.replace('X', "b").replace('O', "w").replace('-', "_")),
        format!("Problem 4\r\n\r\n{}O\r\n", rows(&TIGER_BOARD.replace('X', "*").replace('-', "."), "\r\n")),
        format!("Problem 4\n---------\n{TIGER_BOARD} O"),
        format!("{spaced}\nWhite to move"),
        format!("{TIGER_BOARD} O - what is best?"),
        format!("{TIGER_BOARD} O; F4:+0; B3:-2;"),
        format!("#from={TIGER_BOARD}O"),
    ] {
        assert_eq!(game(&text), Game::from(game("f5d6c3d3c4").position()), "{text:?}");
    }
    assert_eq!(game(&format!("{TIGER_BOARD}Of4")).transcript(), "f4");
    assert_eq!(game(&format!("{TIGER_BOARD} O b3c5")).transcript(), "b3c5");
    assert_eq!(game(&format!("{TIGER_BOARD} Black")).position().turn(), Some(Color::Black));
}

#[test]
fn a_board_that_is_not_whole_says_what_is_missing() {
    let error = |text: String| text.parse::<Game>().unwrap_err();
    assert_eq!(error(TIGER_BOARD.into()), ParsePositionError::NoSide.into());
    for after in
        ["b3", "Best move for White?", "Who wins? Black to move", "Othello puzzle", "Black: 5 White: 2", "White won"]
    {
        assert_eq!(error(format!("{TIGER_BOARD}\n{after}")), ParsePositionError::NoSide.into(), "{after}");
    }
    assert_eq!(error(format!("{} O", &TIGER_BOARD[3..])), ParsePositionError::Length(62).into());
    assert_eq!(error(format!("--{TIGER_BOARD} O")), ParsePositionError::Length(67).into());
}

#[test]
fn a_count_of_discs_is_not_the_side_to_move() {
    let tiger = game(&format!("{TIGER_BOARD} O"));
    for count in ["X: 6 O: 3", "O=3, X=6", "B : 6 - W : 3", "W:3, B:6", "*: 6\nO: 3"] {
        let text = format!("{TIGER_BOARD}\n{count}");
        assert_eq!(text.parse::<Game>(), Err(ParsePositionError::NoSide.into()), "{count}");
        assert_eq!(read_plain(&text, Some(Color::White)).map(Game::of).as_ref(), Ok(&tiger), "{count}");
        assert_eq!(game(&format!("{text}\nWhite to move")), tiger, "{count}");
        assert_eq!(game(&format!("{TIGER_BOARD} O\n{count}")), tiger, "{count}");
        assert_eq!(text[1..].parse::<Game>(), Err(ParsePositionError::Length(63).into()), "{count}");
    }
    assert_eq!(game(&format!("{TIGER_BOARD} O: f4")).transcript(), "f4");
}

#[test]
fn a_side_set_to_move_without_a_move_passes_and_keeps_its_discs() {
    let cells = game(PASSING).position().cells();
    let position = game(&format!("{cells} X")).position();
    assert_eq!((position.cells(), position.turn()), (cells, Some(Color::White)));
}

#[test]
fn other_texts_are_refused_with_the_cause() {
    assert_eq!("hello there".parse::<Game>(), Err(ParseError::NoGame));
    assert_eq!("f5".repeat(error::MAX_TEXT).parse::<Game>(), Err(ParseError::TooLong));
    assert!("#moves=f5&rules=hex".parse::<Game>().unwrap_err().to_string().contains("unknown rules \"hex\""));
}

#[test]
fn at_is_kept_within_the_game() {
    let cursor = |at: &str| read_link(&format!("moves=f5d6c3&at={at}")).unwrap().record.cursor();
    assert_eq!(["0", "2", "99", "-1", "x"].map(cursor), [0, 2, 3, 3, 3]);
}

/// A game that follows these choices, from the usual start, the mirrored one, or the middle of a game.
fn any_game() -> impl Strategy<Value = Game> {
    (any::<bool>(), prop::collection::vec(any::<prop::sample::Index>(), 0..=60), prop_oneof![Just(0), 0..60_usize])
        .prop_map(|(mirrored, choices, restart)| {
            let mut game = Game::from(if mirrored { Position::mirrored_start() } else { Position::start() });
            for (number, choice) in (1..).zip(choices) {
                let moves: Vec<_> = game.position().legal_moves().into_iter().collect();
                if !moves.is_empty() {
                    game.play(*choice.get(&moves)).unwrap();
                }
                if number == restart {
                    game = Game::from(game.position());
                }
            }
            game
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_written_reads_back(mut original in any_game(), cursor in 0..70_usize) {
        prop_assert_eq!(&game(&format!("{} {}", original.start(), original.transcript())), &original);
        prop_assert_eq!(original.position().to_string().parse(), Ok(original.position()));
        original.record.look_at(cursor);
        let link = format!("https://example.org/#{}", write_link(&original.record));
        prop_assert_eq!(read_link(&find_link(&link).unwrap()), Ok(Document::from(*original.record)));
    }

    #[test]
    fn any_text_gives_a_game_or_a_short_error(text in "(#?moves=|&from=|&at=|f5|d6|pass|--|[-XOb]{30}|%[0-9a-f]{2}|[ \n;]|.){0,20}") {
        match text.parse::<Game>() {
            Ok(game) => prop_assert_eq!(self::game(&format!("#{}", write_link(&game.record))), game),
            Err(error) => prop_assert!(error.to_string().len() < 200),
        }
    }
}

#[test]
fn a_link_has_its_ending_or_says_that_it_is_cut_short() {
    let link = "moves=f5d6&dealt=1&end=black-resigned";
    assert_eq!(write_link(&read_link(link).unwrap().record), link);
    assert_eq!(read_link(&link[..link.len() - 1]), Err(ParseError::BadEnding));
}
