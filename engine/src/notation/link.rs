//! Links: `#moves=f5d6c3[&at=2][&rules=classic][&from=<64 cells><X|O>][&dealt=8][&end=agreed][&study=…]`.

use percent_encoding::percent_decode_str;

use super::{Document, ParseError, Written, study, transcript::count_squares};
use crate::{
    record::{Ending, Header, Record},
    rules::{RuleSet, UnknownRules},
};

/// The fragment, without its `#`, that shows what this record shows.
pub fn write_link<P: Written>(record: &Record<P>) -> String {
    let mut link = format!("moves={}", record.transcript());
    if record.cursor() < record.played() {
        link += &format!("&at={}", record.cursor());
    }
    if record.start().rule_set() != RuleSet::Standard {
        link += &format!("&rules={}", record.start().rule_set());
    }
    if P::implied_start(record) != Some(*record.start()) {
        link += &format!("&from={}", record.start().to_string().replace(' ', ""));
    }
    if record.dealt() > 0 {
        link += &format!("&dealt={}", record.dealt());
    }
    if let Some(ending) = record.ending().filter(|&ending| ending != Ending::PlayedOut) {
        link += &format!("&end={}", ending.word());
    }
    link
}

/// A link that also carries variations, notes and names, if there are any variations or notes. `None` if they are
/// too large for a link.
pub fn write_study_link<P: Written>(document: &Document<P>) -> Option<String> {
    if document.record.tree().is_annotated() { document.link() } else { Some(write_link(&document.record)) }
}

impl<P: Written> Document<P> {
    /// The link that carries all of it. `None` if it is too large for one.
    pub fn link(&self) -> Option<String> {
        if !self.record.tree().is_annotated() && self.header == Header::default() {
            return Some(write_link(&self.record));
        }
        let (mut main, shown) = (self.record.main(), &self.record);
        main.look_at(main.played());
        let at = if shown.cursor() < shown.played() { format!("&at={}", shown.cursor()) } else { String::new() };
        Some(format!("{}{at}&study={}", write_link(&main), study::pack(self)?))
    }
}

/// The first word of a text, whether it ends its line, and what follows it.
fn first_word(text: &str) -> (&str, bool, &str) {
    let text = text.trim_start();
    let word = text.split_whitespace().next().unwrap_or_default();
    let rest = &text[word.len()..];
    (word, rest.bytes().find(|byte| !b" \t".contains(byte)).is_none_or(|byte| b"\r\n".contains(&byte)), rest)
}

fn unpunctuated(word: &str) -> &str {
    let word = word.split(['"', '<', '>', ')', ']']).next().unwrap_or_default();
    word.trim_end_matches(|letter: char| !letter.is_alphanumeric() && letter != '=')
}

/// The parameters of the first game link in a text, rid of what chat apps do to links: percent-encoding the whole,
/// taking in the punctuation after it, and breaking its moves over lines.
pub fn find_link(mut text: &str) -> Option<String> {
    let (mut link, mut may_go_on) = loop {
        let (word, _, rest) = first_word(text);
        text = Some(rest).filter(|_| !word.is_empty())?;
        let word = if word.contains('=') { word.into() } else { percent_decode_str(word).decode_utf8_lossy() };
        let mut fragment = word.rsplit('#').next()?;
        if fragment.starts_with('/') {
            fragment = &fragment[fragment.bytes().position(|byte| byte == b'?').map_or(0, |place| place + 1)..];
        }
        let parameters = unpunctuated(fragment);
        let link = parameters.replace("&amp;", "&");
        if link.split('&').any(|pair| pair.starts_with("moves=") || pair.starts_with("from=")) {
            let ends_in_moves = link.rsplit('&').next()?.starts_with("moves=");
            break (link, ends_in_moves && parameters.len() == fragment.len());
        }
    };
    // The rest of the link's own line belongs to it only if that is nothing but moves.
    let (line, rest) = text.split_at(text.bytes().position(|byte| byte == b'\n').unwrap_or(text.len()));
    let spaced: String = unpunctuated(line).split_whitespace().collect();
    may_go_on &= 2 * count_squares(&spaced.to_ascii_lowercase()) == spaced.len();
    if may_go_on {
        (link, text) = (link + &spaced, rest);
    }
    while may_go_on {
        let (word, ends_line, rest) = first_word(text);
        let more = unpunctuated(word);
        // A break may fall between the letter and the digit of a square.
        let half = usize::from(link.as_bytes().last()?.is_ascii_alphabetic());
        let mut moves = link[link.len() - half..].to_owned() + more.split('&').next()?;
        moves.make_ascii_lowercase();
        let has_keys = moves.len() < half + more.len();
        let is_enough = moves.len() >= 4 || (moves.len() == 2 && (ends_line || has_keys));
        let is_squares =
            count_squares(&moves) == moves.len() / 2 && moves.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if !(is_enough && is_squares) {
            break;
        }
        link += more;
        (text, may_go_on) = (rest, ends_line && moves.len() == half + word.len());
    }
    Some(link)
}

fn value<'a>(parameters: &'a str, name: &str) -> Option<std::borrow::Cow<'a, str>> {
    form_urlencoded::parse(parameters.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value)
}

/// The rules that a link names, if it does.
pub fn link_rules(parameters: &str) -> Result<Option<RuleSet>, UnknownRules> {
    value(parameters, "rules").map(|name| name.parse()).transpose()
}

fn look_at<P: Written>(record: &mut Record<P>, parameters: &str) {
    record.look_at(value(parameters, "at").and_then(|at| at.parse().ok()).unwrap_or(usize::MAX));
}

/// Reads what [`find_link`] found, without its study, by these rules unless it names others. Unknown keys are
/// ignored, and so is an `at` that is not a number.
pub fn read_record<P: Written>(parameters: &str, rules: RuleSet) -> Result<Record<P>, ParseError> {
    let rules = link_rules(parameters)?.unwrap_or(rules);
    let usual = P::start_of(rules).ok_or(ParseError::OtherGame)?;
    let start = value(parameters, "from").map(|text| P::read_start(&text, rules)).transpose()?;
    let start = start.or((rules != RuleSet::Standard).then_some(usual));
    let mut record = P::read_moves(&value(parameters, "moves").unwrap_or_default(), start)?;
    record.deal(value(parameters, "dealt").and_then(|moves| moves.parse().ok()).unwrap_or(0));
    if let Some(word) = value(parameters, "end") {
        record.declare(Ending::from_word(&word.to_ascii_lowercase()).ok_or(ParseError::BadEnding)?);
    }
    look_at(&mut record, parameters);
    Ok(record)
}

/// [`read_document`] for a game on squares.
pub fn read_link(parameters: &str) -> Result<Document, ParseError> {
    read_document(parameters, RuleSet::Standard)
}

/// As [`read_record`], with the link's study.
pub fn read_document<P: Written>(parameters: &str, rules: RuleSet) -> Result<Document<P>, ParseError> {
    let mut record = read_record::<P>(parameters, rules)?;
    let Some(packed) = value(parameters, "study") else { return Ok(record.into()) };
    record.look_at(usize::MAX);
    let mut document = study::unpack(&packed, record)?;
    look_at(&mut document.record, parameters);
    Ok(document)
}
