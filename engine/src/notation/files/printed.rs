//! The positions that other programs print, turned into the text of one of ours.

use super::{
    fen, grid,
    parsing::{first_line, place_of, placed_lines, require_size},
    sheet::is_rule,
};
use crate::{
    notation::{ParseError, find_link, position},
    record::{Header, Tag},
    rules::Color,
};

/// No position that stands on one line starts further into it, in bytes.
const HEAD: usize = 400;

/// `[8 cells side]`, as GGS writes a board, and its length to the end of the line.
fn bracketed(text: &str) -> Option<(Result<String, ParseError>, usize)> {
    let head = &text[..text.floor_char_boundary(HEAD)];
    let (inside, _) = head[first_line(head).find('[')? + 1..].split_once(']')?;
    let cells = inside.trim_start().trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = first_line(&text[place_of(inside, text) + inside.len() + 1..]);
    let position = require_size(inside).map(|()| format!("{cells} {rest}"));
    let is_board = cells.chars().filter(|&letter| position::is_cell(letter)).count() > 16;
    (is_board && position::starts_with_row(cells)).then(|| (position, place_of(rest, text) + rest.len()))
}

/// A position that follows a label on its line, as in `setboard ---…`.
fn after_label(line: &str) -> Option<&str> {
    let head = &line[..line.floor_char_boundary(HEAD)];
    let mut words = head.split([' ', '\t', ':', '"']);
    let cells = words.find(|word| word.len() >= 64 && position::find(word).is_some())?;
    (position::find(head).is_none() && find_link(line).is_none()).then(|| &line[place_of(cells, line)..])
}

/// The position that starts in the first line of a text and is no grid, and its length to the end of its last line.
fn inline(text: &str) -> Option<(Result<String, ParseError>, usize)> {
    let line = first_line(text);
    let own_line = || fen::find(line).or_else(|| after_label(line).map(|rest| Ok(rest.into())));
    bracketed(text).or_else(|| Some((own_line()?, line.len())))
}

/// The length of the position that starts in the first line of a text.
pub fn length(text: &str) -> Option<usize> {
    // A message of GGS tells of the last move and the clocks first, inside the same frame.
    let framed = placed_lines(text).skip(1).take(100).take_while(|(_, line)| line.starts_with('|'));
    let mut starts =
        [0].into_iter().chain(text.starts_with("/os:").then_some(framed).into_iter().flatten().map(|(place, _)| place));
    starts.find_map(|start| Some(start + grid::read(&text[start..])?.length)).or_else(|| Some(inline(text)?.1))
}

/// The letter of the side that these lines say is to move: `O to move`, `Black's turn`, or Zebra's `(*)`.
fn side_in<'a>(lines: impl Iterator<Item = &'a str>) -> Option<char> {
    let text = lines.collect::<Vec<_>>().join("\n").to_ascii_lowercase();
    let side = |word: &str| match word {
        "*" | "x" | "b" | "black" => Some('X'),
        "o" | "w" | "white" => Some('O'),
        _ => None,
    };
    let before = |phrase| side(text.split_once(phrase)?.0.rsplit([' ', '\t', '\n', '|']).next()?);
    let mut marked = text.split('(').skip(1).filter_map(|rest| side(rest.split_once(')')?.0));
    let said = [" to move", " to play", "'s turn"].into_iter().find_map(before);
    // With both sides marked, it is a legend. When the game is over, either will do.
    said.or_else(|| marked.next().filter(|_| marked.next().is_none())).or(text.contains("game over").then_some('X'))
}

/// Whether a line below a program's board is of its search or its clocks. The moves there have not been played.
fn is_report(line: &str) -> bool {
    let has_time = line.as_bytes().windows(3).any(|time| matches!(time, [b'0'..=b'9', b':', b'0'..=b'9']));
    has_time || line.contains('|') || ["PV", "-->"].iter().any(|sign| line.trim_start().starts_with(sign))
}

fn from_grid(grid: grid::Grid, text: &str, header: &mut Header) -> Result<String, ParseError> {
    [Color::Black, Color::White].into_iter().for_each(|side| header.set(Tag::of(side), grid.name(side)));
    let below = text[grid.length..].lines().filter(|line| grid::columns(line).is_none() && !is_rule(line));
    // GGS names the side inside the frame, below the rows.
    let framed = below.clone().filter(|line| line.trim_start().starts_with('|')).take(3);
    let side = side_in(grid.rows.iter().copied().chain(framed));
    let below = below.filter(|line| side.is_none() || !is_report(line));
    Ok(below.fold(grid.cells? + &String::from_iter(side), |text, line| text + "\n" + line))
}

/// A text from its position on, with that written as we do. Any names beside it go into the header.
pub fn rewritten(text: &str, header: &mut Header) -> Option<Result<String, ParseError>> {
    placed_lines(text).take(100).map(|(place, _)| &text[place..]).find_map(|text| match grid::read(text) {
        Some(grid) => Some(from_grid(grid, text, header)),
        None => inline(text).map(|(position, length)| Ok(position? + &text[length..])),
    })
}

/// A text whose position is followed by a semicolon and the moves played, as Edax saves a game, or by a comment after
/// `%`, as in Zebra's scripts; without that sign or comment. In OBF, scores follow the semicolon.
pub fn unpunctuated(text: &str) -> Option<String> {
    let text = position::find(text)?;
    let (board, rest) = text.split_at(text.find([';', '%'])?);
    let (line, after) = rest[1..].split_at(first_line(&rest[1..]).len());
    if rest.starts_with('%') {
        return Some([board, after].concat());
    }
    let names = line.split([' ', '\t', ',', '.']).filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
    let names: Vec<_> = names.collect();
    let first = names.first().filter(|first| position::starts_with_move(first))?;
    let is_moves = first.len() > 3 || names.iter().all(|name| name.len() == 2 || name.eq_ignore_ascii_case("pass"));
    (is_moves && !line.contains([':', ';', '+', '='])).then(|| [board, " ", line, after].concat())
}
