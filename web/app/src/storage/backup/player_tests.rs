//! Keys, players and settings in a backup.

use reversi_engine::Color;

use super::*;
use crate::{
    model::{
        meeting::{
            Act, LastWord,
            tests::{ANN, BOB, at_one_device, key},
        },
        people::{Identity, Message, Person, Secret},
        preferences::{Audience, Preferences, Theme},
    },
    storage::tests::{Memory, empty_store},
};

const SECRET: &str = "70fec18f05053d9b3ff86f636c7a9cfb381e5d140a522316cab4e3b781e12aa1";
const RELEASED: &str = include_str!("../../../../../tests/released/backup-1.json");

fn add_guest(store: &Store, player: PlayerId, name: &str) {
    store.save_person(player, &Person::new(&key(player), name, Some(Secret::Open(SECRET.into()))));
    store.change_device(|device| (device.first, device.guest) = (Some(player), Some(player)));
}

/// The guest Ann has beaten Bob, who is far away, and has a message from him.
fn anns(local: &Memory) -> Store {
    let store = Store::new(local.clone());
    add_guest(&store, ANN, "Ann");
    store.save_person(BOB, &Person::new(&key(BOB), "Bob", None));
    store.save_duel(&at_one_device().after(Color::White, &Act::Say(LastWord::Resigned)).unwrap(), 1);
    store.change_contact(ANN, BOB, |contact| contact.played = true);
    store.save_message(ANN, BOB, &Message { at: 1, own: false, sealed: "Ag".into(), done: true });
    store
}

fn reversed(text: &str) -> String {
    text.chars().rev().collect()
}

fn with_password(store: &Store) -> String {
    store.backup_with_keys("ncryptsec1file".into(), &reversed)
}

fn dealings(store: &Store) -> (usize, usize) {
    (store.contacts(ANN).len(), store.messages(ANN, BOB, 9).0)
}

