//! Portable Game Notation, as Reversi sites and programs have borrowed it from chess.

use std::{borrow::Cow, ops::Range};

use super::{
    date,
    escape::{escape, unescape},
    parsing::{ended, named_rules, require_size, start_under, stated_ending, stretches},
};
use crate::{
    notation::{
        MoveFault, ParseError, position,
        reader::Reader,
        transcript::{self, Setting},
    },
    record::{Ending, Header, Marks, NodeId, Note, ROOT, Record, RuleSet, Tag},
    rules::{Color, Position, Square},
};

const TAGS: [(Tag, &str); 4] =
    [(Tag::Event, "Event"), (Tag::Date, "Date"), (Tag::Black, "Black"), (Tag::White, "White")];
const LINE_WIDTH: usize = 79;

/// The name and value of the tag at the front of a text, and what follows it. Quotes inside a value are often left
/// unescaped, so only a quote before a bracket ends it.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let rest = inside.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    let name = Some(&inside[..inside.len() - rest.len()]).filter(|name| !name.is_empty())?;
    let mut letters = rest.trim_start_matches([' ', '\t']).strip_prefix(['"', '“'])?.chars();
    let mut value = String::new();
    // A limit, so that a long line of opening brackets is not searched to its end from each.
    while value.len() < 1000 {
        match letters.next().filter(|&letter| letter != '\n')? {
            '\\' if letters.as_str().starts_with(['"', '”', '\\']) => value.extend(letters.next()),
            '"' | '”'
                if let Some(rest) = letters.as_str().strip_prefix(" ]").or(letters.as_str().strip_prefix(']')) =>
            {
                return Some((name, value, rest));
            }
            letter => value.push(letter),
        }
    }
    None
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

/// Where the first tag starts.
pub fn find(text: &str) -> Option<usize> {
    tag_places(&without_skipped_lines(text)).first().copied()
}

/// Whether a text starts as the moves of a PGN file do, copied without its tags.
pub fn is_numbered(text: &str) -> bool {
    text.trim_start().starts_with("1.")
}

/// A game starts at a tag that comes after moves, or that the game before has had already.
pub fn split(text: &str) -> Vec<Range<usize>> {
    let text = &*without_skipped_lines(text);
    let (mut starts, mut names, mut at) = (Vec::new(), Vec::<&str>::new(), 0);
    for place in tag_places(text) {
        let Some((name, _, rest)) = tag(&text[place..]) else { break };
        let follows_moves = transcript::count_squares(&text[at..place].to_ascii_lowercase()) > 0;
        if starts.is_empty() || follows_moves || names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            starts.push(place);
            names.clear();
        }
        if TAGS.iter().any(|(_, known)| known.eq_ignore_ascii_case(name)) {
            names.push(name);
        }
        at = text.len() - rest.len();
    }
    stretches(&starts, text.len())
}

pub fn read(text: &str, header: &mut Header, side: Option<Color>) -> Result<Record<Position>, ParseError> {
    let text = &*without_skipped_lines(text);
    let (mut suitable, mut lead, mut loss, mut moves) = (Ok(()), None, read_loss(""), text);
    let (mut fen, mut rules) = (None, RuleSet::Standard);
    for (name, value, rest) in tag_places(text).into_iter().filter_map(|place| tag(&text[place..])) {
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        if let Some(&(tag, _)) = TAGS.iter().find(|(_, known)| is(known)) {
            header.set(tag, if tag == Tag::Date { date::read_pgn(&value) } else { &value });
        } else if is("FEN") || is("Position") {
            fen = Some(value);
        } else if is("Variant") {
            rules = named_rules(&value);
        } else if is("Size") || is("BoardSize") {
            suitable = require_size(&value).and(suitable);
        } else if is("Result") {
            lead = read_lead(&value);
        } else if is("Termination") {
            loss = read_loss(&value);
        }
        moves = rest;
    }
    suitable?;
    let start = start_under(fen.map(|fen| read_fen(&fen, side, rules)).transpose()?, rules);
    let lead = lead.or_else(|| closing_lead(moves));
    Ok(ended(read_moves(moves, start)?, lead.map(|lead| stated_ending(lead, loss))))
}

