//! The rules against known counts, known games and a corpus of real ones.

mod common;

use std::io::Read;

use reversi_engine::{
    Color, Game, Position, RuleSet,
    internal::{notation::Written, rules::Rules},
    perft, ringo,
};

fn counts(position: &Position) -> [usize; 2] {
    [Color::Black, Color::White].map(|side| position.discs(side).len())
}

fn scores(position: &Position) -> [u32; 2] {
    [Color::Black, Color::White].map(|side| position.score(side))
}

#[test]
fn move_counts_match() {
    for line in include_str!("data/perft.tsv").lines() {
        let [rules, start, expected] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let count = |depth| match rules.parse().unwrap() {
            RuleSet::Ringo => ringo::Position::read_game(start, RuleSet::Ringo).unwrap().latest().perft(depth),
            rules => perft(&Position::start_of(rules).unwrap(), depth),
        };
        for (depth, expected) in (1..).zip(expected.split(' ')) {
            assert_eq!(count(depth).to_string(), expected, "{rules} {start} at depth {depth}");
        }
    }
}

#[test]
fn the_shortest_game_scores_64_to_0() {
    let end = "e6f4e3f6g5d6e7f5c5".parse::<Game>().unwrap().position();
    assert_eq!((end.turn(), counts(&end), scores(&end)), (None, [13, 0], [64, 0]));
}

#[test]
fn a_side_without_a_move_passes() {
    let position = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8".parse::<Game>().unwrap().position();
    assert_eq!((position.turn(), counts(&position)), (Some(Color::White), [17, 3]));
}

#[test]
fn one_move_flips_eighteen() {
    let game: Game = "XOOOOOOXOOOOOOOOOOXXXOOOOOXXOOOOOOXOXXOOOOOOXXOOOOOOOOOO-OOOOOOX X a8".parse().unwrap();
    assert_eq!(game.start().flips("a8".parse().unwrap()).len(), 18);
    assert_eq!((counts(&game.position()), game.winner()), ([32, 32], None));
}

#[test]
fn a_draw_splits_the_empty_squares() {
    let end: Position = format!("X{}O X", "-".repeat(62)).parse().unwrap();
    assert_eq!((end.turn(), scores(&end)), (None, [32, 32]));
}

#[test]
fn tournament_games_replay_to_their_scores() {
    let Some(file) = common::corpus("wthor-1977-2023.tsv.gz") else { return };
    let mut games = String::new();
    flate2::read::GzDecoder::new(&file[..]).read_to_string(&mut games).unwrap();
    for line in games.lines() {
        let [_, moves, score] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let end = moves.parse::<Game>().unwrap().position();
        let [black, white] = scores(&end);
        assert_eq!((end.turn(), format!("{black}-{white}").as_str()), (None, score), "{line}");
    }
    assert_eq!(games.lines().count(), 130_799);
}

#[test]
fn sample_texts_give_their_boards() {
    let Some(expected) = common::corpus("samples/expected.tsv") else { return };
    let expected = String::from_utf8(expected).unwrap();
    let samples: Vec<Vec<&str>> = expected.lines().map(|line| line.split('\t').collect()).collect();
    let texts: Vec<_> = samples.iter().filter(|sample| sample[0].ends_with(".txt")).collect();
    assert!(!texts.is_empty());
    for sample in texts {
        let text = String::from_utf8(common::corpus(&format!("samples/{}", sample[0])).unwrap()).unwrap();
        let end = text.parse::<Game>().unwrap().position();
        let turn = end.turn().map_or("over", |side| if side == Color::Black { "X" } else { "O" });
        assert_eq!([end.cells().as_str(), turn], sample[2..], "{}", sample[0]);
    }
}
