//! Where a game of PGN ends, which may be at the start of one in any other format.

use super::{TAGS, is_result, read, tag, without_skipped_lines};
use crate::{
    notation::{
        files::{
            bounds, json,
            parsing::{first_line, placed_lines},
            properties,
        },
        transcript::count_squares,
    },
    record::Header,
    rules::Color,
};

/// The length of the comment at the front of a text. A brace that is not closed before the next one opens is none,
/// so that a damaged game does not swallow those after it.
pub fn comment_length(text: &str) -> Option<usize> {
    let mut rest = &text[1..];
    loop {
        let here = &rest[rest.find(['[', '{', '}'])?..];
        match here.as_bytes()[0] {
            b'{' => return None,
            b'}' => return Some(text.len() - here.len() + 1),
            _ => rest = tag(here).map_or(&here[1..], |(.., after)| after),
        }
    }
}

fn has_squares(text: &str) -> bool {
    count_squares(&text.to_ascii_lowercase()) > 0
}

/// Whether a tag starts another game: it comes after moves or a result, or is one that a game has once. Edax writes
/// the date twice in a row.
fn starts_game(name: &str, known: &[&str], moves: &str) -> bool {
    let is_same = |other: &&str| other.eq_ignore_ascii_case(name);
    let is_single = TAGS.iter().map(|(_, name)| name).chain(&["Result"]).any(is_same);
    let is_second_date =
        is_same(&"Date") && known.last().is_some_and(is_same) && known.iter().filter(|name| is_same(name)).count() == 1;
    has_squares(moves)
        || moves.split_whitespace().any(is_result)
        || (is_single && !is_second_date && known.iter().any(is_same))
}

/// Where the moves start, and the moves up to the next game that has a syntax, with spaces for their comments and
/// variations.
fn main_line(text: &str) -> (usize, String) {
    let (mut start, mut moves, mut names, mut depth) = (0, String::new(), Vec::new(), 0_usize);
    while let here = &text[start + moves.len()..]
        && let Some(first) = here.chars().next()
    {
        let (length, is_aside) = match first {
            '[' if let Some((name, _, after)) = tag(here) => {
                if !names.is_empty() && starts_game(name, &names, &moves) {
                    break;
                }
                names.push(name);
                (start, moves, depth) = (text.len() - after.len(), String::new(), 0);
                continue;
            }
            '{' if let Some(length) = comment_length(here) => (length, true),
            '{' if json::opens(here) => break,
            '(' if properties::opens(here) => break,
            '(' | ')' => {
                depth = if first == '(' { depth + 1 } else { depth.saturating_sub(1) };
                (1, true)
            }
            ';' => (first_line(here).len(), true),
            '%' if text[..start + moves.len()].ends_with('\n') => (first_line(here).len(), true),
            _ => {
                let rest = &here[first.len_utf8()..];
                (first.len_utf8() + rest.find(['[', '{', '(', ')', ';', '%']).unwrap_or(rest.len()), depth > 0)
            }
        };
        if is_aside { moves.extend(std::iter::repeat_n(' ', length)) } else { moves += &here[..length] }
    }
    (start, moves)
}

/// Whether a line goes on with numbered moves: `9. b6 c6`, or `c6 10. c1`.
fn goes_on(line: &str) -> bool {
    let mut words = line.split_whitespace().peekable();
    words.next_if(|word| word.len() == 2 && has_squares(word));
    let number = words.next().and_then(|word| word.split_once('.')?.0.parse::<u8>().ok());
    number.is_some_and(|number| number > 1) && has_squares(line)
}

/// Where the line of the result ends, and any comment after that. `main` is the main line of the `moves`.
fn end_of_result(moves: &str, main: &str) -> Option<usize> {
    let (place, line) =
        placed_lines(main).find(|(_, line)| line.split_whitespace().next_back().is_some_and(is_result))?;
    let rest = moves[place + line.len()..main.len()].trim_start();
    let comment = Some(rest).filter(|rest| rest.starts_with('{')).and_then(comment_length);
    Some(comment.map_or(place + line.len(), |length| main.len() - rest.len() + length))
}

/// The length of the game whose first tag is at the front of a text.
pub fn length(text: &str) -> usize {
    let (start, mut moves) = main_line(text);
    let is_bad = |end: usize| read(&text[..start + end], &mut Header::default(), Some(Color::Black)).is_err();

    if let Some(end) = end_of_result(&text[start..], &moves) {
        let rest = without_skipped_lines(&text[start + end..start + moves.len()]);
        let is_apart = !rest.trim().is_empty() && (!bounds::strays(&rest).is_empty() || is_bad(moves.len()));
        // What looks like a result may be the last cell in a row of a board, which is then found below.
        if is_apart && bounds::starts(&moves).0.first().is_none_or(|&board| board >= end) {
            moves.truncate(end);
        }
    }

    // Without a result, only what follows tells that the game has ended.
    let first = placed_lines(&moves).find(|(_, line)| has_squares(line)).map(|(place, _)| place);
    let is_own = |place, line: &str| goes_on(line) || (Some(place) == first && super::is_numbered(line));
    if placed_lines(&moves).all(|(place, line)| line.trim().is_empty() || is_own(place, line)) {
        return start + moves.len();
    }
    let (sure, likely) = bounds::starts(&moves);
    let end = sure.first().copied().unwrap_or(moves.len());
    let is_next = |&place: &usize| {
        first.is_some_and(|first| first < place) && place < end && !goes_on(first_line(&moves[place..]))
    };
    start + likely.into_iter().find(is_next).filter(|_| is_bad(end)).unwrap_or(end)
}
