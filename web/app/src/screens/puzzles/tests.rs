use reversi_board::{
    engine::{Answer, Found, Job, Kind, Valued},
    text,
};
use reversi_engine::{Color, Engine, SearchOptions};

use super::{
    ending::{Action, Ending as Attempt},
    state,
};
use crate::model::{
    progress::Progress,
    puzzles::{Collection, STARTER, tests::collection},
};

/// Does the worker's part, until there is nothing left to ask.
fn think(attempt: &mut Attempt) {
    let mut engine = Engine::new(include_bytes!("../../../../../engine/data/weights.bin")).unwrap();
    let mut options = SearchOptions::default();
    options.lines = 64;
    while let Some(job @ Job::Solve { position }) = attempt.job() {
        let lines = engine.search(&position, &options, &mut std::time::Duration::default).unwrap().lines;
        let valued =
            lines.iter().map(|line| Valued { mv: line.moves[0], discs: line.score.discs() as i32, kind: Kind::Exact });
        let found =
            Found { moves: valued.collect(), lines: lines.into_iter().map(|line| line.moves).collect(), depth: 0 };
        attempt.apply(Action::Answered(job, Answer::Moves(found)));
    }
}

fn attempt(position: &str) -> Attempt {
    Attempt::new(collection().find(position.parse().unwrap()))
}

const THREE_WINS: &str = "-XXXXXX-OXXXXXX-OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO O";
const PUZZLE: &str = "OO-XXXX-OOXXOXXXXOOOXXO-XXOOXXOOXOXXOOOOXOXXOOOOXXXXXXO-XOOOOOOO X";

#[test]
fn a_move_made_before_the_engine_is_ready_still_counts() {
    let mut attempt = attempt(PUZZLE);
    attempt.apply(Action::Choose("c1".parse().unwrap()));
    think(&mut attempt);
    assert_eq!((attempt.table.game.record.transcript().get(..2), attempt.outcome()), (Some("c1"), None));
    assert!(attempt.is_own_turn());
}

#[test]
fn a_wrong_move_is_refused_with_its_result_and_spoils_the_attempt() {
    let mut attempt = attempt(PUZZLE);
    think(&mut attempt);
    attempt.apply(Action::Choose("h3".parse().unwrap()));
    let verdict = text!("puzzle-loses", square = "h3", count = 12);
    assert_eq!(
        (attempt.table.game.record.played(), &attempt.sentences()[0], attempt.outcome()),
        (0, &verdict, Some(false))
    );
    while !attempt.is_won() {
        attempt.apply(Action::Reveal);
        think(&mut attempt);
    }
    assert_eq!((attempt.table.game.record.latest().score(Color::Black), attempt.outcome()), (37, Some(false)));
}

#[test]
fn a_link_without_a_win_is_no_puzzle() {
    for position in [
        format!("{PUZZLE} c1").parse::<reversi_engine::Game>().unwrap().position().to_string(),
        reversi_engine::Position::start().to_string(),
    ] {
        let mut attempt = attempt(&position);
        think(&mut attempt);
        assert_eq!((attempt.is_unsound(), attempt.outcome()), (true, None), "{position}");
    }
}

#[test]
fn a_puzzle_from_a_link_counts_its_winning_moves_and_does_not_promise_to_come_back() {
    let task = |count: usize| vec![text!("puzzle-win", side = Color::White, count = count)];
    let mut attempt = attempt(THREE_WINS);
    assert_eq!(attempt.sentences(), task(0));
    think(&mut attempt);
    assert_eq!(attempt.sentences(), task(3));
    while !attempt.is_won() {
        attempt.apply(Action::Reveal);
        think(&mut attempt);
    }
    assert_eq!(attempt.sentences(), [text!("puzzle-won", helped = 1, own = 64, other = 0)]);
}

fn linked(link: &str) -> Attempt {
    let mut attempt = Attempt::new(collection().find(link.parse::<reversi_engine::Game>().unwrap().position()));
    think(&mut attempt);
    attempt
}

