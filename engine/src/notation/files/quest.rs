//! The JSON of Othello Quest.

use serde_json::{Deserializer, Value};

use super::parsing::require_size;
use crate::{
    notation::{
        ParseError,
        reader::Reader,
        transcript::{self, Setting},
    },
    record::{Header, Record},
    rules::Position,
};

/// A file with more damaged objects is refused.
const MOST_DAMAGED: usize = 1000;

pub struct QuestGame {
    header: Header,
    size: String,
    /// The moves of a random start, which come before the others.
    dealt: String,
    moves: Vec<String>,
}

/// Where the first object starts.
pub fn find(text: &str) -> Option<usize> {
    let has_key = |rest: &str| {
        let key_ends = rest.trim_start().strip_prefix('"').and_then(|key| key.split_once('"'));
        key_ends.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
    };
    text.match_indices('{').map(|(place, _)| place).find(|&place| has_key(&text[place + 1..]))
}

fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let found = object.as_object().and_then(|fields| fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)));
    found.map_or(&Value::Null, |(_, value)| value)
}

fn text_of(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Every object that has `position.moves`, however it is wrapped, and the fault of each damaged one. The library
/// limits the depth of nesting.
pub fn games(text: &str) -> Result<Vec<Result<QuestGame, ParseError>>, ParseError> {
    let (mut games, mut at, mut damaged) = (Vec::new(), 0, 0);
    while let Some(start) = find(&text[at..]).map(|offset| at + offset) {
        let mut values = Deserializer::from_str(&text[start..]).into_iter();
        let fault = match values.next() {
            Some(Ok(value)) if is_remnant(&value, &text[at..start]) => "the start of a game is missing".into(),
            Some(Ok(value)) => {
                collect(&value, &mut games);
                at = start + values.byte_offset();
                continue;
            }
            Some(Err(error)) => error.to_string(),
            None => break,
        };
        damaged += 1;
        if damaged > MOST_DAMAGED {
            return Err(ParseError::Json(fault));
        }
        games.push(Err(ParseError::Json(fault)));
        at = end_of_damage(text, start);
    }
    if games.iter().any(Result::is_ok) {
        return Ok(games);
    }
    Err(games.into_iter().find_map(Result::err).unwrap_or(ParseError::NoGame))
}

/// Whether an object is a part of a game, of which the text `before` it is a broken piece too.
fn is_remnant(value: &Value, before: &str) -> bool {
    before.contains("\":") && (field(value, "moves").is_array() || field(value, "m").is_string())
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

fn collect(value: &Value, games: &mut Vec<Result<QuestGame, ParseError>>) {
    let position = field(value, "position");
    match (field(position, "moves"), value) {
        (Value::Array(moves), _) => {
            let name = |index: usize| text_of(field(&field(value, "players")[index], "name"));
            let date = text_of(field(value, "created")).split(['T', 't']).next().unwrap_or_default();
            // An entry without a move tells how the game ended.
            let moves = moves.iter().map(|entry| field(entry, "m")).filter(|name| !name.is_null());
            games.push(Ok(QuestGame {
                header: [name(0), name(1), "Othello Quest", date].into_iter().collect(),
                size: field(position, "size").to_string(),
                dealt: text_of(field(position, "startPos")).into(),
                moves: moves.map(|name| name.as_str().map_or_else(|| name.to_string(), Into::into)).collect(),
            }));
        }
        (_, Value::Array(items)) => items.iter().for_each(|item| collect(item, games)),
        (_, Value::Object(fields)) => fields.values().for_each(|item| collect(item, games)),
        _ => {}
    }
}

impl QuestGame {
    pub fn read(&self, header: &mut Header) -> Result<Record<Position>, ParseError> {
        header.clone_from(&self.header);
        require_size(&self.size)?;
        let mut reader = Reader::new(None);
        transcript::feed(&mut reader, &self.dealt, Setting::Bare)?;
        for name in &self.moves {
            transcript::read_one(&mut reader, if name == "-" { "pass" } else { name }, None)?;
        }
        reader.finish()
    }
}
