use super::*;

#[test]
fn a_card_is_plain_text_and_a_small_photo_of_its_own() {
    assert_eq!(clean_name("  Ann\n\u{202e}Lee "), "Ann Lee");
    let card = |name: &str, photo: &str| Card { name: name.into(), photo: photo.into(), ..Card::default() };
    assert!(card("<b>Ігор</b>", "data:image/jpeg;base64,AAAA").is_sound());
    for bad in [card("A\nB", ""), card("", "/a.jpg")] {
        assert!(!bad.is_sound(), "{}", bad.name);
    }
}

#[test]
fn names_words_photos_and_passwords_go_up_to_their_limits() {
    let is_sound = |name, about, photo: usize| {
        let photo = format!("{:A<photo$}", "data:image/jpeg;base64,");
        Card { name: "ї".repeat(name), about: "ї".repeat(about), photo, ..Card::default() }.is_sound()
    };
    assert!(is_sound(30, 300, 12_000));
    assert_eq!([is_sound(31, 300, 12_000), is_sound(30, 301, 12_000), is_sound(30, 300, 12_001)], [false; 3]);
    assert_eq!([30, 31].map(|length| clean_name(&"ї".repeat(length)).chars().count()), [30, 30]);
    let fault = |password, again| password_fault(password, again).err().map(|fault| fault.id);
    assert_eq!(
        [fault("їїїїї", "їїїїї"), fault("їїїї", "їїїї"), fault("їїїїї", "іїїїї")],
        [None, Some("password-short"), Some("password-differs")]
    );
}
