//! The Smart Game Format, game 2, with variations, comments and marks.

use super::{
    date,
    parsing::{ended, lettered_loss, named_rules, require_size, start_under, stated_ending},
    properties::{self, Dialect, Token, side_letter},
};
use crate::{
    notation::{MoveFault, ParseError, ParsePositionError, Written, reader::Reader, transcript},
    record::{Ending, Header, Mark, NodeId, Note, ROOT, Record, RuleSet, Tag},
    rules::{Color, Position, Square},
};

const TAGS: [(Tag, &str); 4] = [(Tag::Black, "PB"), (Tag::White, "PW"), (Tag::Event, "EV"), (Tag::Date, "DT")];

/// A square as two letters, such as `cd`, or by its name.
fn point(value: &str) -> Option<Square> {
    match value.trim().as_bytes() {
        &[column, row] if row.is_ascii_alphabetic() => {
            let [column, row] = [column, row].map(|letter| letter.to_ascii_lowercase().wrapping_sub(b'a'));
            Square::new(column, row)
        }
        _ => value.trim().parse().ok(),
    }
}

/// One square, or the rectangle between two.
fn points(value: &str) -> Option<impl Iterator<Item = Square> + use<>> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let (first, last) = (point(first)?, point(last)?);
    let (columns, rows) = (first.column()..=last.column(), first.row()..=last.row());
    Some(Square::all().filter(move |square| columns.contains(&square.column()) && rows.contains(&square.row())))
}

/// A backslash makes the next character plain, and joins two lines.
fn unescape(value: &str) -> String {
    let (mut plain, mut letters) = (String::new(), value.chars());
    while let Some(letter) = letters.next() {
        plain.extend(if letter == '\\' { letters.next().filter(|&next| next != '\n') } else { Some(letter) });
    }
    plain
}

fn escape(text: &str) -> String {
    text.chars()
        .flat_map(|letter| matches!(letter, '\\' | '[' | ']').then_some('\\').into_iter().chain([letter]))
        .collect()
}

fn mover(name: &[u8; 2]) -> Option<Color> {
    [(b"B ", Color::Black), (b"W ", Color::White)].into_iter().find(|(own, _)| *own == name).map(|(_, side)| side)
}

/// The discs that stand before the first move, if the file places any, and the side that moves first.
fn setup(text: &str, assumed: Option<Color>) -> Result<Option<Position>, ParseError> {
    let (mut discs, mut side) = (None, None);
    for token in properties::tokens(text, Dialect::Sgf) {
        let Token::Property(name, value) = token else { continue };
        match &name {
            b"AB" | b"AW" | b"AE" => {
                let disc = mover(&[name[1], b' ']);
                let squares = points(value).ok_or(ParseError::BadSetup)?;
                squares.for_each(|square| discs.get_or_insert([None; 64])[square.index()] = disc);
            }
            b"PL" => side = Some(if value.trim().starts_with(['W', 'w', '2']) { Color::White } else { Color::Black }),
            b"B " | b"W " => {
                side = side.or(mover(&name));
                break;
            }
            _ => {}
        }
    }
    match (discs, side) {
        (None, Some(Color::White)) => {
            Ok(Some(Position::from_discs(|square| Position::start().disc(square), Color::White)))
        }
        (None, _) => Ok(None),
        (Some(discs), _) => {
            let side = side.or(assumed).ok_or(ParsePositionError::NoSide)?;
            Ok(Some(Position::from_discs(|square| discs[square.index()], side)))
        }
    }
}

pub fn read(text: &str, header: &mut Header, side: Option<Color>) -> Result<Record<Position>, ParseError> {
    let (mut suitable, mut ending) = (Ok(()), None);
    for token in properties::tokens(text, Dialect::Sgf) {
        let Token::Property(name, value) = token else { continue };
        match &name {
            b"GM" if value.trim() != "2" => suitable = Err(ParseError::OtherGame),
            b"SZ" => suitable = suitable.and(require_size(value)),
            b"RE" => ending = result(value),
            _ => TAGS
                .iter()
                .filter(|(_, own)| own.as_bytes() == name)
                .for_each(|&(tag, _)| header.set(tag, &unescape(value))),
        }
    }
    suitable?;

    let rules = properties::value(text, Dialect::Sgf, b"RU").map(named_rules).unwrap_or_default();
    let start = match properties::value(text, Dialect::Sgf, b"XP") {
        Some(position) => Some(Position::read_start(position, rules)?),
        None => start_under(setup(text, side)?, rules),
    };
    let mut reader = Reader::new(start);
    // A node's properties come in any order, so its note waits until its move has been played.
    let mut notes = Vec::new();
    for (token, starts_node) in properties::tokens_in_nodes(text, Dialect::Sgf) {
        if starts_node {
            notes.drain(..).for_each(|(name, value)| annotate(&mut reader, name, value));
        }
        match token {
            Token::Open => reader.open(false)?,
            Token::Close => reader.close(),
            Token::Unclosed(value) => reader.refuse(value, MoveFault::CutShort),
            Token::Property(name, value) => match (&name, mover(&name), point(value)) {
                (_, Some(side), Some(square)) => reader.play(square, Some(side))?,
                (_, Some(_), None) if value.trim().is_empty() || value.trim().eq_ignore_ascii_case("tt") => {
                    reader.pass("pass")
                }
                (_, Some(side), None) => transcript::read_one(&mut reader, value, Some(side))?,
                (b"AB" | b"AW" | b"AE", ..) if reader.has_begun() => reader.refuse(value, MoveFault::Setup),
                _ => notes.push((name, value)),
            },
        }
    }
    if reader.is_in_variation() {
        notes.into_iter().for_each(|(name, value)| annotate(&mut reader, name, value));
        reader.refuse("", MoveFault::CutShort);
    }
    Ok(ended(reader.finish()?, ending))
}

