use crate::{
    people::*,
    storage::{
        Store, format,
        tests::{Memory, assert_keeps},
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
    let (shelf, ann) = (Memory::default(), Identity { player: PlayerId(1), secret: "ab".into() });
    let (store, other) = (Store::new(shelf.clone()), Store::new(shelf.another_tab()));
    store.save_person(ann.player, &Person::new("01", "Ann", None));
    store.sign_in(&ann, false);
    assert_eq!((store.identity(), other.identity()), (Some(ann.clone()), None));
    store.sign_in(&ann, true);
    assert_eq!(other.identity(), Some(ann.clone()));
    store.sign_in(&ann, false);
    assert_eq!(other.identity(), None);
    store.sign_in(&ann, true);
    assert!(!store.backup().contains("secret"));
    other.sign_out();
    assert_eq!(store.identity(), None);
}
