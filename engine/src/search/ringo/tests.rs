use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::rules::ringo::*;
use crate::{
    Color, Level, Outcome, RuleSet, SearchOptions,
    notation::{Written, read_record, write_link},
    record::Record,
    rules::Rules,
};

fn game(text: &str) -> Record<Position> {
    Position::read_game(text, RuleSet::Ringo).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn position(text: &str) -> Position {
    *game(text).latest()
}

fn refusal(text: &str, mv: &str) -> Option<Illegal> {
    position(text).play(mv.parse().unwrap()).err()
}

#[test]
fn each_rule_refuses_its_move() {
    for (text, mv, rule) in [
        ("k0,k0/b1 D", "b1-b2", Illegal::GameOver),
        ("", "b1-b2", Illegal::NoPiece),
        ("b3,k0/e1 A", "k0-b1", Illegal::LeavesCastle),
        ("b3,c3/e1 D", "e1-k0", Illegal::EntersCastle),
        ("e1,c3/e2 D", "e2xk0", Illegal::EntersCastle),
        ("", "b6-c6", Illegal::Occupied),
        ("a1,k0/e1 D", "e1xa1", Illegal::Occupied),
        ("", "b6-c5", Illegal::TooFar),
        ("b3,k0/e2 D", "e2-a2", Illegal::TooFar),
        ("b3,c3/e1 A", "b3-b4", Illegal::Outward),
        ("b3,c3/b4 A", "b3xb5", Illegal::Outward),
        ("b3,c3/e1 A", "b3xd3", Illegal::NoVictim),
        ("b1,k0/e1 A", "b1xf1", Illegal::NoVictim),
        ("b3,c3/e1 D", "e1xa1", Illegal::NoVictim),
        ("b3,c3/a3,e1 A", "b3xh3", Illegal::NeutralVictim),
        ("a3,c3/a2 D", "a2xa4", Illegal::NeutralVictim),
        ("a6,b3/e1 A", "b3-a3", Illegal::NeutralLimit),
        ("a6,c3/b3,e1 A", "c3xa3", Illegal::NeutralLimit),
    ] {
        assert_eq!(refusal(text, mv), Some(rule), "{mv} in {text}");
    }
}

#[test]
fn what_the_rules_allow_is_played() {
    for (text, after) in [
        ("b3,c3/b2,e1 A b3xb1", "b1,c3/e1 D"),
        ("a3,c5/b3,e1 A a3xc3", "c3,c5/e1 D"),
        ("c3,c5/b3,e1 A c3xa3", "a3,c5/e1 D"),
        ("a3,a5,a6/e1 A a5-a4", "a3,a4,a6/e1 D"),
        ("b2,c5/b1,e1 A b2xk0", "c5,k0/e1 D"),
        ("b3,c5,k0/e1 D e1xa1", "b3,c5/a1 A"),
        ("b3,c5,d5/b2 D b2xb4", "c5,d5/b4 A"),
    ] {
        assert_eq!(position(text).to_string(), after, "{text}");
    }
}

#[test]
fn a_defender_without_a_move_passes() {
    let record = game("a2,b1,c1,g1,h1,d6/a1 A d6-d5");
    assert!(record.steps().all(|step| step.forces_pass()) && record.latest().turn() == Some(Color::Black));
}

#[test]
fn each_way_of_ending_has_its_winner() {
    let shuffle = " b6-c6 e1-e2 c6-b6 e2-e1";
    for (text, end) in [
        ("b1,k0/e2 A b1-k0".into(), End::Castle),
        ("b2,k0/b1,e2 A b2xk0".into(), End::Castle),
        ("c5,k0/e1 D e1xa1".into(), End::Captured),
        (format!("b6,h5/e1 A{}", shuffle.repeat(2)), End::Repetition),
    ] {
        let text: String = text;
        let (found, winner) = (position(&text), if end == End::Castle { Color::Black } else { Color::White });
        assert_eq!((found.end(), found.winner(), found.turn()), (Some(end), Some(winner), None), "{text}");
    }
    // Four defenders are too few to block every move, so this position has a fifth.
    let mut board = position("a3,k0/a2,b3,c3,h3 A").board;
    board.defenders |= "g3".parse::<Cell>().unwrap().bit();
    assert_eq!(
        (Position::settled(board).end(), Position::settled(board).winner()),
        (Some(End::Blocked), Some(Color::White))
    );
    assert_eq!(position(&format!("b6,h5/e1 A{shuffle}")).occurrences(), 2);
}

#[test]
fn fifty_turns_without_progress_hold_the_attackers() {
    let mut now = position("c6,f5/e1,h2 A");
    let fresh = |now: &Position| {
        let next = now.moves().into_iter().filter_map(|mv| now.play(mv).ok());
        next.into_iter().find(|next| {
            next.turns > 0 && next.occurrences() == 1 && next.pieces(Color::White).all(|cell| cell.ring() < 4)
        })
    };
    for turn in 0..100 {
        assert_eq!((now.end(), now.turns_left()), (None, 50 - turn / 2));
        if turn == 98 {
            let inward = now.moves().into_iter().find(|mv| mv.is_inward()).unwrap();
            assert_eq!(now.play(inward).unwrap().turns_left(), 50);
        }
        now = fresh(&now).unwrap();
    }
    assert_eq!((now.end(), now.winner()), (Some(End::NoProgress), Some(Color::White)));
}

#[test]
fn random_games_agree_with_the_rules_one_by_one_and_read_back() {
    let (mut rng, cells) = (Rng::with_seed(1), (0..=48).map(Cell).collect::<Vec<_>>());
    for _ in 0..30 {
        let mut record = game("");
        while let now = *record.latest()
            && now.turn().is_some()
        {
            let all = cells.iter().flat_map(|&from| cells.iter().map(move |&to| Move { from, to }));
            let (allowed, mut moves): (Vec<_>, _) =
                (all.filter(|&mv| now.piece(mv.from).is_some() && now.play(mv).is_ok()).collect(), now.moves());
            moves.sort();
            assert_eq!(
                (&allowed, position(&now.state()).history().collect::<Vec<_>>()),
                (&moves, now.history().collect())
            );
            record.play(moves[rng.usize(..moves.len())]).unwrap();
        }
        assert_eq!(read_record(&write_link(&record), RuleSet::Standard), Ok(record));
    }
}

#[test]
fn a_game_reads_the_same_however_it_is_typed_and_a_bad_move_is_named() {
    for text in ["B6-B5 B1-B2", "\u{feff}1. b6–b5, 2. b1 - b2\r\n", "b6,c6,d6,e6,f6,g6,h6 / b1,d1,f1,h1 a b6b5 -- b1b2"]
    {
        assert_eq!(game(text), game("b6b5b1b2"), "{text}");
    }
    let fault = |text| Position::read_game(text, RuleSet::Ringo).unwrap_err();
    assert_eq!(
        fault("b6b5 b1k0").to_string(),
        "move 2, \"b1-k0\", cannot be played: a defender never enters the castle"
    );
    assert_eq!(Position::salvage(&fault("b6b5 b7b6")), Some(game("b6b5")));
    for text in ["b6,b6/b1 A", "b6/k0 A", "b6,c6/b1", "b6,c6/b1,c1,d1,e1,f1 A", "k0,k0,k0/ A"] {
        assert_eq!(fault(text), crate::ParseError::RingoSetup, "{text}");
    }
}

fn search(text: &str, options: &SearchOptions, slice: u64) -> Analysis {
    let mut task = Task::new(Weights::built_in(), &position(text), options).unwrap();
    std::iter::repeat_with(|| task.advance(&mut || Duration::ZERO, slice)).flatten().next().unwrap()
}

#[test]
fn the_search_proves_a_win_in_slices_too_and_heeds_the_past() {
    for slice in [u64::MAX, 3000] {
        let Line { moves, outcome, score } =
            search("a3,c2/f6 A", &SearchOptions { depth: Some(15), ..Default::default() }, slice).lines.remove(0);
        assert_eq!((outcome, score, moves[0].is_inward()), (Some(Outcome::Win), 7.0, true));
    }
    let twice = "b6,h5,c6,d6,f6/e1 A b6-a6 e1-e2 a6-b6 e2-e1 b6-a6 e1-e2 a6-b6";
    let held = search(twice, &SearchOptions { level: Level::new(8), ..Default::default() }, u64::MAX);
    assert_eq!((held.lines[0].moves[0].to_string().as_str(), held.lines[0].outcome), ("e2-e1", Some(Outcome::Win)));
}

#[test]
fn a_line_is_about_as_long_as_its_search_is_deep() {
    let found = search("", &SearchOptions { nodes: Some(300_000), lines: 3, ..Default::default() }, 50_000);
    assert!(
        found.depth >= 6 && found.lines.iter().all(|line| line.moves.len() + 1 >= found.depth as usize),
        "{found:?}"
    );
}
