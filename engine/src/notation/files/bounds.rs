//! Where each game starts and ends in a text without a syntax of its own.

use std::ops::Range;

use super::{
    lines::{self, OPENING_MOVES},
    parsing::{place_of, played, stretches},
    printed, prose, sheet,
};
use crate::{
    notation::{
        ParseError, find_link, position,
        reader::Reader,
        transcript::{self, Setting},
    },
    record::{Header, Record},
    rules::{Color, Position},
};

/// A line with so many squares is a game of its own, whatever is wrong with it.
const WHOLE_GAME: usize = 45;

/// Among the games of another format, fewer squares in a sentence are a remark.
const STRAY_GAME: usize = 8;

/// So many bytes tell what a line is.
const HEAD: usize = 400;

fn read(text: &str) -> Result<Record<Position>, ParseError> {
    lines::read(text, &mut Header::default(), Some(Color::Black))
}

fn squares_in(text: &str) -> usize {
    prose::squares(text).len() / 2
}

/// Whether a line holds the first moves of a game.
fn opens_a_game(line: &str) -> bool {
    let mut reader = Reader::new(None);
    let played = played(&transcript::feed(&mut reader, line, Setting::Message).and_then(|()| reader.finish()));
    let is_numbered_first = line.trim_start().strip_prefix('1').is_some_and(|rest| rest.starts_with(['.', ')', ' ']));
    played >= OPENING_MOVES || (played > 0 && is_numbered_first) || squares_in(line) >= WHOLE_GAME
}

/// Whether rows that are too few for a board are only lines drawn across the page.
fn are_underlines(rows: &str) -> bool {
    let mut signs = rows.chars().filter(|letter| !letter.is_whitespace());
    signs.next().is_none_or(|first| signs.clone().count() < 8 || signs.all(|sign| sign == first))
}

/// Whether a game is a link, a sheet or an OBF line, which the moves of the next line do not go on with.
fn is_closed(game: &str, next: &str) -> bool {
    match find_link(game) {
        Some(link) => find_link(&[game, next].concat()) == Some(link),
        None => game.contains(';') || sheet::length(game).is_some(),
    }
}

/// Where each link of a line starts, but for one that only repeats the link before it.
fn link_places(line: &str) -> Vec<usize> {
    let mut links: Vec<_> = line.split_whitespace().filter_map(|word| Some((find_link(word)?, word))).collect();
    links.dedup_by(|(link, _), (before, _)| link == before);
    links.into_iter().map(|(_, word)| place_of(word, line)).collect()
}

/// The places at which a board, a sheet or a link starts, and those at which moves from the start do.
pub fn starts(text: &str) -> (Vec<usize>, Vec<usize>) {
    let (mut sure, mut likely, mut place, mut rows) = (Vec::new(), Vec::new(), 0, 0);
    // The last sure start, until moves have followed it.
    let mut open = None;
    while let Some(line) = text[place..].split_inclusive('\n').next() {
        let (rest, head) = (&text[place..], &line[..line.floor_char_boundary(HEAD)]);
        let grid = printed::length(rest).or_else(|| sheet::length(rest));
        if grid.is_none() && position::is_row(head) {
            if rows == 0 {
                sure.push(*open.insert(place));
            }
            rows = (rows + 1) % 8;
        } else if grid.is_some() || !line.trim().is_empty() {
            if rows > 0 && (grid.is_some() || !position::starts_with_row(head)) {
                sure.pop_if(|start| are_underlines(&text[*start..place]));
            }
            rows = 0;
            if grid.is_some() || position::find(head).is_some() {
                sure.push(*open.insert(place));
            } else if let [first, others @ ..] = &link_places(line)[..] {
                // Moves before a link on its line may be another game.
                let has_moves = opens_a_game(&head[..head.len().min(*first)]);
                likely.extend(has_moves.then_some(place));
                sure.push(place + if has_moves { *first } else { 0 });
                sure.extend(others.iter().map(|other| place + other));
                open = sure.last().copied();
            } else if opens_a_game(head)
                || (open.is_some()
                    && prose::lists_moves(head)
                    && open.take().is_some_and(|start| is_closed(&text[start..place], line)))
            {
                likely.push(place);
                open = None;
            }
        }
        place += grid.unwrap_or(line.len());
    }
    sure.pop_if(|start| rows > 0 && are_underlines(&text[*start..]));
    (sure, likely)
}

