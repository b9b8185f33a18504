use reversi_engine::Color;

use crate::{
    model::{
        meeting::{
            Act, LastWord,
            tests::{ANN, BOB, at_one_device, key},
        },
        people::*,
    },
    storage::{
        Store,
        archive::memory::at_once,
        format,
        tests::{Memory, assert_keeps, empty_store},
    },
};

/// These texts are what version 3 wrote. They must open in every later release.
#[test]
fn version_3_opens_whole() {
    fn reads_back<T: serde::Serialize + serde::de::DeserializeOwned>(value: &str) {
        let text = format!(r#"{{"v":3,"value":{value}}}"#);
        assert_keeps(&format::write_value(&format::read_value::<T>(&text).unwrap()), &text);
    }
    reads_back::<Person>(
        r#"{"key":"01","card":{"name":"Ann","about":"Hi","photo":"","changed":5},"secret":{"locked":"ncryptsec1"}}"#,
    );
    reads_back::<Person>(r#"{"key":"02","card":{"name":"","about":"","photo":"","changed":0},"secret":{"open":"ab"}}"#);
    reads_back::<Device>(
        r#"{"first":"0101010101010101","guest":"0202020202020202","online":true,"site_relays":true,"relays":["wss://a"],"refuses_invitations":true}"#,
    );
    reads_back::<Identity>(r#"{"player":"0101010101010101","secret":"ab"}"#);
    reads_back::<Contact>(r#"{"played":true,"blocked":true,"has_card":5}"#);
    reads_back::<Message>(r#"{"at":5,"own":true,"sealed":"Ag","done":true}"#);
}

#[test]
fn signing_in_lasts_for_the_tab_unless_it_is_to_stay() {
    let (local, ann) = (Memory::default(), Identity { player: PlayerId(1), secret: Some("ab".into()) });
    let (store, other) = (Store::new(local.clone()), Store::new(local.another_tab()));
    store.save_person(ann.player, &Person::new("01", "Ann", Some(Secret::Locked("x".into()))));
    store.sign_in(&ann, false);
    assert_eq!((store.identity(), other.identity()), (Some(ann.clone()), None));
    store.sign_in(&ann, true);
    assert_eq!(other.identity(), Some(ann.clone()));
    store.sign_in(&ann, false);
    assert_eq!(other.identity(), None);
    store.sign_in(&ann, true);
    assert!(!store.backup().contains("session"));
    other.sign_out();
    assert_eq!(store.identity(), None);
}

fn add(store: &Store, player: PlayerId, name: &str, is_profile: bool) -> Identity {
    let secret = if is_profile { Secret::Locked("x".into()) } else { Secret::Open("ab".into()) };
    store.save_person(player, &Person::new(&key(player), name, Some(secret)));
    Identity { player, secret: Some("ab".into()) }
}

fn ann_beats_bob(store: &Store) {
    store.save_duel(&at_one_device().after(Color::White, &Act::Say(LastWord::Resigned)).unwrap(), 1);
}

#[test]
fn a_new_name_is_a_new_player_and_a_known_one_is_its_owner() {
    let store = empty_store();
    let claim = |name| store.claim(name, None).map_err(|fault| fault.id);
    assert_eq!(["Ann", ""].map(claim), [Ok(Claim::New), Ok(Claim::New)]);
    store.sign_in(&add(&store, ANN, "Ann", false), true);
    add(&store, BOB, "Bob", false);
    add(&store, PlayerId(3), "Cat", true);
    store.save_person(PlayerId(4), &Person::new("04", "Dan", None));
    assert_eq!(
        ["aNN", "bob", "Cat", "Dan", ""].map(claim),
        [Ok(Claim::Known(ANN)), Ok(Claim::Known(BOB)), Err("name-of-profile"), Ok(Claim::New), Ok(Claim::New)]
    );
    assert_eq!(
        ["Ann", "Bob", "cat", "Eve", "Ev"].map(|name| store.claim_profile(name).map_err(|fault| fault.id)),
        [Ok(Claim::Known(ANN)), Ok(Claim::Known(BOB)), Err("name-taken"), Ok(Claim::New), Err("name-short")]
    );
    add(&store, PlayerId(5), "Ann", false);
    add(&store, PlayerId(6), "Bob", false);
    assert_eq!(["Ann", "Bob"].map(claim), [Ok(Claim::Known(ANN)), Err("name-of-several")]);
}

#[test]
fn a_guest_without_a_name_takes_one_only_until_they_have_met_someone() {
    let store = empty_store();
    store.sign_in(&add(&store, ANN, "", false), true);
    assert_eq!([store.claim("Ann", None), store.claim("", None)], [Ok(Claim::Nameless(ANN)), Ok(Claim::Known(ANN))]);
    assert_eq!([store.claim("Bob", Some(ANN)), store.claim("", Some(ANN))], [Ok(Claim::New), Ok(Claim::New)]);
    ann_beats_bob(&store);
    assert_eq!([store.claim("Cat", None), store.claim_profile("Ann")], [Ok(Claim::New), Ok(Claim::Nameless(ANN))]);
}

#[test]
fn renaming_needs_a_free_name_and_for_a_profile_three_letters() {
    let store = empty_store();
    add(&store, ANN, "Ann", true);
    add(&store, BOB, "Bob", false);
    let rename = |player, name| store.rename(player, name, 1).err().map(|fault| fault.id);
    assert_eq!(
        [rename(ANN, "bob"), rename(ANN, "Ія"), rename(ANN, "Іра"), rename(BOB, "BOB"), rename(BOB, "B")],
        [Some("name-taken"), Some("name-short"), None, None, None]
    );
    assert_eq!([ANN, BOB].map(|player| store.person(player).unwrap().card.name), ["Іра", "B"]);
}

#[test]
fn a_guest_stays_in_their_tab_until_a_password_is_put_on_their_key() {
    let local = Memory::default();
    let [first, second, new] = [(); 3].map(|()| Store::new(local.another_tab()));
    let (ann, bob) = (add(&first, ANN, "Ann", false), add(&first, BOB, "Bob", false));
    first.change_device(|device| device.guest = Some(ANN));
    first.hold_guest();
    second.sign_in(&bob, true);
    assert_eq!([&first, &second, &new].map(Store::identity), [Some(ann), Some(bob.clone()), Some(bob.clone())]);
    local.texts.borrow_mut().insert("reversi:aside:1:reversi:session".into(), "<ab>".into());
    second.forget();
    second.lock(ANN, "ab", "x".into());
    assert_eq!((first.identity(), &local.texts.borrow()["reversi:aside:1:reversi:session"][..]), (Some(bob), "<>"));
}

#[test]
fn only_a_player_themself_erases_anything_and_no_rating_changes() {
    let local = Memory::default();
    let (store, tab) = (Store::new(local.clone()), Store::new(local.another_tab()));
    let (ann, bob) = (add(&store, ANN, "Ann", true), add(&store, BOB, "Bob", false));
    ann_beats_bob(&store);
    store.change_contact(ANN, BOB, |contact| contact.played = true);
    store.save_message(ANN, BOB, &Message { at: 1, own: false, sealed: "Ag".into(), done: true });
    store.change_relays(ANN, |relays| relays.agree(None, &["wss://a".into()]));
    let (before, ratings) = (store.backup(), store.ratings());
    tab.sign_in(&ann, true);
    store.sign_in(&bob, false);

    at_once(store.delete_person(ANN));
    assert_eq!((store.claim("Ann", None), store.people().len(), tab.identity()), (Ok(Claim::New), 1, None));
    assert!(!store.sign_in(&Identity { secret: None, ..ann }, false) && store.called("Ann").is_empty());
    assert!(store.sign_in(&ann, false));
    assert_eq!(store.backup(), before);

    at_once(store.delete_person(ANN));
    store.attach(local.archive.clone());
    at_once(store.sweep(0)).unwrap();
    assert!(
        !local
            .texts
            .borrow()
            .keys()
            .chain(local.archive.records.borrow().keys())
            .any(|key| key.contains(&ANN.to_string()))
    );
    assert_eq!((ratings.rating(BOB), store.ratings()), (1184, ratings));
}