fn read_loss(termination: &str) -> fn(Color) -> Ending {
    match termination.to_ascii_lowercase() {
        words if words.contains("resign") => Ending::Resigned,
        words if words.contains("time forfeit") => Ending::OutOfTime,
        _ => Ending::Lost,
    }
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
pub fn closing_lead(moves: &str) -> Option<f64> {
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
    // With a colon, it may be the time of day.
    after.filter(|&word| word == "*" || (!word.contains(':') && read_lead(word).is_some())).last().and_then(read_lead)
}

/// Moves with comments in braces or after a semicolon, and variations in brackets.
pub fn read_moves(mut text: &str, start: Option<Position>) -> Result<Record<Position>, ParseError> {
    let mut reader = Reader::new(start);
    while let Some(place) = text.find(['{', ';', '(', ')']) {
        transcript::feed(&mut reader, &text[..place], Setting::Message)?;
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
    transcript::feed(&mut reader, text, Setting::Message)?;
    if reader.is_in_variation() {
        reader.refuse("", MoveFault::CutShort);
    }
    reader.finish()
}

/// Line breaks only wrap the file. `[%marks …]` is ours; commands of other programs, such as clocks, are dropped.
fn read_comment(comment: &str, note: &mut Note) {
    let comment = comment.replace('\n', " ");
    let mut pieces = comment.split("[%");
    let mut prose = pieces.next().unwrap_or_default().to_owned();
    for (command, rest) in pieces.map(|piece| piece.split_once(']').unwrap_or(("", piece))) {
        if let Some(marks) = command.strip_prefix("marks ").and_then(|marks| Marks::parse(&unescape(marks)).ok()) {
            note.marks.extend(marks.iter().map(|(square, mark)| (square, mark.clone())));
        }
        prose += rest;
    }
    note.add_comment(&unescape(&prose));
}

/// Rows from 8 to 1, with `p` for Black, `P` for White and digits for empty squares, as Edax writes them; or any board.
fn read_fen(text: &str, side: Option<Color>, rules: RuleSet) -> Result<Position, ParseError> {
    let (rows, rest) = text.trim().split_once(' ').unwrap_or((text, ""));
    if !rows.contains('/') {
        return Ok(position::read_under(text, side, rules)?.0);
    }
    let cells = |letter: char| match (letter, letter.to_digit(10)) {
        (_, Some(empty)) => "-".repeat(empty as usize),
        ('p', _) => "X".into(),
        ('P', _) => "O".into(),
        _ => letter.into(),
    };
    let rows: Vec<String> = rows.rsplit('/').map(|row| row.chars().map(cells).collect()).collect();
    if rows.iter().any(|row| row.len() != 8) {
        return Err(ParseError::BadSetup);
    }
    Ok(position::read(&format!("{} {}", rows.concat(), rest.split(' ').next().unwrap_or_default()), side)?.0)
}

/// FEN has no place for the discs left to each side, so a classic position is written as our own text.
fn write_fen(position: &Position) -> String {
    if position.rules() == RuleSet::Classic {
        return position.to_string();
    }
    let cells = position.cells().replace('X', "p").replace('O', "P");
    let rows: Vec<_> = (0..8).rev().map(|row| &cells[8 * row..][..8]).collect();
    let board = (1..=8).rev().fold(rows.join("/"), |text, run| text.replace(&"-".repeat(run), &run.to_string()));
    format!("{board} {} - - 0 1", if position.mover == Color::Black { 'b' } else { 'w' })
}

fn write_note(note: &Note) -> Option<String> {
    let escaped = |text: &str| escape(text, &['{', '}', '[', ']', '\n']);
    let marks =
        if note.marks.is_empty() { String::new() } else { format!("[%marks {}] ", escaped(&note.marks.to_string())) };
    (!note.is_empty()).then(|| format!("{{{}}}", (marks + &escaped(note.comment())).trim_end()))
}

/// The words of a game. Moves are numbered in pairs, so a pass has a place too.
struct Movetext<'a> {
    record: &'a Record<Position>,
    words: Vec<String>,
    /// Whether something has come between the last move and the next, which then needs its number.
    interrupted: bool,
}

impl Movetext<'_> {
    /// `turns` counts the moves and passes before this one, from Black's first.
    fn turn(&mut self, turns: usize, square: Option<Square>) {
        let name = square.map_or("--".into(), |square| square.to_string());
        self.words.push(match (turns % 2, std::mem::take(&mut self.interrupted)) {
            (0, _) => format!("{}. {name}", turns / 2 + 1),
            (_, true) => format!("{}... {name}", turns / 2 + 1),
            _ => name,
        });
    }

    fn note(&mut self, node: NodeId) {
        if let Some(note) = write_note(self.record.tree().note(node)) {
            self.words.push(note);
            self.interrupted = true;
        }
    }

    /// A move, the variations that replace it, and all that follows it.
    fn line(&mut self, choices: &[NodeId], mut turns: usize) {
        let Some(step) = choices.first().and_then(|&node| self.record.step_to(node)) else { return };
        self.turn(turns, Some(step.mv));
        self.note(step.node);
        for &other in &choices[1..] {
            let first = self.words.len();
            self.interrupted = true;
            self.line(&[other], turns);
            self.words[first].insert(0, '(');
            self.words.last_mut().into_iter().for_each(|last| last.push(')'));
            self.interrupted = true;
        }
        if step.forces_pass() {
            turns += 1;
            self.turn(turns, None);
        }
        self.line(self.record.tree().children(step.node), turns + 1);
    }
}