#[test]
fn no_open_key_is_written_wherever_it_lies() {
    let (local, lost) = (Memory::default(), reversed(SECRET).replace('1', "9"));
    anns(&local);
    let person = format!(r#"{{"v":3,"value":{{"key":"01","secret":{{"open":"{lost}"}}"#);
    local.texts.borrow_mut().extend([
        ("reversi:aside:1:reversi:person:01".into(), person.clone()),
        ("reversi:aside:2:reversi:person:01".into(), lost[..60].into()),
        ("reversi:aside:1:reversi:session".into(), lost.clone()),
        ("reversi:aside:1:reversi:game:01".into(), format!("a note with {SECRET}")),
        ("reversi:aside:3:reversi:person:01".into(), r#"{"secret":{"locked":"ncryptsec1kept"#.into()),
        ("reversi:person:0909090909090909".into(), format!(r#"{{"v":9,"private":"{lost}"}}"#)),
        ("reversi:unknown".into(), person),
    ]);
    let store = Store::new(local);
    for backup in [store.backup(), with_password(&store)] {
        assert!(!backup.contains(&SECRET[..20]) && !backup.contains(&lost[..20]), "{backup}");
        assert!(
            backup.starts_with(r#"{"reversi-backup":2"#)
                && backup.contains("a note with")
                && backup.contains("ncryptsec1kept")
        );
    }
}

#[test]
fn a_guest_moves_without_their_key_and_gets_it_from_a_later_backup() {
    let (old, new) = (anns(&Memory::default()), empty_store());
    assert_eq!((old.guests_known_by_key(), new.backup_lock(&old.backup())), (vec![ANN], Ok(None)));
    assert_eq!(
        new.restore(&old.backup()),
        Ok(Restored { games: 1, people: 2, keyless: vec![ANN], ..Restored::default() })
    );
    assert_eq!(new.identity(), Some(Identity { player: ANN, secret: None }));
    assert_eq!((new.called("ann").len(), new.ratings().rating(ANN), dealings(&new)), (1, 1216, (0, 0)));

    // A new key that nobody knows yet gives way.
    new.change_person(ANN, |ann| (ann.key, ann.secret) = ("0a".repeat(32), Some(Secret::Open("cd".into()))));
    let backup = with_password(&old);
    assert_eq!(new.backup_lock(&backup), Ok(Some("ncryptsec1file".into())));
    new.restore_with_keys(&backup, &|sealed| Some(reversed(sealed))).unwrap();
    assert_eq!((new.person(ANN), dealings(&new), new.backup_lock(&backup)), (old.person(ANN), (1, 1), Ok(None)));
}

#[test]
fn a_backup_takes_no_key_and_no_password_away() {
    let store = anns(&Memory::default());
    let (plain, sealed) = (store.backup(), with_password(&store));
    assert_eq!(store.restore(&plain), Ok(Restored { known: 1, ..Restored::default() }));
    assert_eq!(store.identity().unwrap().secret.as_deref(), Some(SECRET));
    store.lock(ANN, SECRET, "ncryptsec1ann".into());
    store.restore_with_keys(&sealed, &|sealed| Some(reversed(sealed))).unwrap();
    assert_eq!(
        (store.person(ANN).unwrap().secret, store.identity()),
        (Some(Secret::Locked("ncryptsec1ann".into())), None)
    );
}

#[test]
fn a_removed_profile_comes_back_through_a_backup_from_before_or_after() {
    let store = anns(&Memory::default());
    store.lock(ANN, SECRET, "ncryptsec1ann".into());
    let before = store.backup();
    crate::storage::archive::memory::at_once(store.delete_person(ANN));
    let fresh = empty_store();
    fresh.restore(&store.backup()).unwrap();
    assert_eq!((fresh.called("Ann"), fresh.person(ANN)), (vec![], store.person(ANN)));
    assert!(fresh.sign_in(&Identity { player: ANN, secret: Some(SECRET.into()) }, false));
    assert_eq!((fresh.called("Ann").len(), dealings(&fresh)), (1, (1, 1)));
    store.restore(&before).unwrap();
    assert_eq!(store.called("Ann").len(), 1);
}

#[test]
fn a_player_whose_name_is_taken_keeps_it_and_is_offered() {
    let (old, new, other) = (anns(&Memory::default()), empty_store(), PlayerId(0x0303_0303_0303_0303));
    add_guest(&new, other, "ANN");
    assert_eq!(new.restore(&old.backup()).unwrap().likely, [ANN]);
    assert_eq!((new.person(ANN).unwrap().card.name.as_str(), new.identity().unwrap().player), ("Ann", other));
    assert!(new.sign_in(&new.identity_of(ANN, None).unwrap(), true));
    assert_eq!(new.restore(&old.backup()).unwrap().likely, []);
}

#[test]
fn settings_that_were_chosen_come_back_although_others_were_chosen_here() {
    let (old, new, mut chosen) = (empty_store(), empty_store(), Preferences::default());
    (chosen.theme, chosen.hints.values, chosen.language) = (Theme::Dark, Audience::Both, Some("uk".into()));
    old.save_preferences(&chosen);
    old.change_device(|device| device.refuses_invitations = true);
    let mut here = Preferences { tip: false, theme: Theme::Light, ..Preferences::default() };
    here.hints.legal = Audience::Off;
    new.save_preferences(&here);
    new.restore(&old.backup()).unwrap();
    (chosen.tip, chosen.hints.legal) = (false, Audience::Off);
    assert_eq!((new.preferences(), new.device().refuses_invitations), (chosen, true));
}

#[test]
fn version_1_restores_whole_with_its_open_keys() {
    let store = empty_store();
    assert_eq!(store.restore(RELEASED), Ok(Restored { games: 9, people: 4, ..Restored::default() }));
    let hanna = store.called("Ганна")[0].0;
    assert_eq!(store.identity().unwrap().secret.as_deref(), Some(SECRET));
    assert_eq!((store.contacts(hanna).len(), store.device().first, store.preferences().sound), (1, Some(hanna), false));
    assert!(!store.backup().contains(SECRET) && !store.relays(hanna).online);
}
