//! Finds the games in JSON, which are Othello Quest's or Egaroucid's.

use serde_json::{Deserializer, Value};

use super::{egaroucid, pieces::Piece, quest};
use crate::notation::ParseError;

/// Whether a text starts with an object.
pub fn opens(text: &str) -> bool {
    let key = text.strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    key.and_then(|key| key.split_once('"')).is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

pub fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let found = object.as_object().and_then(|fields| fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)));
    found.map_or(&Value::Null, |(_, value)| value)
}

/// A field that is a string. Any other is empty.
pub fn text_of<'a>(object: &'a Value, name: &str) -> &'a str {
    field(object, name).as_str().unwrap_or_default()
}

/// The games of the object at `start`, however they are wrapped, or why it is damaged; and where it ends. The text
/// from `gap` to there belongs to nothing. The library limits the depth of nesting.
pub fn games(text: &str, gap: usize, start: usize) -> (Result<Vec<Piece>, ParseError>, usize) {
    let mut values = Deserializer::from_str(&text[start..]).into_iter();
    let fault = match values.next() {
        Some(Ok(value)) if !is_remnant(&value, &text[gap..start]) => {
            let mut games = Vec::new();
            collect(&value, &mut games);
            return (Ok(games), start + values.byte_offset());
        }
        Some(Err(error)) => error.to_string(),
        _ => "the start of a game is missing".into(),
    };
    (Err(ParseError::Json(fault)), end_of_damage(text, start))
}

/// Whether an object is a part of a game, of which the text `before` it is a broken piece too.
fn is_remnant(value: &Value, before: &str) -> bool {
    (field(value, "moves").is_array() || field(value, "m").is_string()) && before.contains("\":")
}

/// A damaged object takes the rest of its line, and the lines below that are indented further.
fn end_of_damage(text: &str, start: usize) -> usize {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let first = text[..start].rfind('\n').map_or(0, |place| place + 1);
    let mut lines = text[first..].split_inclusive('\n');
    let line = lines.next().unwrap_or_default();
    let depth = indent(line);
    let inner = lines.take_while(|next| indent(next) > depth || next.trim().is_empty());
    first + line.len() + inner.map(str::len).sum::<usize>()
}

/// A game is kept as text, which takes far less memory than its value.
fn collect(value: &Value, games: &mut Vec<Piece>) {
    match value {
        _ if quest::is_game(value) => games.push(Piece::Json(quest::read, value.to_string())),
        _ if egaroucid::is_game(value) => games.push(Piece::Json(egaroucid::read, value.to_string())),
        Value::Array(items) => items.iter().for_each(|item| collect(item, games)),
        Value::Object(fields) => fields.values().for_each(|item| collect(item, games)),
        Value::String(text) => games.extend(Piece::quoted(text)),
        _ => {}
    }
}
