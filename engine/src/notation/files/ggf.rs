//! The Generic Game Format of the GGS server: `(;GM[Othello]BO[8 cells side]B[d3/eval/time];)`.

use super::{
    ending::{from_lead, from_sentence, lettered_loss},
    escape::{escape, unescape},
    extras,
    facts::{self, Facts},
    parsing::{Reading, require_size},
    properties::{self, Dialect, Token, side_letter},
    variant::{is_anti, qualifiers},
};
use crate::{
    notation::{MoveFault, ParseError, position, reader::Reader, transcript},
    record::{Ending, Header, Record, Tag},
    rules::{Color, Position, RuleSet},
};

const TAGS: [(Tag, &str); 4] = [(Tag::Event, "PC"), (Tag::Date, "DT"), (Tag::Black, "PB"), (Tag::White, "PW")];

pub fn read(text: &str, header: &mut Header, side: Option<Color>) -> Reading {
    let (mut facts, mut setup, mut outcome) = (Facts::default(), None, "");
    for token in properties::tokens(text, Dialect::Ggf) {
        let Token::Property(name, value) = token else { continue };
        match &name {
            b"B " | b"W " => continue,
            b"GM" if is_anti(value) => facts.require(Err(ParseError::Anti)),
            b"GM" if !qualifiers(value).is_empty() => facts.require(Err(ParseError::OtherGame)),
            b"TY" => facts.require(require_size(value)),
            b"BO" => setup = Some(value),
            b"RE" => outcome = value,
            _ => {}
        }
        facts.read(&name, value, header);
        match TAGS.iter().find(|(_, own)| own.as_bytes() == name) {
            Some(&(tag, _)) => header.set(tag, &unescape(value)),
            None => extras::read(Dialect::Ggf, &name, &unescape(value), header),
        }
    }
    let has_rules = facts.variant.rules.is_some();
    let start = facts.start(|| setup.map(|value| board(value, side, has_rules)).transpose())?;

    let (mut reader, mut is_closed) = (Reader::new(start), false);
    for token in properties::tokens(text, Dialect::Ggf) {
        match token {
            Token::Property([letter @ (b'B' | b'W'), b' '], value) => {
                let side = if letter == b'B' { Color::Black } else { Color::White };
                transcript::read_one(&mut reader, value.split('/').next().unwrap_or_default(), Some(side))?;
            }
            Token::Close => is_closed = true,
            _ => {}
        }
    }
    if !is_closed {
        reader.refuse("", MoveFault::CutShort);
    }
    let ending = result(outcome, reader.turn()).or_else(|| from_sentence(outcome));
    facts.conclude(header, reader.finish(), start, ending)
}

fn board(value: &str, side: Option<Color>, has_rules: bool) -> Result<Position, ParseError> {
    require_size(value)?;
    let (start, _) =
        position::read(value.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit()), side)?;
    // Only the classic game starts on an empty board.
    Ok(if start.empty_squares().len() == 64 && !has_rules { start.under(RuleSet::Classic) } else { start })
}

/// Black's lead, and after a colon how the game ended: `r` for a resignation, `t` for a loss on time, and `s` for a
/// score that was agreed. Where the lead names no loser, it is the side whose `turn` it was.
fn result(value: &str, turn: Option<Color>) -> Option<Ending> {
    let (lead, how) = value.split_once(':').unwrap_or((value, ""));
    let lead: f64 = lead.trim().replace('−', "-").parse().ok().filter(|lead: &f64| lead.is_finite())?;
    match lettered_loss(how) {
        Some(loss) if lead == 0.0 => turn.map(loss),
        Some(loss) => Some(from_lead(lead, loss)),
        // For a game that is not over, Edax writes -127, and some other programs 0.
        None if lead.abs() > 64.0 || (lead == 0.0 && !how.trim().eq_ignore_ascii_case("s")) => None,
        None => Some(from_lead(lead, Ending::Lost)),
    }
}

fn write_result(record: &Record<Position>) -> String {
    let lead = |loser| if loser == Color::White { "+64.000" } else { "-64.000" };
    let [black, white] = [Color::Black, Color::White].map(|side| record.latest().score(side) as i32);
    match record.ending() {
        None => "?".into(),
        // The boxed rules give a tie to White, as half a disc of komi would.
        Some(Ending::PlayedOut) if black == white && record.winner().is_some() => "-0.500".into(),
        Some(Ending::PlayedOut) => format!("{:+}.000", black - white),
        Some(Ending::Resigned(loser)) => format!("{}:r", lead(loser)),
        Some(Ending::OutOfTime(loser)) => format!("{}:t", lead(loser)),
        Some(Ending::Lost(loser) | Ending::Left(loser) | Ending::Forfeited(loser)) => lead(loser).into(),
        Some(Ending::Agreed) => "+0.000:s".into(),
    }
}

pub fn write(header: &Header, record: &Record<Position>) -> String {
    let property = |name: &str, value: &str| format!("{name}[{}]", escape(value, &['[', ']']));
    let mut text = "(;GM[Othello]".to_owned();
    for (tag, name) in TAGS.into_iter().filter(|&(tag, _)| !header.get(tag).is_empty()) {
        text += &property(name, header.get(tag));
    }
    let extras = extras::properties(Dialect::Ggf, header);
    text.extend(extras.iter().flat_map(|(name, values)| values.iter().map(|value| property(name, value))));
    if extras.iter().all(|&(name, _)| name != "TY") {
        text += "TY[8]";
    }
    text += &property("RE", &write_result(record));
    text += &facts::write(record, |ending| !matches!(ending, Ending::Left(_) | Ending::Forfeited(_)));
    text += &format!("BO[8 {}]", record.start().to_string()[..66].replace('X', "*"));
    for step in record.steps() {
        text += &format!("{}[{}]", side_letter(step.side), step.mv.to_string().to_ascii_uppercase());
        if step.forces_pass() {
            text += &format!("{}[PA]", side_letter(!step.side));
        }
    }
    text + ";)"
}
