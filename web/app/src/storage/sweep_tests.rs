use std::collections::BTreeMap;

use reversi_board::game::{Game, GameId, Players};
use reversi_engine::{
    Position,
    internal::{
        record::record_of,
        review::{Judgement, Review},
    },
};

use super::{
    archive::{Value, index, memory::at_once},
    local::LocalStorage,
    tests::Memory,
    *,
};
use crate::model::overview::Overview;
use crate::model::people::{Message, PlayerId};
use crate::model::saved::Summary;

const ID: GameId = GameId(0xabc);
const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";
/// Years after all that is stored here.
const NOW: u64 = 2_000_000_000;

fn game(moves: &str) -> Game {
    Game::new(ID, Players::Friends, record_of(moves.parse().unwrap()))
}

fn noted(mut game: Game, moves: usize, comment: &str) -> Game {
    game.record.look_at(moves);
    game.record.note_mut().set_comment(comment);
    game
}

fn sweep(store: &Store) {
    at_once(store.sweep(NOW)).unwrap();
}

/// The game as a new tab finds it.
fn opened(local: &Memory) -> Option<Game> {
    let store = Store::on(local);
    at_once(store.fetch_games(&[ID])).unwrap();
    store.open(ID)
}

/// It also holds that the overview is that of these games.
fn listed(local: &Memory) -> Vec<Summary> {
    let games = at_once(Store::on(local).all_games());
    assert_eq!(*at_once(Store::on(local).overview()), Overview::of(&games));
    games.iter().map(|summary| (**summary).clone()).collect()
}

fn released() -> Memory {
    let local = Memory::default();
    local.texts.replace(serde_json::from_str(include_str!("../../../../tests/released/storage-3.json")).unwrap());
    local
}

/// The text of each key, wherever it is.
fn everything(local: &Memory) -> BTreeMap<String, String> {
    let archived = local.archive.records.borrow().clone().into_iter();
    archived.filter_map(|(key, value)| Some((key, value.text()?.into()))).chain(local.texts.borrow().clone()).collect()
}

#[test]
fn what_the_release_stored_is_moved_unchanged_wherever_the_sweep_is_cut_off() {
    let (whole, before, games) = (released(), everything(&released()), listed(&released()));
    sweep(&Store::on(&whole));
    let moved: Vec<_> = before.iter().filter(|(key, _)| whole.get(key).is_none()).collect();
    assert!(moved.len() > 4 && games.len() == 9, "{} moved", moved.len());
    assert_eq!((everything(&whole), listed(&whole)), (before.clone(), games.clone()));

    // The transaction is committed, and only some keys have been removed.
    for removed in 0..moved.len() {
        let cut = released();
        sweep(&Store::on(&cut));
        moved[removed..].iter().for_each(|(key, text)| cut.set(key, text).unwrap());
        assert_eq!(listed(&cut), games);
        sweep(&Store::on(&cut));
        assert_eq!((everything(&cut), listed(&cut), &cut.texts), (before.clone(), games.clone(), &whole.texts));
    }
}

#[test]
fn only_what_is_in_play_stays_in_the_working_set() {
    let local = Memory::default();
    let store = Store::on(&local);
    for (id, moves, updated) in [(1, "f5", NOW), (2, "f5", 1), (3, SHORTEST, NOW), (4, SHORTEST, 1)] {
        store.save(&Game { id: GameId(id), ..game(moves) }, updated).unwrap();
    }
    store.make_current(Some(GameId(4)));
    for (at, done) in [(1, true), (2, false)] {
        store.save_message(PlayerId(1), PlayerId(2), &Message { at, own: true, sealed: "x".into(), done });
    }
    sweep(&store);
    assert_eq!(store.working_summaries(|_| true).iter().map(|summary| summary.id.0).collect::<Vec<_>>(), [1, 4]);
    let other = Store::on(&local);
    assert_eq!(other.messages(PlayerId(1), PlayerId(2), 9).0, 1);
    at_once(other.fetch_messages(PlayerId(1), Some(PlayerId(2)))).unwrap();
    assert_eq!(other.messages(PlayerId(1), PlayerId(2), 9).0, 2);
}

