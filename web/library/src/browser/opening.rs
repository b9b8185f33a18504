//! From the bytes of a file to its games.

use reversi_engine::{
    ParseError,
    internal::notation::{Archive, Names, NotText, encodings, is_wthor},
};
use web_sys::{TextDecoder, TextDecoderOptions};

pub enum Unopened {
    NotText(NotText),
    UnknownEncoding(String),
    NotEncoded(String),
    Unread(ParseError),
}

fn decode(bytes: &[u8], label: &str) -> Result<String, Unopened> {
    let strict = TextDecoderOptions::new();
    strict.set_fatal(true);
    let decoder = TextDecoder::new_with_label_and_options(label, &strict);
    let text = decoder.map_err(|_| Unopened::UnknownEncoding(label.into()))?.decode_with_u8_array(bytes);
    text.map_err(|_| Unopened::NotEncoded(label.into()))
}

/// With whether it was read in another encoding than Unicode's, which may be the wrong one. `names` are WTHOR's lists of
/// players and of tournaments.
pub fn open(bytes: Vec<u8>, encoding: Option<&str>, names: [&[u8]; 2]) -> Result<(Archive, bool), Unopened> {
    let (archive, is_legacy) = if is_wthor(&bytes) {
        let [players, tournaments] = names.map(|list| decode(list, "windows-1252"));
        (Archive::from_wthor(bytes, Names::new(&players?, &tournaments?)), false)
    } else {
        let parts = encodings(&bytes, encoding).map_err(Unopened::NotText)?;
        let text: String =
            parts.iter().map(|(part, label)| decode(&bytes[part.clone()], label)).collect::<Result<_, _>>()?;
        (Archive::from_decoded(&text), parts.iter().any(|(_, label)| !label.to_lowercase().starts_with("utf")))
    };
    Ok((archive.map_err(Unopened::Unread)?, is_legacy))
}
