//! Portable Game Notation, as Reversi sites and programs have borrowed it from chess.

mod extent;
mod write;

use std::borrow::Cow;

pub use extent::{comment_length, length};
pub use write::write;

use super::{
    date,
    ending::{Loss, from_lead, from_sentence, worded_loss},
    escape::unescape,
    fen,
    parsing::{Reading, concluded_under, played, require_size},
    prose,
    ringo::is_surely_ringo,
    variant::Variant,
};
use crate::{
    notation::{
        self, MoveFault, ParseError, position,
        reader::Reader,
        transcript::{self, Setting},
    },
    record::{Ending, Header, Marks, Note, Tag},
    rules::{Color, Position, RuleSet, Rules, ringo},
};

const TAGS: [(Tag, &str); 4] =
    [(Tag::Event, "Event"), (Tag::Date, "Date"), (Tag::Black, "Black"), (Tag::White, "White")];
/// The tags beside `Variant` that may tell of Anti-Reversi or XOT.
const KINDS: [&str; 6] = ["Rules", "Rule", "Type", "GameType", "Game", "Mode"];

/// The name and value of the tag at the front of a text, and what follows it. Quotes inside a value are often left
/// unescaped, so only a quote before a bracket ends it.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let rest = inside.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    let name = Some(&inside[..inside.len() - rest.len()]).filter(|name| !name.is_empty())?;
    let mut letters = rest.trim_start_matches([' ', '\t']).strip_prefix(['"', '“'])?.chars();
    let (mut value, mut quotes) = (String::new(), 0);
    // A limit, so that a long line of tags that never end is not searched to its end from each.
    while quotes < 16 {
        match letters.next().filter(|&letter| letter != '\n')? {
            '\\' if letters.as_str().starts_with(['"', '“', '”', '\\']) => value.extend(letters.next()),
            '"' | '”'
                if let Some(rest) = letters.as_str().strip_prefix(" ]").or(letters.as_str().strip_prefix(']')) =>
            {
                return Some((name, value, rest));
            }
            letter => {
                quotes += usize::from(matches!(letter, '"' | '“'));
                value.push(letter);
            }
        }
    }
    None
}

/// Whether a text starts with a tag.
pub fn opens(text: &str) -> bool {
    tag(text).is_some()
}

/// A text with spaces for each line that starts with `%`, so that all else keeps its place.
pub fn without_skipped_lines(text: &str) -> Cow<'_, str> {
    if !text.starts_with('%') && !text.contains("\n%") {
        return text.into();
    }
    let mut kept = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let skipped = if line.starts_with('%') { line.trim_end_matches('\n').len() } else { 0 };
        kept.extend(std::iter::repeat_n(' ', skipped));
        kept += &line[skipped..];
    }
    kept.into()
}

/// Where each tag outside a comment starts. A brace that is not closed before the next one opens hides no tags, so
/// that a damaged game does not swallow those after it.
fn tag_places(text: &str) -> Vec<usize> {
    // `open` counts the tags before an open brace.
    let (mut places, mut open, mut rest) = (Vec::new(), None, text);
    while let Some(offset) = rest.find(['[', '{', '}', ';']) {
        let here = &rest[offset..];
        rest = &here[1..];
        match here.as_bytes()[0] {
            b'{' => open = Some(places.len()),
            b'}' => places.truncate(open.take().unwrap_or(places.len())),
            b';' => {
                let ends: &[char] = if open.is_some() { &['\n', '{', '}'] } else { &['\n'] };
                rest = &rest[rest.find(ends).unwrap_or(rest.len())..];
            }
            _ => {
                if let Some((.., after)) = tag(here) {
                    places.push(text.len() - here.len());
                    rest = after;
                }
            }
        }
    }
    places
}

/// Whether a text starts as the moves of a PGN file do, copied without its tags.
pub fn is_numbered(text: &str) -> bool {
    text.trim_start().starts_with("1.")
}

/// What the tags of a game say besides its header.
struct Tags<'a> {
    variant: Variant,
    is_ringo: bool,
    fen: Option<String>,
    ending: Option<Ending>,
    /// The text after them.
    moves: &'a str,
}