#[test]
fn an_archived_game_is_changed_and_deleted_like_any_other() {
    let local = Memory::default();
    let store = Store::on(&local);
    store.save(&noted(game(SHORTEST), 1, "Wrong"), 1).unwrap();
    sweep(&store);
    store.save(&noted(game(SHORTEST), 1, "Right"), 2).unwrap();
    store.set_star(ID, true);
    sweep(&store);
    assert_eq!((opened(&local), listed(&local)[0].facts.star), (Some(noted(game(SHORTEST), 1, "Right")), true));
    store.delete(ID);
    assert_eq!((opened(&local), listed(&local)), (None, vec![]));
    sweep(&store);
    assert_eq!((store.open::<Position>(ID), listed(&local), everything(&local)), (None, vec![], BTreeMap::new()));
}

#[test]
fn a_tab_that_did_not_know_the_archives_version_loses_no_note_and_changes_no_result() {
    let local = Memory::default();
    let (first, blind) = (Store::on(&local), || Store::new(local.clone()));
    first.save(&noted(game(SHORTEST), 1, "First"), 1).unwrap();
    sweep(&first);
    blind().save(&noted(game(&SHORTEST[..8]), 2, "Second"), 1).unwrap();
    sweep(&Store::on(&local));
    let both = noted(noted(game(SHORTEST), 2, "Second"), 1, "First");
    assert_eq!((opened(&local).as_ref(), listed(&local).len()), (Some(&both), 1));

    blind().save(&game("f5d6"), 1).unwrap();
    sweep(&Store::on(&local));
    let originals: Vec<_> = listed(&local).iter().filter_map(|summary| summary.original).collect();
    assert_eq!((opened(&local), originals, local.keys()), (Some(both), vec![ID], vec![]));
}

#[test]
fn a_note_that_is_written_during_a_sweep_is_kept() {
    let local = Memory::default();
    let store = Store::on(&local);
    store.save(&game(SHORTEST), 1).unwrap();
    let writer = store.clone();
    local.archive.after_commit.set(Some(Box::new(move || writer.save(&noted(game(SHORTEST), 9, "Late"), 1).unwrap())));
    for _ in 0..2 {
        sweep(&store);
        assert_eq!(opened(&local), Some(noted(game(SHORTEST), 9, "Late")));
    }
    assert_eq!(local.keys(), [""; 0]);
}

#[test]
fn a_write_that_another_tab_sweeps_away_unseen_is_made_again() {
    let local = Memory::default();
    let store = Store::on(&local);
    store.save(&game(SHORTEST), 1).unwrap();
    let swept = local.get(&game_key(ID));
    store.save(&noted(game(SHORTEST), 9, "Late"), 1).unwrap();
    local.remove(&game_key(ID));
    store.changed_elsewhere(&game_key(ID), [swept, None]);
    assert_eq!(opened(&local), Some(noted(game(SHORTEST), 9, "Late")));
}

#[test]
fn two_tabs_that_play_on_while_storage_is_full_both_keep_their_moves() {
    let local = Memory::default();
    let tabs = [(); 2].map(|()| Store::on(&local));
    tabs[0].save(&game("f5"), NOW).unwrap();
    local.full.set(true);
    tabs[0].save(&game("f5d6c3"), NOW).unwrap();
    tabs[1].save(&game("f5f6"), NOW).unwrap();
    local.full.set(false);
    for tab in &tabs {
        tab.save_preferences(&Default::default());
        sweep(tab);
    }
    let store = Store::on(&local);
    let moves = |summary: &Summary| (summary.original, store.open::<Position>(summary.id).unwrap().record.transcript());
    let moves: BTreeMap<_, _> = listed(&local).iter().map(moves).collect();
    assert_eq!(moves, [(None, "f5d6c3".into()), (Some(ID), "f5f6".into())].into());
    assert!(tabs.iter().all(Store::is_all_saved));
}

