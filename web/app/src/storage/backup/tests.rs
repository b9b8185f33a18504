use reversi_board::game::{Game, GameId, Origin, Players};
use reversi_engine::{
    Color, Position,
    internal::record::{Ending, Tag, record_of},
};

use super::*;
use crate::{
    model::{
        meeting::{
            Act, LastWord,
            tests::{ANN, BOB, at_one_device, key},
        },
        people::{Person, Secret},
    },
    storage::tests::{Memory, empty_store},
};

fn save(store: &Store, id: u64, moves: &str, comment: &str) {
    let mut game = Game::new(GameId(id), Players::Friends, record_of(moves.parse().unwrap()));
    game.record.look_at(1);
    game.record.note_mut().set_comment(comment);
    store.save(&game, 1).unwrap();
}

fn games(store: &Store) -> Vec<(String, String)> {
    let saved = store
        .working_summaries(|_| true)
        .into_iter()
        .map(|summary| store.saved::<Position>(summary.id).unwrap().game.record);
    let mut games: Vec<_> = saved.map(|record| (record.transcript(), record.note().comment().into())).collect();
    games.sort();
    games
}

#[test]
fn two_devices_merge_to_all_that_either_had_and_a_second_time_adds_nothing() {
    let (phone, laptop) = (empty_store(), empty_store());
    for (id, on_phone, on_laptop) in
        [(1, ("f5", "Mine"), ("f5d6", "")), (2, ("e6f4", ""), ("e6f6", "")), (3, ("c4", "A"), ("c4", "B"))]
    {
        save(&phone, id, on_phone.0, on_phone.1);
        save(&laptop, id, on_laptop.0, on_laptop.1);
    }
    save(&laptop, 4, "d3", "");
    phone.set_star(GameId(1), true);
    phone.change_progress(|progress| progress.finish_lesson("corners"));
    laptop.change_progress(|progress| progress.finish_lesson("edges"));

    assert_eq!(
        phone.restore(&laptop.backup()),
        Ok(Restored { games: 1, known: 3, updated: 2, copies: 1, ..Restored::default() })
    );
    let expected = [("c4", "A\nB"), ("d3", ""), ("e6f4", ""), ("e6f6", ""), ("f5d6", "Mine")];
    assert_eq!(games(&phone), expected.map(|(moves, comment)| (moves.into(), comment.into())));
    assert!(phone.summary(GameId(1)).unwrap().facts.star);
    assert_eq!(phone.progress().lessons, ["corners", "edges"]);

    let before = phone.backup();
    assert_eq!(phone.restore(&laptop.backup()), Ok(Restored { known: 4, ..Restored::default() }));
    assert_eq!(phone.backup(), before);
    laptop.restore(&before).unwrap();
    assert_eq!(games(&laptop).len(), expected.len());
}

#[test]
fn a_rated_game_counts_once_even_if_its_copies_differ() {
    let (phone, laptop) = (empty_store(), empty_store());
    for (store, moves) in [(&phone, "f5d6"), (&laptop, "f5f6")] {
        let duel = at_one_device().with_moves(moves).unwrap();
        store.save_duel(&duel.after(Color::White, &Act::Say(LastWord::Resigned)).unwrap(), 1);
    }
    for backup in [laptop.backup(), phone.backup()] {
        phone.restore(&backup).unwrap();
    }
    assert_eq!([ANN, BOB].map(|player| phone.ratings().rating(player)), [1216, 1184]);
    // The id is the FNV-1a hash of the game's id, moves and ending.
    let copy = phone.open::<Position>(GameId(0x25d1_2fa8_2d05_dafa)).unwrap();
    assert_eq!(
        (copy.players, copy.origin, copy.header.get(Tag::Black)),
        (Players::Study, Origin::CopyOf(GameId(7)), "Ann")
    );
    assert_eq!((copy.record.transcript().as_str(), games(&phone).len()), ("f5f6", 2));
}

#[test]
fn another_devices_player_keeps_their_games_and_their_name() {
    let (phone, laptop) = (empty_store(), empty_store());
    for (store, player) in [(&phone, ANN), (&laptop, BOB)] {
        save(store, player.0, "f5", "");
        store.save_person(player, &Person::new(&key(player), "Sam", Some(Secret::Locked("x".into()))));
        store.change_device(|device| (device.first, device.online) = (Some(player), player == BOB));
    }
    phone.restore(&laptop.backup()).unwrap();
    assert_eq!(phone.people().into_iter().map(|(_, person)| person.card.name).collect::<Vec<_>>(), ["Sam", "Sam"]);
    assert_eq!(
        phone
            .working_summaries(|summary| summary.belongs_to(ANN, Some(ANN)))
            .iter()
            .map(|summary| summary.id.0)
            .collect::<Vec<_>>(),
        [ANN.0]
    );
    assert!(!phone.device().online && !phone.relays(BOB).online);
}