pub fn read(text: &str, header: &mut Header, side: Option<Color>) -> Reading {
    let text = without_skipped_lines(text);
    let Tags { variant, is_ringo, fen, ending, moves } = read_tags(&text, header)?;
    if is_ringo {
        return Err(ParseError::OtherGame);
    }
    let given = fen.as_deref().map(|fen| read_fen(fen, side, variant.rules.unwrap_or_default())).transpose();
    let reading = given.and_then(|given| {
        let start = variant.start(given);
        concluded_under(header, read_moves(moves, start), variant.dealt(start), ending)
    });
    let may_be_ringo = variant.rules.is_none() && reading.is_err() && played(&reading) < 2;
    if may_be_ringo && fen.as_deref().map_or_else(|| is_surely_ringo(moves), notation::is_ringo) {
        return Err(ParseError::OtherGame);
    }
    reading
}

/// Black is the attacker.
pub fn read_ringo(text: &str, header: &mut Header) -> Reading<ringo::Position> {
    let text = without_skipped_lines(text);
    let Tags { fen, ending, moves, .. } = read_tags(&text, header)?;
    let start = fen.map(|fen| fen.parse()).transpose()?.unwrap_or_default();
    concluded_under(header, read_ringo_moves(moves, start), 0, ending)
}

fn read_tags<'a>(text: &'a str, header: &mut Header) -> Result<Tags<'a>, ParseError> {
    let (mut suitable, mut variant, mut fen, mut moves) = (Ok(()), Variant::default(), None, text);
    let (mut result, mut termination, mut is_ringo) = (String::new(), String::new(), false);
    for (name, value, rest) in tag_places(text).into_iter().filter_map(|place| tag(&text[place..])) {
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        if is("Date") {
            // Of Edax's two dates, either may be the unknown one.
            date::read_pgn(&value).into_iter().for_each(|date| header.set(Tag::Date, date));
        } else if let Some(&(tag, _)) = TAGS.iter().find(|(_, known)| is(known)) {
            header.set(tag, &value);
        } else if is("FEN") || is("Position") {
            fen = Some(value);
        } else if is("Size") || is("BoardSize") {
            suitable = require_size(&value).and(suitable);
        } else if is("Result") {
            result = value;
        } else if is("Termination") {
            termination = value;
        } else if is("Dealt") {
            variant.dealt = value.trim().parse().ok();
        } else if is("Variant") && value.trim().parse() == Ok(RuleSet::Ringo) {
            is_ringo = true;
        } else if is("Variant") {
            match variant.read(&value) {
                Ok(false) => header.add_extra(name, &value),
                used => suitable = suitable.and(used.map(drop)),
            }
        } else if !is("SetUp") {
            if KINDS.into_iter().any(is) {
                suitable = suitable.and(variant.read_kind(&value).map(drop));
            }
            header.add_extra(name, &value);
        }
        moves = rest;
    }
    suitable?;
    let ending = read_ending(&result, &termination, moves);
    if worded_loss(&termination).is_none() || ending.and_then(Ending::loser).is_none() {
        header.add_extra("Termination", &termination);
    }
    Ok(Tags { variant, is_ringo, fen, ending, moves })
}

/// The ending in a game's `Result` and `Termination`, and in what follows its moves.
pub fn read_ending(result: &str, termination: &str, moves: &str) -> Option<Ending> {
    let score = result.split(|letter: char| letter.is_alphabetic() || letter == '(').next().unwrap_or_default();
    let forfeit: Option<(_, Loss)> = match score.replace([' ', '/', ':'], "").as_str() {
        "+-" | "+--" => Some((1.0, Ending::Forfeited)),
        "-+" | "--+" => Some((-1.0, Ending::Forfeited)),
        _ => None,
    };
    let lead = forfeit.map(|(lead, _)| lead).or_else(|| read_lead(score)).or_else(|| closing_lead(moves));
    let loss = worded_loss(termination).or_else(|| worded_loss(result)).or(forfeit.map(|(_, loss)| loss));
    let stated = from_sentence(termination).or_else(|| from_sentence(result));
    let ending = stated.or(lead.map(|lead| from_lead(lead, loss.unwrap_or(Ending::Lost))))?;
    // A last comment or remark, such as `{White resigns}`, may say how the loser of a bare result lost.
    let last = moves.rsplit_once('{').and_then(|(_, rest)| rest.split_once('}'));
    let last = last.filter(|(_, after)| transcript::count_squares(&after.to_ascii_lowercase()) == 0);
    let remarked =
        last.and_then(|(comment, _)| from_sentence(comment)).or_else(|| from_sentence(&prose::last_words(moves)));
    Some(remarked.filter(|remarked| remarked.loser().map(Ending::Lost) == Some(ending)).unwrap_or(ending))
}

