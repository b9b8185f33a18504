//! Tells the titles and remarks around a game from its moves.

use crate::notation::transcript::normalised;

/// So many squares without a word between them are moves, whatever else their line says.
const LIST: usize = 3;

/// The names of the squares in a text, without spaces.
pub fn squares(text: &str) -> String {
    let text = normalised(text);
    let names = text.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    names.flatten().map(|&byte| char::from(byte)).collect()
}

/// Each letter of a text, as whether a digit follows it. The names of the sides are part of a list of moves.
fn letters(text: &str) -> Vec<bool> {
    let text = normalised(text).replace("black", " ").replace("white", " ");
    let pairs = text.chars().zip(text.chars().skip(1).chain([' ']));
    pairs.filter(|(letter, _)| letter.is_alphabetic()).map(|(_, next)| next.is_ascii_digit()).collect()
}

/// The most moves, or words shaped like one, that follow one another in a text.
pub fn longest_run(text: &str) -> usize {
    letters(text).split(|is_move| !is_move).map(<[_]>::len).max().unwrap_or(0)
}

/// Whether a text has two letters in a row that belong to no move.
pub fn has_word(text: &str) -> bool {
    letters(text).windows(2).any(|pair| pair == [false; 2])
}

/// Whether a text holds a list of moves, right or wrong.
pub fn lists_moves(text: &str) -> bool {
    squares(text).len() >= 4 && longest_run(text) >= if has_word(text) { LIST } else { 2 }
}

/// Whether all that looks like a move in a line is only mentioned in passing.
pub fn is_talk(line: &str) -> bool {
    longest_run(line) == 0 || (has_word(line) && !lists_moves(line))
}

/// The lines of talk at the top of a text, and the rest.
pub fn split_title(text: &str) -> (&str, &str) {
    text.split_at(text.split_inclusive('\n').take(100).take_while(|line| is_talk(line)).map(str::len).sum())
}

/// The first line of words after the last square of a text.
pub fn last_words(text: &str) -> String {
    let text = normalised(text);
    let last = text.as_bytes().windows(2).rposition(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']));
    let rest = last.map_or("", |place| &text[place + 2..]);
    rest.lines().find(|line| line.contains(char::is_alphabetic)).unwrap_or_default().into()
}

/// Whether nothing but talk follows the moves of this transcript in a text.
pub fn ends_in_talk(text: &str, transcript: &str) -> bool {
    let text = normalised(text);
    let mut names = (0..transcript.len()).step_by(2).map(|place| &transcript[place..][..2]);
    let rest = names.try_fold(&text[..], |rest, name| Some(rest.split_once(name)?.1));
    rest.is_some_and(|rest| {
        !rest.starts_with(|letter: char| letter.is_ascii_alphanumeric()) && rest.lines().all(is_talk)
    })
}
