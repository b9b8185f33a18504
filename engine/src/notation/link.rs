//! Links: `#moves=f5d6c3[&at=2][&rules=standard][&from=<64 cells><X|O>]`.

use percent_encoding::percent_decode_str;

use super::{
    ParseError,
    transcript::{self, Setting, start_for},
};
use crate::{
    record::{Record, RuleSet},
    rules::{Position, Square},
};

/// The fragment, without its `#`, that shows what this record shows.
pub fn write_link(record: &Record<Position>) -> String {
    let mut link = format!("moves={}", record.transcript());
    if record.cursor() < record.played() {
        link += &format!("&at={}", record.cursor());
    }
    if *record.start() != record.steps().next().map_or(Position::start(), |step| start_for(step.mv)) {
        link += &format!("&from={}", record.start().to_string().replace(' ', ""));
    }
    link
}

/// The parameters of the first game link in a text, rid of what chat apps do to links: percent-encoding the whole,
/// taking in the punctuation after it, and breaking its moves over two lines.
pub fn find_link(text: &str) -> Option<String> {
    let mut words = text.split_whitespace();
    let mut link = words.find_map(|word| {
        let word = if word.contains('=') { word.into() } else { percent_decode_str(word).decode_utf8_lossy() };
        let parameters = word.rsplit('#').next()?.split(['"', '<', '>', ')', ']']).next()?;
        let parameters = parameters.trim_end_matches(|letter: char| !letter.is_alphanumeric() && letter != '=');
        let parameters = parameters.replace("&amp;", "&");
        let has_game = parameters.split('&').any(|pair| pair.starts_with("moves=") || pair.starts_with("from="));
        has_game.then_some(parameters)
    })?;
    if link.rsplit('&').next()?.starts_with("moves=") {
        let words = words.map(|word| word.trim_end_matches(['.', ',', ')', '>']));
        link.extend(words.take_while(|word| word.get(..2).is_some_and(|name| name.parse::<Square>().is_ok())));
    }
    Some(link)
}

/// Reads what [`find_link`] found. Unknown keys are ignored, and so is an `at` that is not a number.
pub fn read_link(parameters: &str) -> Result<Record<Position>, ParseError> {
    let value =
        |name| form_urlencoded::parse(parameters.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value);
    let RuleSet::Standard = value("rules").map_or(Ok(RuleSet::default()), |name| name.parse())?;
    let start = value("from").map(|text| text.parse()).transpose()?;
    let mut record = transcript::read(&value("moves").unwrap_or_default(), start, Setting::Bare)?.record;
    if let Some(at) = value("at").and_then(|at| at.parse().ok()) {
        record.look_at(at);
    }
    Ok(record)
}
