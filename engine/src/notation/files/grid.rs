//! A board as programs print it: eight numbered rows, which may have text beside them.

use super::{
    parsing::{first_line, place_of},
    sheet,
};
use crate::{
    notation::{ParseError, position},
    rules::Color,
};

/// What a grid says.
pub struct Grid<'a> {
    /// From a1 to h8.
    pub cells: Result<String, ParseError>,
    /// The lines from row 1 to row 8.
    pub rows: Vec<&'a str>,
    /// How many bytes of the text it takes.
    pub length: usize,
}

/// The places of the letters `a` to `h` in a line that names the columns.
pub fn columns(line: &str) -> Option<Vec<usize>> {
    let mut letters = line.chars().enumerate().filter(|(_, letter)| letter.is_alphanumeric());
    ('a'..='h')
        .map(|name| letters.next().filter(|(_, own)| own.eq_ignore_ascii_case(&name)).map(|(at, _)| at))
        .collect()
}

/// What follows the number of a row.
fn after_label(line: &str, label: char) -> Option<&str> {
    let rest = line.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '|').strip_prefix(label)?;
    (!rest.starts_with(|next: char| next.is_ascii_digit())).then_some(rest)
}

/// The cells of a row that has a sign for each, and whether there are words after them.
fn signs(row: &str) -> (String, bool) {
    let mut cells = String::new();
    for word in row.split(|letter: char| letter.is_whitespace() || letter == '|').filter(|word| !word.is_empty()) {
        let unlabelled = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let is_cells = unlabelled.chars().all(position::is_cell);
        cells += if is_cells { unlabelled } else { "" };
        if !is_cells || unlabelled != word {
            return (cells, !is_cells);
        }
    }
    (cells, false)
}

fn signed(rows: &[&str]) -> Result<String, ParseError> {
    let rows: Vec<_> = rows.iter().map(|row| signs(row)).collect();
    let width = rows[0].0.len();
    if width > 3 && width != 8 && rows.iter().all(|(cells, _)| cells.len() == width) {
        return Err(ParseError::BoardSize(width as u32));
    }
    // The words may start with a side's letter.
    let whole = |(number, (cells, has_words)): (usize, (String, bool))| match cells.len() {
        8 => Ok(cells),
        9 if has_words => Ok(cells[..8].into()),
        _ => Err(ParseError::BoardRow(number)),
    };
    (1..).zip(rows).map(whole).collect()
}

/// The cells of a row whose empty squares are spaces, and whose others stand at these places.
fn spaced(row: &str, places: &[usize]) -> Option<String> {
    let letters = row.trim_end().chars().chain(std::iter::repeat(' ')).take(places[7] + 2);
    let mut cells = String::new();
    for (place, letter) in letters.enumerate() {
        match (places.contains(&place), letter) {
            (true, ' ') => cells.push('-'),
            (true, _) if position::is_cell(letter) && !"-._".contains(letter) => cells.push(letter),
            (false, ' ' | '|') => {}
            _ => return None,
        }
    }
    Some(cells)
}

/// Zebra counts each side's discs beside the third and the seventh row.
fn is_zebra(rows: &[&str]) -> bool {
    [2, 6].iter().all(|&row| rows[row].to_ascii_lowercase().contains(" discs"))
}

/// The cells of a board whose empty squares are spaces. They lie as Zebra lays them out, or below the `heading`.
fn lined_up(lines: &[&str], rows: &[&str], heading: Option<&[usize]>) -> Option<String> {
    let read = |(line, row): (&&str, &&str)| {
        let margin = line[..place_of(row, line)].chars().count();
        let places: Vec<_> = if is_zebra(rows) {
            (1..=8).map(|column| 2 * column).collect()
        } else {
            heading?.iter().map(|place| place.checked_sub(margin)).collect::<Option<_>>()?
        };
        spaced(row, &places)
    };
    lines.iter().zip(rows).map(read).collect::<Option<String>>().filter(|cells| cells.contains(|cell| cell != '-'))
}

/// The grid whose first row, or the heading above that, is the first line of a text.
pub fn read(text: &str) -> Option<Grid<'_>> {
    let heading = columns(first_line(text));
    let is_first = |label| heading.is_some() || after_label(first_line(text), label).is_some();
    if !is_first('1') && !is_first('8') {
        return None;
    }
    let is_filler = |line: &&str| line.trim_matches([' ', '\t', '|', '\n']).is_empty() || sheet::is_rule(line);
    let lines = text.split_inclusive('\n').skip(heading.iter().len()).filter(|line| !is_filler(line));
    let mut lines: Vec<_> = lines.take(8).collect();
    let length = lines.get(7).map(|last| place_of(last, text) + last.len())?;
    if after_label(lines[0], '8').is_some() {
        lines.reverse();
    }
    let rows: Vec<_> = lines.iter().zip('1'..).map(|(line, label)| after_label(line, label)).collect::<Option<_>>()?;
    let cells = signed(&rows).or_else(|error| lined_up(&lines, &rows, heading.as_deref()).ok_or(error));
    let is_meant = match cells {
        Err(ParseError::BoardRow(_)) => {
            (heading.is_some() || is_zebra(&rows)) && sheet::read(&text[..length]).is_none()
        }
        _ => true,
    };
    is_meant.then_some(Grid { cells, rows, length })
}

impl Grid<'_> {
    /// The name that Zebra prints for a side.
    pub fn name(&self, side: Color) -> &str {
        let (row, word) = if side == Color::Black { (0, "Black ") } else { (4, "White ") };
        let name = self.rows[row].split_once(word).filter(|_| is_zebra(&self.rows));
        // The name starts in a column of its own, and the list of moves in another.
        name.and_then(|(_, rest)| rest.get(3..)?.split("  ").next()).unwrap_or_default()
    }
}
