//! A board as programs print it, with a number before each row.

use super::sheet::is_rule;
use crate::notation::position;

fn row(label: char, line: &str) -> Option<String> {
    let cells = line.trim_start().strip_prefix(label)?.chars().filter(|&letter| letter != '|');
    let cells: String = cells.filter(|letter| !letter.is_whitespace()).take(8).collect();
    position::is_row(&cells).then_some(cells)
}

/// The cells of the board that starts on the first line of a text, and what follows it.
pub fn board(text: &str) -> Option<(String, &str)> {
    let (mut cells, mut rest) = (String::new(), text);
    let mut lines = text.split_inclusive('\n').inspect(|line| rest = &rest[line.len()..]);
    cells += &row('1', lines.next()?)?;
    for label in '2'..='8' {
        cells += &row(label, lines.find(|line| !line.trim().is_empty() && !is_rule(line))?)?;
    }
    Some((cells, rest))
}

/// A text from its board on, without the labels and ruled lines.
pub fn unlabelled(text: &str) -> Option<String> {
    let tails = std::iter::successors(Some(text), |rest| Some(rest.split_once('\n')?.1));
    let (cells, rest) = tails.take(100).find_map(board)?;
    let is_header =
        |line: &str| line.to_ascii_lowercase().matches(char::is_alphabetic).eq("abcdefgh".matches(|_| true));
    Some(rest.lines().filter(|line| !is_header(line) && !is_rule(line)).fold(cells, |text, line| text + "\n" + line))
}