#[test]
fn the_index_is_made_again_from_the_games() {
    let (local, games) = (released(), listed(&released()));
    sweep(&Store::on(&local));
    assert_eq!(listed(&local), games);
    let blocks: Vec<_> = games.iter().map(|game| index::key(index::block_of(game.id))).collect();
    for (key, number) in blocks.iter().zip(0..) {
        let mut records = local.archive.records.borrow_mut();
        if number % 2 == 0 {
            records.remove(key)
        } else {
            records.insert(key.clone(), Value::Bytes(vec![1, 200]))
        };
    }
    assert_eq!(listed(&local), games);
}

#[test]
fn without_an_archive_nothing_leaves_and_the_player_is_told() {
    let local = released();
    local.archive.is_unavailable.set(true);
    let store = Store::on(&local);
    assert!(at_once(store.sweep(NOW)).is_err());
    assert_eq!((&local.texts, store.0.trouble.get()), (&released().texts, Some(Trouble::NoArchive)));
    assert_eq!((at_once(store.all_games()).len(), at_once(store.overview()).latest.len()), (9, 9));
}

#[test]
fn a_review_is_a_record_of_its_own_and_a_bad_one_leaves_its_game_whole() {
    let (local, mut reviewed) = (Memory::default(), game(SHORTEST));
    let mut review = Review::new(&reviewed.record);
    review.moves[0] = Some(Judgement { best: "f5".parse().unwrap(), value: 0, loss: 0, exact: false, idea: None });
    reviewed.review = Some(review);
    let store = Store::on(&local);
    store.save(&reviewed, 1).unwrap();
    sweep(&store);
    assert_eq!((opened(&local), local.keys()), (Some(reviewed), vec![]));
    local.set(&review_key(ID), r#"{"v":4,"value":7}"#).unwrap();
    assert_eq!(opened(&local), Some(game(SHORTEST)));
    let old = r#"{"v":2,"rules":"standard","moves":"f5","black":"human","white":"human","started":1,"updated":1,"review":[0,"?"]}"#;
    assert_eq!(format::read_game(ID, old).map(|saved| saved.game), Ok(game("f5")));
}

#[test]
fn a_backup_goes_from_archive_to_archive_wherever_its_restore_is_cut_off() {
    let old = released();
    let store = Store::on(&old);
    sweep(&store);
    let backup = store.backup();
    for lines in 1..=backup.lines().count() {
        let new = Memory::default();
        let first = Store::on(&new).restore(&backup.lines().take(lines).collect::<Vec<_>>().join("\n")).unwrap();
        let second = Store::on(&new).restore(&backup).unwrap();
        assert_eq!((first.games + second.games, second.known, second.copies), (9, first.games, 0));
        assert_eq!(listed(&new), listed(&old));
        assert!(Store::on(&new).working_summaries(|summary| !summary.is_in_play(1)).is_empty());
    }
}

#[test]
fn an_unfinished_game_is_in_play_for_a_day() {
    for (age, stays) in [(86_399, 1), (86_400, 0)] {
        let store = Store::on(&Memory::default());
        store.save(&game("f5"), NOW - age).unwrap();
        sweep(&store);
        assert_eq!(store.working_summaries(|_| true).len(), stays);
    }
}

#[test]
fn a_game_that_a_screen_opens_during_a_job_on_many_stays_at_hand() {
    let local = Memory::default();
    let (store, record) = (Store::on(&local), reversi_engine::internal::record::record_of("f5".parse().unwrap()));
    let [opened, passed] = [1, 2].map(|id| Game::new(GameId(id), Players::Study, record.clone()));
    [&opened, &passed].into_iter().for_each(|game| store.save(game, 1).unwrap());
    at_once(store.sweep(2)).unwrap();
    let store = Store::on(&local);
    at_once(store.in_passing(&[opened.id, passed.id], async || {
        store.in_passing(&[passed.id], async || {}).await;
        assert_eq!(store.open(passed.id), Some(passed.clone()));
        store.fetch_games(&[opened.id]).await.unwrap();
    }));
    assert_eq!([opened.id, passed.id].map(|id| store.open(id)), [Some(opened), None]);
}
