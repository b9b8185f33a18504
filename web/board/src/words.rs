//! The languages that messages are said in.

use js_sys::{Date, Function};
pub use reversi_words::{Text, Value};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::host::{Host, object};

/// The code of each language, and its name for itself. English is first.
pub const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The first of these language tags that we speak, or else English.
pub fn pick_language(tags: impl IntoIterator<Item = String>) -> &'static str {
    let spoken = |tag: String| {
        let primary = tag.split('-').next()?;
        LANGUAGES.iter().copied().find(|(code, _)| primary.eq_ignore_ascii_case(code))
    };
    tags.into_iter().find_map(spoken).unwrap_or(LANGUAGES[0]).0
}

/// Says a message at once: `say!(words, "level", number = 3)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $($text:tt)*) => {
        $words.say(&$crate::text!($($text)*))
    };
}

/// A margin with its sign, and a true minus.
pub fn signed(discs: i32) -> String {
    match discs {
        0 => "0".into(),
        1.. => format!("+{discs}"),
        _ => format!("−{}", -discs),
    }
}

/// One language, loaded.
#[derive(Clone, PartialEq)]
pub struct Words {
    pub language: &'static str,
    format: Function,
}

impl Words {
    pub async fn load(host: &Host, language: &'static str) -> Result<Self, JsValue> {
        Ok(Self { language, format: host.load_language(language).await?.into() })
    }

    /// A language that the host has loaded already.
    pub fn new(language: &str, format: Function) -> Self {
        Self { language: pick_language([language.into()]), format }
    }

    pub fn say(&self, text: &Text) -> AttrValue {
        let values = object(text.values.iter().map(|(name, value)| {
            let value = match value {
                Value::Number(number) => (*number).into(),
                Value::Word(word) => word.into(),
                Value::Message(text) => self.say(text).as_str().into(),
                Value::Time(seconds) => Date::new(&(*seconds as f64 * 1000.0).into()).into(),
            };
            (*name, value)
        }));
        let said = self.format.call2(&JsValue::NULL, &text.id.into(), &values);
        said.ok().and_then(|said| said.as_string()).map_or(text.id.into(), Into::into)
    }

    /// Several sentences, one after another.
    pub fn say_all(&self, texts: &[Text]) -> String {
        texts.iter().map(|text| self.say(text).to_string()).fold(String::new(), |all, next| {
            // A full-width stop has its own space.
            let gap = if all.is_empty() || all.ends_with(['。', '！', '？']) { "" } else { " " };
            all + gap + &next
        })
    }
}

/// The language of the surrounding page or element.
#[hook]
pub fn use_words() -> Words {
    use_context().expect("the root provides the words")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_we_speak_is_picked() {
        let pick = |tags: &[&str]| pick_language(tags.iter().map(|tag| tag.to_string()));
        assert_eq!(pick(&["de-DE", "uk-UA", "ru"]), "uk");
        assert_eq!(pick(&["RU"]), "ru");
        assert_eq!(pick(&["rue", "fr"]), "en");
    }
}
