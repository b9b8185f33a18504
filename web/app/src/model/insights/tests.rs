use fastrand::Rng;
use reversi_board::game::{Game, GameId, Players};
use reversi_engine::internal::{
    record::record_of,
    review::{Judgement, Review},
};

use super::*;
use crate::{model::saved::State, storage::tests::empty_store};

const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";

fn played(side: Color, has_won: bool, opening: u8, graded: Option<Graded>) -> Played {
    thread_local!(static GAME: Summary = {
        let store = empty_store();
        store.save(&Game::new(GameId(1), Players::Friends, record_of(SHORTEST.parse().unwrap())), 5).unwrap();
        store.summary(GameId(1)).unwrap()
    });
    let state = if has_won == (side == Color::Black) { State::BlackWon } else { State::WhiteWon };
    let game = Summary { state, opening: Opening::new(opening), ..GAME.with(Clone::clone) };
    Played { game: game.into(), side, graded: graded.map(Rc::new) }
}

fn weaknesses(games: impl Iterator<Item = Played>) -> Vec<Weakness> {
    Insights(games.collect()).findings().into_iter().map(|finding| finding.weakness).collect()
}

#[test]
fn a_review_gives_one_sides_losses_ideas_and_proven_wins() {
    let record = record_of(SHORTEST.parse().unwrap());
    let mut review = Review::new(&record);
    let judged = |loss, idea, exact| Some(Judgement { best: review.line[0], value: 20, loss, exact, idea });
    let mut moves = vec![judged(0, None, false); 9];
    (moves[0], moves[1], moves[2]) =
        (judged(60, Some(1), true), judged(40, Some(9), false), judged(20, Some(2), false));
    assert_eq!(Graded::of(&record, &review, Color::Black), None);
    review.moves = moves;
    let [black, white] = [Color::Black, Color::White].map(|side| Graded::of(&record, &review, side).unwrap());
    assert_eq!((black.lost, black.ideas, black.had_won_ending), ([Some(8), None, None], vec!["corner"], true));
    assert_eq!((white.lost, white.ideas, white.had_won_ending), ([Some(4), None, None], vec!["mobility"], false));
    assert_eq!(Graded::of(&record, &Review { engine: 0, ..review }, Color::Black), None);
}

#[test]
fn nine_games_show_nothing_and_ten_show_a_habit() {
    let graded = Graded {
        lost: [Some(2), Some(5), Some(20)],
        had_won_ending: true,
        ideas: vec!["corner"; 2],
        accuracy: Some(50),
    };
    let games = |count| (0..count).map(|_| played(Color::Black, false, 0, Some(graded.clone())));
    assert_eq!(weaknesses(games(9)), []);
    assert_eq!(
        weaknesses(games(10)),
        [Weakness::ThrownEndings(10, 10), Weakness::Idea("corner", 20), Weakness::Stage(Stage::End, 20)]
    );
    let now_and_then = |cases| {
        let graded = move |is_case| Graded {
            had_won_ending: true,
            ideas: vec!["wedge"; usize::from(is_case)],
            ..Graded::default()
        };
        weaknesses((0..20).map(|index| played(Color::Black, index >= cases, 0, Some(graded(index < cases)))))
    };
    assert_eq!(
        [now_and_then(3), now_and_then(4)],
        [vec![], vec![Weakness::ThrownEndings(4, 20), Weakness::Idea("wedge", 4)]]
    );
}

#[test]
fn a_weak_opening_is_told_from_a_weak_colour() {
    let opening = (0..40).map(|index| played(Color::Black, index >= 10 || index == 0, u8::from(index >= 10), None));
    assert_eq!(weaknesses(opening), [Weakness::Opening(Opening::new(0).unwrap(), Color::Black, [10, 100])]);
    let colour =
        (0..40).map(|index| played([Color::Black, Color::White][index % 2], index % 2 == 0, index as u8 % 4, None));
    assert_eq!(weaknesses(colour), [Weakness::Colour(Color::White, [0, 100])]);
}

#[test]
fn chance_alone_seldom_makes_a_finding() {
    let mut rng = Rng::with_seed(1);
    let mut game = |_| {
        let graded = Graded { lost: [(); 3].map(|()| Some(rng.i32(0..30))), ..Graded::default() };
        played(if rng.bool() { Color::Black } else { Color::White }, rng.bool(), rng.u8(..4), Some(graded))
    };
    let false_alarms = (0..200).filter(|_| !weaknesses((0..100).map(&mut game)).is_empty()).count();
    assert!(false_alarms <= 20, "{false_alarms} of 200");
}

#[test]
fn accuracy_has_at_most_30_points_and_a_game_counts_by_its_own_date() {
    let with = |accuracy| played(Color::Black, true, 0, Some(Graded { accuracy: Some(accuracy), ..Graded::default() }));
    let points = |count: u32| Insights((0..count).map(|index| with(2 * index)).collect()).accuracy();
    assert_eq!((points(30).len(), points(31).len(), points(31)[0]), (30, 16, Point { at: 5, games: 2, accuracy: 59 }));
    let dated = |date: &str| Summary { occasion: [String::new(), date.into()], ..(*with(0).game).clone() }.played_at();
    assert_eq!(["2024.02.29", "March 1970", "Monday"].map(dated), [1_709_208_000, 43_200, 5]);
}