/// With a colon, a word may be the time of day.
fn is_result(word: &str) -> bool {
    word == "*" || (!word.contains(':') && read_lead(word).is_some())
}

/// Black's lead in `34-30`, `1-0` or `1/2-1/2`. Some programs write `0-0` for a game that is not over.
fn read_lead(result: &str) -> Option<f64> {
    let points =
        |text: &str| if matches!(text.trim(), "1/2" | "½") { Some(1) } else { text.trim().parse::<u8>().ok() };
    let (black, white) =
        result.split_once(['-', '–', ':']).and_then(|(black, white)| points(black).zip(points(white)))?;
    (black > 0 || white > 0).then(|| f64::from(black) - f64::from(white))
}

/// Black's lead in the first result after the last move, outside comments and variations.
fn closing_lead(moves: &str) -> Option<f64> {
    let (mut main, mut comment_end, mut depth) = (String::new(), None, 0_usize);
    for letter in moves.chars() {
        match (comment_end, letter) {
            (Some(end), _) => comment_end = Some(end).filter(|&end| end != letter),
            (_, '{') => comment_end = Some('}'),
            (_, ';') => comment_end = Some('\n'),
            (_, '(') => depth += 1,
            (_, ')') => depth = depth.saturating_sub(1),
            _ if depth == 0 => {
                main.push(letter);
                continue;
            }
            _ => {}
        }
        main.push(' ');
    }
    let main = transcript::normalised(&main);
    let after = main.split_whitespace().rev().take_while(|word| transcript::count_squares(word) == 0);
    after.filter(|word| is_result(word)).last().and_then(read_lead)
}

pub fn read_moves(text: &str, start: Option<Position>) -> Reading {
    let mut reader = Reader::new(start);
    read_movetext(&mut reader, text, transcript::feed)?;
    reader.finish()
}

pub fn read_ringo_moves(text: &str, start: ringo::Position) -> Reading<ringo::Position> {
    let mut reader = Reader::at(start);
    read_movetext(&mut reader, text, notation::ringo::feed)?;
    notation::ringo::finish(reader)
}

/// Moves with comments in braces or after a semicolon, and variations in brackets.
fn read_movetext<P: Rules>(
    reader: &mut Reader<P>,
    mut text: &str,
    feed: impl Fn(&mut Reader<P>, &str, Setting) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    while let Some(place) = text.find(['{', ';', '(', ')']) {
        feed(reader, &text[..place], Setting::Message)?;
        let (sign, rest) = text[place..].split_at(1);
        text = rest;
        let comment = match sign {
            "{" => rest.split_once('}').or_else(|| {
                reader.refuse(rest, MoveFault::CutShort);
                Some(("", ""))
            }),
            ";" => rest.split_once('\n').or(Some((rest, ""))),
            "(" => reader.open(true).map(|()| None)?,
            _ => {
                reader.close();
                None
            }
        };
        if let Some((comment, rest)) = comment {
            reader.note().into_iter().for_each(|note| read_comment(comment, note));
            text = rest;
        }
    }
    feed(reader, text, Setting::Message)?;
    if reader.is_in_variation() {
        reader.refuse("", MoveFault::CutShort);
    }
    Ok(())
}

/// Line breaks only wrap the file. `[%marks …]` is ours; commands of other programs, such as clocks, are dropped.
fn read_comment(comment: &str, note: &mut Note) {
    // Edax ends a game that is not over with a win by this score, which is its sign for none.
    if comment.ends_with(" wins -31-95") {
        return;
    }
    let comment = comment.replace('\n', " ");
    let mut pieces = comment.split("[%");
    let mut words = pieces.next().unwrap_or_default().to_owned();
    for (command, rest) in pieces.map(|piece| piece.split_once(']').unwrap_or(("", piece))) {
        if let Some(marks) = command.strip_prefix("marks ").and_then(|marks| Marks::parse(&unescape(marks)).ok()) {
            note.marks.extend(marks.iter().map(|(square, mark)| (square, mark.clone())));
        }
        words += rest;
    }
    note.add_comment(&unescape(&words));
}

/// A FEN as Edax writes it, or any board.
fn read_fen(text: &str, side: Option<Color>, rules: RuleSet) -> Result<Position, ParseError> {
    let text = if text.contains('/') { &fen::expand(text)? } else { text };
    Ok(position::read_under(text, side, rules)?.0)
}
