//! Dates, which a header holds as free text and SGF and PGN each spell in their own way.

/// The number at the front of a text, if it has no more digits than this, and what follows it.
fn number(text: &str, most: usize) -> Option<(u16, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = Some(&text[..text.len() - rest.len()]).filter(|digits| digits.len() <= most)?;
    Some((digits.parse().ok()?, rest))
}

fn is_year(text: &str) -> bool {
    text.len() == 4 && text.bytes().all(|letter| letter.is_ascii_digit())
}

/// The year, month and day that a text starts with, with this between them.
fn day(text: &str, divider: char) -> Option<String> {
    const DIVIDERS: [char; 3] = ['.', '-', '/'];
    let (year, rest) = text.split_once(DIVIDERS).filter(|(year, _)| is_year(year))?;
    let (month, rest) = number(rest, 2)?;
    let (day, _) = number(rest.strip_prefix(DIVIDERS)?, 2)?;
    matches!((month, day), (1..=12, 1..=31)).then(|| format!("{year}{divider}{month:02}{divider}{day:02}"))
}

pub fn write_sgf(date: &str) -> String {
    day(date, '-').unwrap_or_else(|| date.into())
}

pub fn write_pgn(date: &str) -> String {
    match date {
        "" => "????.??.??".into(),
        _ if is_year(date) => format!("{date}.??.??"),
        _ => day(date, '.').unwrap_or_else(|| date.into()),
    }
}

/// A year without its unknown month and day, or any other date as it is.
pub fn read_pgn(date: &str) -> &str {
    date.trim().strip_suffix(".??.??").filter(|year| is_year(year)).unwrap_or(date)
}
