//! Typing the name of a square, on any keyboard layout.

use web_sys::KeyboardEvent;

use crate::{
    markup::{Markup, tag},
    say,
    stepper::has_modifier,
    words::Words,
};

/// Whether a key writes something, as Tab and Shift do not.
fn writes(key: &str) -> bool {
    key.chars().nth(1).is_none() || matches!(key, "Dead" | "Process" | "Unidentified")
}

/// A key's name in lower case. One that writes no Latin letter or digit is named after its place on the keyboard.
pub fn key_name(key: &str, code: &str) -> String {
    let is_latin = matches!(key.as_bytes(), [sign] if sign.is_ascii_alphanumeric());
    let place = code.strip_prefix("Digit").or(code.strip_prefix("Key").filter(|_| key.len() > 1));
    place.filter(|_| writes(key) && !is_latin).unwrap_or(key).to_ascii_lowercase()
}

/// Whether a name has gone astray after a key. What is typed after a stray key is not the square that was meant, so only
/// a key that begins afresh counts again.
fn strays(was_astray: bool, name: &str, is_known: bool) -> bool {
    match name.as_bytes() {
        b" " => was_astray,
        [b'0'..=b'9'] => was_astray || !is_known,
        _ if is_known => false,
        _ => was_astray || name.chars().nth(1).is_none(),
    }
}

/// What has been typed at a board.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Typing {
    is_astray: bool,
}

impl Typing {
    /// The name of a key that the board should act on. `knows` tells which keys move its focus.
    pub fn take(&mut self, event: &KeyboardEvent, knows: &dyn Fn(&str) -> bool) -> Option<String> {
        let name = Some(key_name(&event.key(), &event.code())).filter(|_| !has_modifier(event))?;
        self.is_astray = strays(self.is_astray, &name, knows(&name));
        (!self.is_astray).then_some(name)
    }

    pub fn notice(self, words: &Words) -> Markup {
        let notice = || tag("p", "astray").set("role", "alert").text(say!(words, "key-astray"));
        self.is_astray.then(notice).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_of_another_script_is_named_after_its_place_and_a_latin_one_after_its_letter() {
        for (key, code, name) in [
            ("с", "KeyC", "c"),
            ("А", "KeyF", "f"),
            ("Process", "KeyD", "d"),
            ("(", "Digit5", "5"),
            ("a", "KeyQ", "a"),
            (".", "KeyE", "."),
            ("5", "Numpad5", "5"),
            ("Backspace", "KeyA", "backspace"),
        ] {
            assert_eq!(key_name(key, code), name);
        }
    }

    #[test]
    fn after_a_stray_key_only_a_letter_or_an_arrow_begins_afresh() {
        let after = |names: &[&str]| {
            names.iter().fold(false, |astray, name| strays(astray, name, ["f", "5", "arrowup"].contains(name)))
        };
        for names in [&["t", "5"][..], &["f", "9"], &["ж", "5", "enter"], &["t", " "]] {
            assert!(after(names), "{names:?}");
        }
        for names in [&["t", "f", "5"][..], &["9", "arrowup"], &["shift", "f", "5", " "]] {
            assert!(!after(names), "{names:?}");
        }
    }
}
