//! FEN as Edax writes it: rows from 8 to 1, with `p` for Black, `P` for White and digits for empty squares.

use super::parsing::place_of;
use crate::{
    notation::ParseError,
    rules::{Color, Position},
};

/// The FEN in a line as the text of a position, followed by the rest of the line.
pub fn find(line: &str) -> Option<Result<String, ParseError>> {
    let is_fen = |word: &&str| {
        word.matches('/').count() == 7
            && word.contains(['p', 'P'])
            && word.chars().all(|letter| letter.is_ascii_digit() || "pP/".contains(letter))
    };
    let rows = line.split([' ', '\t', '"', ':', '=']).find(is_fen)?;
    Some(expand(&line[place_of(rows, line)..]))
}

/// A FEN as the text of a position, followed by what there is after its fields.
pub fn expand(fen: &str) -> Result<String, ParseError> {
    let mut words = fen.split(|letter: char| letter.is_whitespace() || letter == '"').filter(|word| !word.is_empty());
    let cells = |letter: char| match (letter, letter.to_digit(10)) {
        (_, Some(empty)) => "-".repeat(empty as usize),
        ('p', _) => "X".into(),
        ('P', _) => "O".into(),
        _ => letter.into(),
    };
    let rows = words.next().unwrap_or_default().rsplit('/');
    let rows: Vec<String> = rows.map(|row| row.chars().map(cells).collect()).collect();
    if rows.iter().any(|row| row.len() != 8) {
        return Err(ParseError::BadSetup);
    }
    // The other fields are those of chess, and say nothing.
    let rest: Vec<_> = words.filter(|&word| word != "-" && word.parse::<u16>().is_err()).collect();
    Ok(format!("{} {}", rows.concat(), rest.join(" ")))
}

pub fn write(position: &Position) -> String {
    let cells = position.cells().replace('X', "p").replace('O', "P");
    let rows: Vec<_> = (0..8).rev().map(|row| &cells[8 * row..][..8]).collect();
    let board = (1..=8).rev().fold(rows.join("/"), |text, run| text.replace(&"-".repeat(run), &run.to_string()));
    format!("{board} {} - - 0 1", if position.mover == Color::Black { 'b' } else { 'w' })
}
