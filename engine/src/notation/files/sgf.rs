//! The Smart Game Format, game 2, with variations, comments and marks.

use super::{
    date,
    ending::{from_lead, from_sentence, lettered_loss},
    extras,
    facts::{self, Facts},
    parsing::{Reading, require_size},
    properties::{self, Dialect, Token, side_letter},
};
use crate::{
    notation::{MoveFault, ParseError, ParsePositionError, reader::Reader, transcript},
    record::{Ending, Header, LONGEST_LABEL, Mark, NodeId, Note, ROOT, Record, Tag},
    rules::{Color, Position, Square},
};

/// The shapes that a board shows as labels.
const SHAPES: [(&str, &str); 3] = [("TR", "△"), ("SQ", "□"), ("SL", "■")];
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

/// Fills in the header, and gives the other facts of the whole game and its result.
fn read_facts(text: &str, header: &mut Header) -> (Facts, Option<Ending>) {
    let (mut facts, mut ending, mut has_moves) = (Facts::default(), None, false);
    let mut is_first_node = true;
    for (index, (token, starts_node)) in properties::tokens_in_nodes(text, Dialect::Sgf).enumerate() {
        is_first_node &= index < 2 || !starts_node;
        let Token::Property(name, value) = token else { continue };
        match &name {
            b"B " | b"W " => has_moves = true,
            b"GM" if value.trim() != "2" => facts.require(Err(ParseError::OtherGame)),
            b"SZ" => facts.require(require_size(value)),
            b"RE" => ending = result(value).or_else(|| from_sentence(value)),
            _ => facts.read(&name, value, header),
        }
        match TAGS.iter().find(|(_, own)| own.as_bytes() == name) {
            Some(&(tag, _)) => header.set(tag, &unescape(value)),
            None if is_first_node || !has_moves => extras::read(Dialect::Sgf, &name, &unescape(value), header),
            None => {}
        }
    }
    (facts, ending)
}

pub fn read(text: &str, header: &mut Header, side: Option<Color>) -> Reading {
    let (mut facts, ending) = read_facts(text, header);
    let start = facts.start(|| setup(text, side))?;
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
    facts.conclude(header, reader.finish(), start, ending)
}

fn annotate(reader: &mut Reader, name: [u8; 2], value: &str) {
    let Some(note) = reader.note() else { return };
    let marked = |mark: Mark| points(value).into_iter().flatten().map(move |square| (square, mark.clone()));
    let (at, rest) = value.split_once(':').map_or((None, ""), |(at, rest)| (point(at), rest));
    // What the board cannot show is said in the comment.
    match (&name, at) {
        (b"C " | b"GC" | b"N ", _) => note.add_comment(&unescape(value)),
        (b"CR", _) => note.marks.extend(marked(Mark::Circle)),
        (b"MA", _) => note.marks.extend(marked(Mark::Cross)),
        (b"LB", Some(at)) => {
            let text = unescape(rest);
            note.marks.extend(Mark::label(&text).map(|label| (at, label)));
            if text.trim().chars().count() > LONGEST_LABEL {
                note.add_comment(&format!("{at}: {text}"));
            }
        }
        (b"AR" | b"LN", Some(from)) => {
            let sign = if &name == b"AR" { '→' } else { '–' };
            point(rest).into_iter().for_each(|to| note.add_comment(&format!("{from}{sign}{to}")));
        }
        _ => {
            let shape = SHAPES.iter().find(|(own, _)| own.as_bytes() == name);
            note.marks.extend(shape.into_iter().flat_map(|&(_, sign)| marked(Mark::Label(sign.into()))));
        }
    }
}

/// `B+R`, `B+T`, `B+F`, `W+12`, or `0` for a draw.
fn result(value: &str) -> Option<Ending> {
    let value = value.trim().to_ascii_lowercase();
    let loss = |how| lettered_loss(how).unwrap_or(Ending::Lost);
    match value.split_once('+').map(|(winner, how)| (winner.trim(), how)) {
        Some(("b" | "black", how)) => Some(from_lead(1.0, loss(how))),
        Some(("w" | "white", how)) => Some(from_lead(-1.0, loss(how))),
        _ => matches!(value.as_str(), "0" | "draw" | "jigo").then_some(Ending::Agreed),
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
        Mark::Label(label) if SHAPES.iter().all(|(_, sign)| sign != label) => {
            Some(format!("{}:{label}", letters(square)))
        }
        _ => None,
    });
    let comment = Some(note.comment().to_owned()).filter(|comment| !comment.is_empty());
    [
        property("CR", shaped(Mark::Circle)),
        property("MA", shaped(Mark::Cross)),
        SHAPES.map(|(name, sign)| property(name, shaped(Mark::Label(sign.into())))).concat(),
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
    for (name, values) in extras::properties(Dialect::Sgf, header) {
        text += &property(name, values.into_iter());
    }
    let result = record.ending().map(|ending| match (ending, record.winner()) {
        (_, None) => "0".into(),
        (Ending::PlayedOut, Some(winner)) => {
            format!("{}+{}", side_letter(winner), record.latest().score(winner) - record.latest().score(!winner))
        }
        (Ending::Resigned(_), Some(winner)) => format!("{}+R", side_letter(winner)),
        (Ending::OutOfTime(_), Some(winner)) => format!("{}+T", side_letter(winner)),
        (Ending::Forfeited(_) | Ending::Left(_), Some(winner)) => format!("{}+F", side_letter(winner)),
        (_, Some(winner)) => format!("{}+", side_letter(winner)),
    });
    let start = record.start();
    let placed = |name, side| property(name, start.discs(side).into_iter().map(letters));
    text += &[property("RE", result.into_iter()), placed("AB", Color::Black), placed("AW", Color::White)].concat();
    text += &facts::write(record, |ending| !matches!(ending, Ending::Left(_)));
    if start.empty_squares().len() == 64 {
        text += "AE[aa:hh]";
    }
    text += &format!("PL[{}]{}\n", side_letter(start.mover), write_note(record.tree().note(ROOT)));
    write_lines(record, ROOT, &mut text);
    text + ")"
}
