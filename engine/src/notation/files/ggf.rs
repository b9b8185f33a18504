//! The Generic Game Format of the GGS server: `(;GM[Othello]BO[8 cells side]B[d3/eval/time];)`.

use super::{
    escape::{escape, unescape},
    parsing::{ended, lettered_loss, require_size, stated_ending},
    properties::{self, Dialect, Token, side_letter},
};
use crate::{
    notation::{MoveFault, ParseError, position, reader::Reader, transcript},
    record::{Ending, Header, Record, Tag},
    rules::{Color, Position},
};

const TAGS: [(Tag, &str); 4] = [(Tag::Event, "PC"), (Tag::Date, "DT"), (Tag::Black, "PB"), (Tag::White, "PW")];

pub fn read(text: &str, header: &mut Header, side: Option<Color>) -> Result<Record<Position>, ParseError> {
    let (mut setup, mut ending) = (Ok(None), None);
    for token in properties::tokens(text, Dialect::Ggf) {
        let Token::Property(name, value) = token else { continue };
        match &name {
            b"GM" if !["othello", "reversi"].iter().any(|game| value.trim().eq_ignore_ascii_case(game)) => {
                setup = Err(ParseError::OtherGame);
            }
            // In a game of type "8a", fewer discs win.
            b"TY" if value.contains(['a', 'A']) => setup = Err(ParseError::OtherGame),
            b"TY" => setup = setup.and_then(|start| require_size(value).map(|()| start)),
            b"BO" => setup = setup.and_then(|_| board(value, side).map(Some)),
            b"RE" => ending = result(value),
            _ => TAGS
                .iter()
                .filter(|(_, own)| own.as_bytes() == name)
                .for_each(|&(tag, _)| header.set(tag, &unescape(value))),
        }
    }

    let (mut reader, mut is_closed) = (Reader::new(setup?), false);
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
    Ok(ended(reader.finish()?, ending))
}

fn board(value: &str, side: Option<Color>) -> Result<Position, ParseError> {
    require_size(value)?;
    let (start, _) =
        position::read(value.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit()), side)?;
    // Only the classic game starts on an empty board.
    Ok(if start.empty_squares().len() == 64 { start.under(crate::RuleSet::Classic) } else { start })
}

/// Black's lead, and after a colon how the game ended: `r` for a resignation, `t` for a loss on time.
fn result(value: &str) -> Option<Ending> {
    let (lead, how) = value.split_once(':').unwrap_or((value, ""));
    let lead: f64 = lead.trim().parse().ok().filter(|lead: &f64| lead.is_finite())?;
    // Some programs write a result of 0 for a game that is not over.
    (lead != 0.0 || !how.is_empty()).then(|| stated_ending(lead, lettered_loss(how.trim().bytes().next())))
}

pub fn write(header: &Header, record: &Record<Position>) -> String {
    let mut text = "(;GM[Othello]".to_owned();
    for (tag, name) in TAGS.into_iter().filter(|&(tag, _)| !header.get(tag).is_empty()) {
        text += &format!("{name}[{}]", escape(header.get(tag), &['[', ']']));
    }
    let lead = |loser| if loser == Color::White { "+64.000" } else { "-64.000" };
    let result = match record.ending() {
        None => "?".into(),
        Some(Ending::PlayedOut) => {
            format!("{:+}.000", record.latest().score(Color::Black) as i32 - record.latest().score(Color::White) as i32)
        }
        Some(Ending::Resigned(loser)) => format!("{}:r", lead(loser)),
        Some(Ending::OutOfTime(loser)) => format!("{}:t", lead(loser)),
        Some(Ending::Lost(loser) | Ending::Left(loser)) => lead(loser).into(),
        Some(Ending::Agreed) => "+0.000:s".into(),
    };
    text += &format!("TY[8]RE[{result}]BO[8 {}]", record.start().to_string()[..66].replace('X', "*"));
    for step in record.steps() {
        text += &format!("{}[{}]", side_letter(step.side), step.mv.to_string().to_ascii_uppercase());
        if step.forces_pass() {
            text += &format!("{}[PA]", side_letter(!step.side));
        }
    }
    text + ";)"
}