#[test]
fn a_boxed_tie_wins_a_puzzle_for_white_alone() {
    let tie = "XOOOOOOXOOOOOOOOOOXXXOOOOOXXOOOOOOXOXXOOOOOOXXOOOOOOOOOO-OOOOOOXX";
    let swapped = tie.replace('X', "w").replace('O', "X").replace('w', "O");
    assert_eq!([tie, &swapped].map(|from| linked(&format!("#rules=boxed&from={from}")).is_unsound()), [true, false]);
}

#[test]
fn a_side_that_is_out_of_discs_is_not_said_to_have_no_move() {
    let mut attempt = linked(&format!("#rules=classic&from={}0003", THREE_WINS.replace(' ', "")));
    attempt.apply(Action::Choose("a1".parse().unwrap()));
    assert_eq!(attempt.sentences()[0], text!("pass-no-discs", side = Color::Black));
}

#[test]
fn puzzles_follow_the_rating_never_repeat_unless_missed_and_keep_their_ids() {
    let (collection, mut progress, mut given) = (collection(), Progress::default(), Vec::new());
    for number in 0..40 {
        let puzzle = collection.next(&progress, None).unwrap();
        assert!(puzzle.rating.unwrap().abs_diff(progress.rating) < 200 || given.contains(&puzzle.id()));
        progress.try_puzzle(puzzle.id(), puzzle.rating.unwrap(), number != 0);
        given.push(puzzle.id());
    }
    assert_eq!((given[5], progress.tried.len()), (given[0], 39));
    assert!(collection.next(&progress, Some("parity")).unwrap().themes.contains(&"parity".into()));
    assert_ne!(collection.daily(20_812), collection.daily(20_813));
    assert_eq!(collection.find(PUZZLE.parse().unwrap()).id(), 1_496_536_420);
}

#[test]
fn a_puzzles_link_keeps_its_rules() {
    let open = |link: &str| *crate::model::faults::open_link(link).0.record.shown();
    let boxed = open("moves=f5&rules=boxed");
    assert_eq!(open(&Collection::default().find(boxed).link()), boxed);
}

#[test]
fn a_linked_puzzle_is_played_out_from_20_empty_squares_and_before_that_is_one_move() {
    let with_empty = |count: usize| {
        collection().find(format!("{}{}X", "-".repeat(count), &"OX".repeat(32)[count..]).parse().unwrap())
    };
    assert_eq!([20, 21].map(|count| with_empty(count).is_ending), [true, false]);
    assert!(matches!(state::Attempt::new(with_empty(21)).job().0, Some(Job::Compare { rival: None, .. })));
}

#[test]
fn a_puzzle_of_one_move_is_explained_afterwards_and_outlasts_a_reload() {
    let all = collection();
    for theme in [STARTER, "quiet"] {
        let puzzle = all.of_theme(theme)[0];
        let mut attempt = state::Attempt::new(puzzle.clone());
        assert_eq!(attempt.sentences(), [puzzle.task()]);
        attempt.apply(state::Action::Input(reversi_board::table::Input::Choose(puzzle.line[0])));
        let again = state::Attempt::from_place(attempt.place(), &all);
        assert_eq!((again.outcome(), again.sentences().pop()), (Some(true), puzzle.explanation()));
    }
}

#[test]
fn a_puzzle_whose_answer_has_just_been_seen_cannot_count_as_solved() {
    let (fresh, mut progress) = (state::Attempt::new(attempt(PUZZLE).puzzle), Progress::default());
    progress.try_puzzle(fresh.puzzle.id(), 800, false);
    assert_eq!(fresh.clone().knowing(&progress).outcome(), Some(false));
    (1..5).for_each(|id| progress.try_puzzle(id, 800, true));
    assert_eq!(fresh.knowing(&progress).outcome(), None);
}

#[test]
fn the_daily_puzzle_has_6_to_10_empty_squares() {
    let collection = collection();
    let empties = (0..250).map(|day| collection.daily(day).unwrap().position.empty_squares().len());
    assert_eq!(empties.collect::<std::collections::BTreeSet<_>>(), (6..=10).collect());
}
