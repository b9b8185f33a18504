use fastrand::Rng;
use reversi_board::game::GameId;
use reversi_engine::Color;

use super::{
    Store,
    archive::{Value, digest, index, memory::at_once},
    game_key,
    tests::Memory,
};
use crate::model::{
    meeting::{
        Act, LastWord,
        tests::{ANN, BOB, at_one_device, key},
    },
    overview::{LATEST, Overview},
    people::{Person, Secret},
};

const NOW: u64 = 2_000_000_000;

fn add_game(store: &Store, rng: &mut Rng) {
    let loser = if rng.bool() { Color::Black } else { Color::White };
    let mut duel = at_one_device().after(loser, &Act::Say(LastWord::Resigned)).unwrap();
    (duel.id, duel.meeting.terms.rated) = (GameId(rng.u64(..)), rng.bool());
    store.save_duel(&duel, rng.u64(..300));
}

/// A swept device whose digest has been kept from the start.
fn with_games(count: usize, rng: &mut Rng) -> Memory {
    let local = Memory::default();
    let store = Store::on(&local);
    at_once(store.overview());
    (0..count).for_each(|_| add_game(&store, rng));
    at_once(store.sweep(NOW)).unwrap();
    local
}

/// The overview of a new tab that finds no index, and so has only the digest to go by.
#[track_caller]
fn assert_digest_is_true(local: &Memory) {
    let (games, before) = (at_once(Store::on(local).all_games()), local.archive.records.borrow().clone());
    local.archive.records.borrow_mut().retain(|key, _| !key.starts_with(index::PREFIX));
    let (found, true_one) = (at_once(Store::on(local).overview()), Overview::of(&games));
    assert!(!local.archive.records.replace(before).contains_key(&index::key(0)), "all games were read");
    let standings = |overview: &Overview| {
        let ratings = overview.ratings(&Store::on(local).local_players());
        [ANN, BOB].map(|player| ratings.history(player).map(|one| (one.steps.last().copied(), one.wins, one.losses)))
    };
    assert_eq!((&found.kinds, standings(&found)), (&true_one.kinds, standings(&true_one)));
    let later: Vec<_> = games.iter().filter(|game| Some(game.recency()) > found.horizon).cloned().collect();
    assert_eq!(found.latest, later);
}

#[test]
fn the_digest_follows_every_change_of_a_long_career_before_and_after_its_sweep() {
    let mut rng = Rng::with_seed(1);
    let local = with_games(2 * LATEST + 200, &mut rng);
    for round in 0..12 {
        let store = Store::on(&local);
        let games = at_once(store.all_games());
        for _ in 0..8 {
            let game = &games[rng.usize(..games.len())];
            at_once(store.fetch_games(&[game.id])).unwrap();
            match rng.u8(..3) {
                0 => store.delete(game.id),
                1 => store.set_star(game.id, !game.facts.star),
                _ => add_game(&store, &mut rng),
            }
        }
        if round % 2 == 0 {
            at_once(store.sweep(NOW)).unwrap();
        }
        assert_digest_is_true(&local);
    }
}

#[test]
fn early_rated_games_are_read_only_when_the_players_of_the_device_have_changed() {
    let local = with_games(2 * LATEST + 200, &mut Rng::with_seed(4));
    let store = Store::on(&local);
    assert_eq!(at_once(store.overview()).decisions.len(), LATEST);
    store.save_person(ANN, &Person::new(&key(ANN), "Ann", Some(Secret::Open("ab".into()))));
    assert!(at_once(store.overview()).decisions.len() > LATEST);
    assert_digest_is_true(&local);
}

#[test]
fn the_latest_500_games_are_kept_apart() {
    for (count, has_horizon) in [(500, false), (501, true)] {
        let overview = at_once(Store::on(&with_games(count, &mut Rng::with_seed(2))).overview());
        assert_eq!((overview.latest.len(), overview.horizon.is_some()), (500, has_horizon));
    }
}

#[test]
fn a_digest_that_is_missing_unreadable_or_without_a_game_is_made_again() {
    let (_, empty) = digest::write(Some(Overview::default()), &[]).remove(0);
    for damage in [None, Some(Value::Bytes(vec![1, 200])), empty] {
        let local = with_games(5, &mut Rng::with_seed(3));
        local.archive.records.borrow_mut().remove(digest::HEAD);
        local.archive.records.borrow_mut().extend(damage.map(|value| (digest::HEAD.into(), value)));
        let store = Store::on(&local);
        let id = at_once(store.all_games())[0].id;
        at_once(store.fetch_games(&[id])).unwrap();
        store.set_star(id, true);
        at_once(store.sweep(NOW)).unwrap();
        assert!(store.working(&game_key(id)).is_none());
        assert_eq!(at_once(store.overview()).kinds.values().sum::<usize>(), 5);
        assert_digest_is_true(&local);
    }
}
