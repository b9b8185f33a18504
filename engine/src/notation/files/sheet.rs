//! Finds the numbers of a score sheet in a text.

use super::parsing::played;
use crate::{
    notation::{ParseError, Sheet},
    record::Record,
    rules::{Position, Square},
};

/// No row of a sheet is wider, in bytes.
const WIDEST: usize = 200;

#[derive(Clone, Copy)]
struct Cell {
    /// `None` for a blank, a dot, or a disc of the start.
    number: Option<u8>,
    /// How many characters of the line lead to its end.
    end: usize,
}

fn number_in(word: &str) -> Option<Option<u8>> {
    let is_sign = |letter| "XxOoBbWw*-._·●○⚫⚪◯#+".contains(letter);
    match word.trim_matches(|letter: char| letter.is_whitespace() || "\"()".contains(letter)) {
        word if word.chars().count() <= 2 && word.chars().all(is_sign) => Some(None),
        word => word.parse().ok().filter(|_| word.len() <= 2).map(|number| Some(number).filter(|&number| number > 0)),
    }
}

/// The cells of a line that holds nothing but numbers and signs. Where a spreadsheet or a ruled table has parted
/// them, blank ones count too.
fn cells(line: &str) -> Option<Vec<Cell>> {
    let divider = ['\t', '|', '│', ';', ','].into_iter().find(|&divider| line.matches(divider).count() >= 7);
    let mut end = 0;
    let words = line.split(divider.unwrap_or(' ')).map(|word| {
        end += word.chars().count() + 1;
        (word, end)
    });
    let words: Vec<_> = words.filter(|(word, _)| divider.is_some() || !word.trim().is_empty()).collect();
    let ruled = usize::from(matches!(divider, Some('|' | '│')) && words.len() == 10);
    let words = &words[ruled..words.len() - ruled];
    words.iter().map(|&(word, end)| Some(Cell { number: number_in(word)?, end })).collect()
}

/// Whether a line is drawn to part others.
pub fn is_rule(line: &str) -> bool {
    !line.contains(|letter| !"+-=|: ─┼┌┐└┘├┤┬┴\n".contains(letter))
        && ["---", "-+", "─"].iter().any(|sign| line.contains(sign))
}

/// A line of tabs is not blank, but a row of blank squares.
fn is_filler(line: &str) -> bool {
    line.trim_matches([' ', '\n']).is_empty() || is_rule(line)
}

fn row(line: &str) -> Option<Vec<Cell>> {
    Some(line.trim_end_matches('\n')).filter(|line| line.len() <= WIDEST).and_then(cells)
}

/// Each eight lines that may be the rows of a sheet.
fn candidates(text: &str) -> Vec<Vec<Vec<Cell>>> {
    let lines: Vec<_> = text.lines().take(100).filter(|line| !is_filler(line)).map(row).collect();
    let mut candidates: Vec<Vec<_>> = lines.windows(8).filter_map(|rows| rows.iter().cloned().collect()).collect();
    // A line of numbers above or below the sheet, such as the score, is shorter than its rows.
    let size = |rows: &Vec<Vec<Cell>>| rows.iter().map(Vec::len).sum::<usize>();
    let largest = candidates.iter().map(size).max();
    candidates.retain(|rows| Some(size(rows)) == largest);
    candidates
}

/// The rows without their numbers, if they have a first move.
fn unlabelled(mut rows: Vec<Vec<Cell>>) -> Option<Vec<Vec<Cell>>> {
    for side in [0, 1] {
        let place = |row: &[Cell]| side * row.len().saturating_sub(1);
        if (1..).zip(&rows).all(|(label, row)| row.get(place(row)).is_some_and(|cell| cell.number == Some(label))) {
            for row in &mut rows {
                row.remove(place(row));
            }
        }
    }
    rows.iter().flatten().any(|cell| cell.number == Some(1)).then_some(rows)
}

/// The column of each cell of a row. Blanks other than the centre are found by how the row lines up with a full one.
fn columns(index: usize, row: &[Cell], full: Option<&Vec<Cell>>) -> Option<Vec<u8>> {
    match row.len() {
        8 => Some((0..8).collect()),
        6 if matches!(index, 3 | 4) => Some(vec![0, 1, 2, 5, 6, 7]),
        9.. => row[8..].iter().all(|cell| cell.number.is_none()).then(|| (0..8).collect()),
        _ => {
            let under = |cell: &Cell| full?.iter().position(|above| above.end.abs_diff(cell.end) <= 1);
            let columns: Vec<u8> = row.iter().map(|cell| Some(under(cell)? as u8)).collect::<Option<_>>()?;
            columns.is_sorted_by(|left, right| left < right).then_some(columns)
        }
    }
}

/// `None` if the text is no score sheet.
pub fn read(text: &str) -> Option<Result<Record<Position>, ParseError>> {
    // Only the moves tell a blank row of the sheet from one above or below it.
    candidates(text).into_iter().filter_map(unlabelled).map(|rows| play(&rows)).max_by_key(played)
}

/// The length of the sheet whose first row is the first line of a text.
pub fn length(text: &str) -> Option<usize> {
    let mut end = 0;
    let lines = text.split_inclusive('\n').map(|line| {
        end += line.len();
        (line, end - line.len()..end)
    });
    let lines = lines.filter(|(line, place)| place.start == 0 || !is_filler(line));
    let rows = lines.map_while(|(line, place)| Some((row(line).filter(|_| !is_filler(line))?.len(), place)));
    let rows: Vec<_> = rows.take(10).collect();
    let mut sheets = rows.windows(8).map(|rows| {
        let is_wide = rows.iter().any(|(cells, _)| *cells >= 6);
        is_wide.then(|| read(&text[rows[0].1.start..rows[7].1.end])).flatten()
    });
    // The lines may look like a sheet with a fault only because a score or a blank row stands above the real one.
    let is_sheet = sheets.next()??.is_ok()
        || (rows[..8].iter().all(|(cells, _)| *cells >= 4) && !sheets.flatten().any(|sheet| sheet.is_ok()));
    is_sheet.then(|| rows[7].1.end)
}

fn play(rows: &[Vec<Cell>]) -> Result<Record<Position>, ParseError> {
    let full = rows.iter().find(|row| row.len() == 8);
    let mut moves = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let columns = columns(index, row, full).ok_or(ParseError::SheetRow(index + 1))?;
        moves.extend(
            row.iter().zip(columns).filter_map(|(cell, column)| cell.number.zip(Square::new(column, index as u8))),
        );
    }
    Sheet::from_iter(moves).read()
}