#[test]
fn what_full_storage_refused_is_in_the_backup_and_a_bad_file_changes_nothing() {
    let (local, fresh) = (Memory::default(), empty_store());
    let store = Store::new(local.clone());
    save(&store, 1, "f5", "");
    local.full.set(true);
    save(&store, 2, "e6", "");
    let backup = store.backup();
    for (bad, fault) in [
        (&backup[..20], BadBackup::NotOne),
        ("{}", BadBackup::NotOne),
        (r#"{"reversi-backup":3,"keys":7}"#, BadBackup::Newer),
    ] {
        assert_eq!(fresh.restore(bad), Err(fault));
    }
    assert_eq!(
        empty_store().restore(&backup.replace("f5", "a1")),
        Ok(Restored { games: 1, unreadable: 1, ..Restored::default() })
    );
    assert_eq!(games(&fresh), []);
    fresh.restore(&backup).unwrap();
    assert_eq!(games(&fresh), games(&store));
}

#[test]
fn a_longer_copy_does_not_wipe_out_a_result() {
    let (phone, laptop) = (empty_store(), empty_store());
    save(&laptop, 1, "f5d6c3", "");
    let mut resigned = Game::new(GameId(1), Players::Friends, record_of("f5d6".parse().unwrap()));
    resigned.record.declare(Ending::Resigned(Color::Black));
    phone.save(&resigned, 1).unwrap();
    phone.restore(&laptop.backup()).unwrap();
    assert_eq!((phone.open(resigned.id), games(&phone).len()), (Some(resigned), 2));
}

#[test]
fn a_finished_game_takes_notes_and_nothing_else() {
    let (phone, laptop, finished) = (empty_store(), empty_store(), "e6f4e3f6g5d6e7f5c5");
    save(&phone, 1, finished, "Mine");
    let mut theirs = Game::new(GameId(1), Players::Study, record_of(finished.parse().unwrap()));
    theirs.header.set(Tag::Black, "Eve");
    theirs.record.look_at(1);
    theirs.record.note_mut().set_comment("Theirs");
    theirs.record.explore("f6".parse().unwrap()).unwrap();
    laptop.save(&theirs, 9).unwrap();
    let before = phone.saved::<Position>(GameId(1)).unwrap();
    assert_eq!(phone.restore(&laptop.backup()), Ok(Restored { known: 1, updated: 1, ..Restored::default() }));
    let after = phone.saved::<Position>(GameId(1)).unwrap();
    assert!(before.game.may_become(&after.game) && after.updated == before.updated);
    assert_eq!((after.game.record.note().comment(), after.game.record.tree().lines().len()), ("Mine\nTheirs", 2));
}

#[test]
fn last_words_in_a_backup_do_not_turn_a_win_into_a_draw() {
    let (phone, laptop) = (empty_store(), empty_store());
    let won = at_one_device().after(Color::White, &Act::Say(LastWord::Resigned)).unwrap();
    let mut crossed = won.clone();
    crossed.meeting.side_states[0] = won.meeting.side_states[1];
    phone.save_duel(&won, 1);
    laptop.save_duel(&crossed, 2);
    phone.restore(&laptop.backup()).unwrap();
    assert_eq!(phone.duel(won.id), Some(won));
}

#[test]
fn a_backup_may_have_20_mb() {
    let padded = |length: usize| r#"{"reversi-backup":2}"#.to_owned() + &" ".repeat(length - 20);
    let outcomes = [20_000_000, 20_000_001].map(|length| empty_store().restore(&padded(length)));
    assert_eq!(outcomes, [Ok(Restored::default()), Err(BadBackup::TooLarge)]);
}

#[test]
fn a_key_of_a_later_release_is_kept_and_backed_up_untouched() {
    let (old, new, key, text) = (Memory::default(), Memory::default(), "reversi:drills:1", r#"{"v":5,"value":[7]}"#);
    old.texts.borrow_mut().insert(key.into(), text.into());
    crate::storage::archive::memory::at_once(Store::on(&old).sweep(1)).unwrap();
    Store::on(&new).restore(&Store::on(&old).backup()).unwrap();
    assert_eq!([old, new].map(|local| local.texts.borrow()[key].clone()), [text; 2]);
}
