use reversi_board::game::{Game, GameId, Players};
use reversi_engine::{Color, Level, internal::record::record_of};

use super::state::*;
use crate::{
    model::{
        meeting::{
            Act, LastWord,
            tests::{ANN, BOB, at_one_device},
        },
        overview::Overview,
        ratings::Step,
        viewer::{Against, Outcome, Viewer},
    },
    storage::{Store, tests::empty_store},
};

/// The earliest first: a win and a loss against level 1, and Ann's rated loss, rated draw and friendly win against Bob.
fn store() -> Store {
    let store = empty_store();
    for (id, human) in [(1, Color::Black), (2, Color::White)] {
        let players = Players::Computer { human, level: Level::new(1).unwrap() };
        store.save(&Game::new(GameId(id), players, record_of("e6f4e3f6g5d6e7f5c5".parse().unwrap())), id).unwrap();
    }
    for (id, side, word) in
        [(3, Color::Black, LastWord::Left), (4, Color::White, LastWord::Drew), (5, Color::White, LastWord::Resigned)]
    {
        let mut duel =
            at_one_device().after(Color::Black, &Act::OfferDraw).unwrap().after(side, &Act::Say(word)).unwrap();
        (duel.id, duel.meeting.terms.rated) = (GameId(id), id < 5);
        store.save_duel(&duel, id);
    }
    store
}

#[test]
fn only_a_decided_rated_game_between_people_moves_ratings() {
    let ratings = store().ratings();
    assert_eq!(
        [ANN, BOB].map(|player| ratings.history(player).unwrap().steps.clone()),
        [1184, 1216].map(|rating| [Step { number: 1, at: 3, rating }])
    );
}

#[test]
fn each_player_sees_their_own_games_from_their_own_side() {
    let entries = store().working_summaries(|_| true);
    let viewer = |player| Viewer { player, only_own: player.is_some(), first: Some(ANN), locals: vec![ANN, BOB] };
    let outcomes = |viewer: Viewer| {
        entries
            .iter()
            .rev()
            .filter(|summary| viewer.sees(summary))
            .map(|summary| viewer.outcome(summary))
            .collect::<Vec<_>>()
    };
    use Outcome::*;
    assert_eq!(outcomes(viewer(Some(ANN))), [Win, Loss, Loss, Draw, Win]);
    assert_eq!(outcomes(viewer(Some(BOB))), [Win, Draw, Loss]);
    assert_eq!(outcomes(viewer(None)), [Win, Loss, Decided, Draw, Decided]);
    assert_eq!(viewer(Some(ANN)).against_levels(&Overview::of(&entries)), [((false, 1), [1, 0, 1])].into());

    let passing = |filter: Filter| {
        entries
            .iter()
            .filter(|summary| filter.test(&viewer(Some(ANN)))(summary))
            .map(|summary| summary.id.0)
            .collect::<Vec<_>>()
    };
    assert_eq!(passing(Filter { outcome: Loss, ..Filter::default() }), [3, 2]);
    assert_eq!(passing(Filter { outcome: Win, against: Against::Computer, ..Filter::default() }), [1]);
    assert_eq!(passing(Filter { name: " бОб".into(), ..Filter::default() }), [5, 4, 3]);
}

#[test]
fn a_live_game_cannot_be_deleted_until_the_opponent_has_heard_of_its_end() {
    let mut summary = (*store().working_summaries(|_| true)[0]).clone();
    let viewer = Viewer { locals: vec![BOB], ..Viewer::default() };
    assert!(!viewer.is_bound_by(&summary, 9));
    summary.facts.meeting.as_mut().unwrap().via = crate::model::meeting::Via::Live;
    assert!(viewer.is_bound_by(&summary, 9) && !Viewer::default().is_bound_by(&summary, 9));
    let month = summary.updated + 30 * 86_400;
    assert_eq!([month - 1, month].map(|now| viewer.is_bound_by(&summary, now)), [true, false]);
    summary.facts.meeting.as_mut().unwrap().side_states[0].seen = 2;
    assert!(!viewer.is_bound_by(&summary, 9));
}

#[test]
fn a_page_is_listed_from_the_overview_for_as_long_as_that_can_fill_it() {
    let (all, viewer) = (store().working_summaries(|_| true), Viewer::default());
    let mut overview = Overview::of(&all);
    overview.horizon = overview.latest.drain(3..).next().map(|game| game.recency());
    let listed = |filter: &Filter, all| Listing::new(&overview, all, filter, &viewer);

    let plain = listed(&Filter::default(), None);
    assert_eq!((plain.total, plain.fills(3), plain.fills(4)), (Some(5), true, false));
    let computer = Filter { against: Against::Computer, ..Filter::default() };
    assert_eq!(listed(&computer, None), Listing { games: vec![], total: Some(2) });
    assert_eq!(listed(&computer, Some(&all)), Listing { games: all[3..].into(), total: Some(2) });
    let named = Filter { name: "боб".into(), ..Filter::default() };
    assert_eq!([None, Some(&all[..])].map(|all| listed(&named, all).total), [None, Some(3)]);
}
