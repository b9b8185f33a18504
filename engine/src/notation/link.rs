//! Links: `#moves=f5d6c3[&at=2][&rules=standard][&from=<64 cells><X|O>][&study=…]`.

use percent_encoding::percent_decode_str;

use super::{
    Document, ParseError, has_usual_start, study,
    transcript::{self, Setting},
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
    if !has_usual_start(record) {
        link += &format!("&from={}", record.start().to_string().replace(' ', ""));
    }
    link
}

/// A link that also carries variations, notes and names, if there are any variations or notes. `None` if they are
/// too large for a link.
pub fn write_study_link(document: &Document) -> Option<String> {
    if !document.record.tree().is_annotated() {
        return Some(write_link(&document.record));
    }
    let (mut main, shown) = (document.record.main(), &document.record);
    main.look_at(main.played());
    let at = if shown.cursor() < shown.played() { format!("&at={}", shown.cursor()) } else { String::new() };
    Some(format!("{}{at}&study={}", write_link(&main), study::pack(document)?))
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
pub fn read_link(parameters: &str) -> Result<Document, ParseError> {
    read_link_with(parameters, study::unpack)
}

/// As [`read_link`], with another way to add a study to its game.
pub fn read_link_with(
    parameters: &str,
    add_study: fn(&str, Record<Position>) -> Result<Document, ParseError>,
) -> Result<Document, ParseError> {
    let value =
        |name| form_urlencoded::parse(parameters.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value);
    let RuleSet::Standard = value("rules").map_or(Ok(RuleSet::default()), |name| name.parse())?;
    let start = value("from").map(|text| text.parse()).transpose()?;
    let record = transcript::read(&value("moves").unwrap_or_default(), start, Setting::Bare)?;
    let mut document = match value("study") {
        Some(packed) => add_study(&packed, record)?,
        None => record.into(),
    };
    if let Some(at) = value("at").and_then(|at| at.parse().ok()) {
        document.record.look_at(at);
    }
    Ok(document)
}