pub fn write(header: &Header, record: &Record<Position>) -> String {
    let end = record.latest();
    let result = match (record.ending(), record.winner()) {
        (None, _) => "*".into(),
        (Some(Ending::PlayedOut), _) => format!("{}-{}", end.score(Color::Black), end.score(Color::White)),
        (_, Some(winner)) => if winner == Color::Black { "1-0" } else { "0-1" }.into(),
        (_, None) => "1/2-1/2".into(),
    };
    let value = |tag| if tag == Tag::Date { date::write_pgn(header.get(tag)) } else { header.get(tag).into() };
    let mut tags: Vec<(&str, String)> = TAGS.iter().map(|&(tag, name)| (name, value(tag))).collect();
    tags.push(("Result", result.clone()));
    match record.ending() {
        Some(Ending::Resigned(_)) => tags.push(("Termination", "resignation".into())),
        Some(Ending::OutOfTime(_)) => tags.push(("Termination", "time forfeit".into())),
        _ => {}
    }
    let rules = record.start().rules();
    tags.extend((rules != RuleSet::Standard).then(|| ("Variant", rules.to_string())));
    if Position::start_of(rules) != Some(*record.start()) {
        tags.extend([("SetUp", "1".into()), ("FEN", write_fen(record.start()))]);
    }
    let quoted = |value: &str| {
        if value.is_empty() {
            "?".into()
        } else {
            value.replace('\\', "\\\\").replace('"', "\\\"").replace('”', "\\”")
        }
    };
    let mut text: String = tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", quoted(value))).collect();

    let mut moves = Movetext { record, words: Vec::new(), interrupted: true };
    moves.note(ROOT);
    moves.line(record.tree().children(ROOT), usize::from(record.start().mover == Color::White));
    let mut width = LINE_WIDTH;
    for word in moves.words.into_iter().chain([result]) {
        let wraps = width + word.len() >= LINE_WIDTH;
        width = word.len() + if wraps { 0 } else { width + 1 };
        text.extend([if wraps { "\n" } else { " " }, &word]);
    }
    text
}
