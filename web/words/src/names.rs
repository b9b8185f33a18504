//! Finding a name however it is typed.

/// The browser has the tables already.
#[cfg(target_family = "wasm")]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKD").into()
}

#[cfg(not(target_family = "wasm"))]
fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(text).collect()
}

/// Its words in lower case and without accents, so that "levy" finds "Lévy". A comma or a hyphen parts words.
pub fn folded(text: &str) -> String {
    let apart = if text.is_ascii() { text.to_ascii_lowercase() } else { decomposed(text).to_lowercase() };
    let mut plain = String::with_capacity(apart.len());
    for letter in apart.chars() {
        match letter {
            '\u{300}'..='\u{36f}' => {}
            '’' | 'ʼ' => plain.push('\''),
            ',' | '-' => plain.push(' '),
            // Unicode does not take these for letters with an accent.
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            'ς' => plain.push('σ'),
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            _ => plain.push(letter),
        }
    }
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The same for every way to write one person's name, whichever part comes first.
pub fn identity(name: &str) -> String {
    let name = folded(name);
    let mut words: Vec<_> = name.split(' ').collect();
    words.sort_unstable();
    words.join(" ")
}

/// Whether a text has all the words that are sought, in any order. Both are [`folded`].
pub fn has_words(text: &str, sought: &str) -> bool {
    sought.split(' ').all(|word| text.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_order_do_not_matter() {
        for (name, typed) in [
            ("Lévy-Abégnoli Thierry", "thierry LEVY"),
            ("Søren Łukasz Groß", "gross soren luk"),
            ("Ｔａｍｅｎｏｒｉ", "tame"),
            ("Мар’яна", "МАР'Я"),
            ("Anna", " "),
        ] {
            assert!(has_words(&folded(name), &folded(typed)), "{typed}");
        }
        assert!(!has_words(&folded("Tastet Marc"), &folded("tastet serge")));
        assert_eq!(identity("TASTET, Marc"), identity(" marc  Tastet"));
    }
}