/// Whether a text reads as one game that has all the moves of these parts of it.
fn is_one_game<'a>(text: &str, parts: impl Iterator<Item = &'a str>) -> bool {
    let Ok(game) = read(text).map(|record| record.transcript()) else { return false };
    let parts: Vec<_> = parts.map(prose::squares).collect();
    parts.concat().len() <= game.len() && parts.iter().all(|moves| game.contains(moves))
}

/// A game without its last line, where that is the title of the next and would be taken for a bad move. A title names
/// a square only if the `first` title of the text does.
fn without_next_title(text: &str, game: Range<usize>, first: &str) -> Range<usize> {
    let whole = &text[game.clone()];
    let Some((moves, last)) = whole.trim_end().rsplit_once('\n') else { return game };
    let is_title = game.end < text.len() && prose::is_talk(last) && (squares_in(last) == 0 || squares_in(first) > 0);
    if is_title && read(whole).is_err() && read(moves).is_ok() { game.start..game.start + moves.len() } else { game }
}

/// A text that reads as one game is one game, however its lines are broken.
pub fn split(text: &str) -> Vec<Range<usize>> {
    let (mut sure, likely) = starts(text);
    let lead = &text[..sure.first().into_iter().chain(likely.first()).min().copied().unwrap_or(0)];
    // More than a title stands above the first game.
    let leads =
        prose::lists_moves(&lead.split_inclusive('\n').filter(|line| !prose::is_talk(line)).collect::<String>());
    if sure.len() + likely.len() + usize::from(leads) > 1 {
        let lines = likely.iter().filter_map(|&place| text[place..].lines().next());
        if sure.len() > 1 || likely.len() > 8 || !is_one_game(text, lines.chain(leads.then_some(lead))) {
            sure.extend(likely);
            sure.sort_unstable();
            if leads || (prose::longest_run(lead) > 1 && squares_in(lead) > 1) {
                sure.insert(0, 0);
            }
            let games = stretches(&sure, text.len()).into_iter();
            let first = lead.trim_end().lines().last().filter(|_| !leads);
            return games
                .map(|game| first.map_or(game.clone(), |first| without_next_title(text, game, first)))
                .collect();
        }
    }
    match read(text) {
        Err(ParseError::NoGame) => Vec::new(),
        _ if text.trim().is_empty() => Vec::new(),
        _ => stretches(&[0], text.len()),
    }
}

/// Whether a text has a board, a sheet, a link, or more moves than a remark would quote.
pub fn holds_game(text: &str) -> bool {
    let is_transcript = || prose::longest_run(text) >= STRAY_GAME || played(&read(text)) >= OPENING_MOVES;
    (squares_in(text) >= STRAY_GAME && is_transcript()) || !starts(text).0.is_empty()
}

/// Whether a line gives moves for their own sake: alone, after a label, or run together as a transcript.
fn gives_moves(line: &str) -> bool {
    let played = |text: &str| played(&transcript::read(text, None, Setting::Bare));
    let is_alone = !prose::has_word(line) && (prose::lists_moves(line) || played(line) > 0);
    let is_labelled = line.rsplit_once(':').is_some_and(|(_, moves)| !prose::has_word(moves) && played(moves) > 1);
    is_alone || is_labelled || line.split_whitespace().any(|word| played(word) > 1)
}

/// The games in a text that lies beside those of another format, where most text is no game.
pub fn strays(text: &str) -> Vec<Range<usize>> {
    // Between most games there is nothing, or only a count or a comma.
    if text.trim().len() < 2 {
        return Vec::new();
    }
    let is_game = |text: &str| holds_game(text) || text.lines().any(gives_moves);
    split(text).into_iter().filter(|game| is_game(&text[game.clone()])).collect()
}