fn annotate(reader: &mut Reader, name: [u8; 2], value: &str) {
    let Some(note) = reader.note() else { return };
    let marked = |mark: Mark| points(value).into_iter().flatten().map(move |square| (square, mark.clone()));
    match &name {
        b"C " | b"GC" => note.add_comment(&unescape(value)),
        b"CR" | b"SQ" | b"TR" => note.marks.extend(marked(Mark::Circle)),
        b"MA" => note.marks.extend(marked(Mark::Cross)),
        b"LB" => {
            note.marks.extend(value.split_once(':').and_then(|(at, text)| point(at).zip(Mark::label(&unescape(text)))))
        }
        _ => {}
    }
}

/// `B+R`, `B+T`, `W+12`, or `0` for a draw.
fn result(value: &str) -> Option<Ending> {
    match value.trim().to_ascii_lowercase().as_bytes() {
        b"0" | b"draw" => Some(Ending::Agreed),
        [winner @ (b'b' | b'w'), b'+', how @ ..] => {
            Some(stated_ending(if *winner == b'b' { 1.0 } else { -1.0 }, lettered_loss(how.first().copied())))
        }
        _ => None,
    }
}

fn letters(square: Square) -> String {
    [square.column(), square.row()].map(|line| char::from(b'a' + line)).iter().collect()
}

/// A property with its values, or nothing if there are none.
fn property(name: &str, values: impl Iterator<Item = String>) -> String {
    let values: String = values.map(|value| format!("[{}]", escape(&value))).collect();
    if values.is_empty() { values } else { format!("{name}{values}") }
}

fn write_note(note: &Note) -> String {
    let shaped = |shape: Mark| note.marks.iter().filter(move |(_, mark)| **mark == shape).map(|(at, _)| letters(at));
    let labels = note.marks.iter().filter_map(|(square, mark)| match mark {
        Mark::Label(label) => Some(format!("{}:{label}", letters(square))),
        _ => None,
    });
    let comment = Some(note.comment().to_owned()).filter(|comment| !comment.is_empty());
    [
        property("CR", shaped(Mark::Circle)),
        property("MA", shaped(Mark::Cross)),
        property("LB", labels),
        property("C", comment.into_iter()),
    ]
    .concat()
}

/// All that follows a node.
fn write_lines(record: &Record<Position>, node: NodeId, text: &mut String) {
    let children = record.tree().children(node);
    for step in children.iter().filter_map(|&child| record.step_to(child)) {
        let (open, close) = if children.len() > 1 { ("\n(", ")") } else { ("", "") };
        let note = write_note(record.tree().note(step.node));
        *text += &format!("{open};{}[{}]{note}", side_letter(step.side), letters(step.mv));
        if step.forces_pass() {
            *text += &format!(";{}[]", side_letter(!step.side));
        }
        write_lines(record, step.node, text);
        *text += close;
    }
}

pub fn write(header: &Header, record: &Record<Position>) -> String {
    let mut text = "(;GM[2]FF[4]CA[UTF-8]SZ[8]".to_owned();
    for (tag, name) in TAGS {
        let value = if tag == Tag::Date { date::write_sgf(header.get(tag)) } else { header.get(tag).into() };
        text += &property(name, Some(value).into_iter().filter(|value| !value.is_empty()));
    }
    let result = record.ending().map(|ending| match (ending, record.winner()) {
        (_, None) => "0".into(),
        (Ending::PlayedOut, Some(winner)) => {
            format!("{}+{}", side_letter(winner), record.latest().score(winner) - record.latest().score(!winner))
        }
        (Ending::Resigned(_), Some(winner)) => format!("{}+R", side_letter(winner)),
        (Ending::OutOfTime(_), Some(winner)) => format!("{}+T", side_letter(winner)),
        (_, Some(winner)) => format!("{}+", side_letter(winner)),
    });
    let start = record.start();
    let placed = |name, side| property(name, start.discs(side).into_iter().map(letters));
    text += &[property("RE", result.into_iter()), placed("AB", Color::Black), placed("AW", Color::White)].concat();
    if start.rules() != RuleSet::Standard {
        text += &format!("RU[{}]", start.rules());
    }
    // SGF has no property for the discs left to each side, so one of our own gives the whole position.
    if start.rules() == RuleSet::Classic && Position::start_of(RuleSet::Classic) != Some(*start) {
        text += &format!("XP[{start}]");
    }
    if start.empty_squares().len() == 64 {
        text += "AE[aa:hh]";
    }
    text += &format!("PL[{}]{}\n", side_letter(start.mover), write_note(record.tree().note(ROOT)));
    write_lines(record, ROOT, &mut text);
    text + ")"
}
