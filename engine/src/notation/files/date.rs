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

/// The year, month and day of a date, and the time if one follows.
fn parts(text: &str) -> Option<([u16; 3], &str)> {
    const DIVIDERS: [char; 3] = ['.', '-', '/'];
    let (year, rest) = text.split_once(DIVIDERS).filter(|(year, _)| is_year(year))?;
    let (month, rest) = number(rest, 2)?;
    let (day, rest) = number(rest.strip_prefix(DIVIDERS)?, 2)?;
    let time = rest.strip_prefix([' ', '_', 'T']).filter(|time| number(time, 2).is_some());
    let is_date = matches!((month, day), (1..=12, 1..=31)) && (rest.is_empty() || time.is_some());
    is_date.then_some(([year.parse().ok()?, month, day], time.unwrap_or_default()))
}

/// The same, with this between the three.
fn day(text: &str, divider: char) -> Option<(String, &str)> {
    parts(text).map(|([year, month, day], time)| (format!("{year:04}{divider}{month:02}{divider}{day:02}"), time))
}

/// The year, month and day of a date. What it does not tell beyond doubt is 0.
pub fn calendar(date: &str) -> [u16; 3] {
    let year = || date.split(|letter: char| !letter.is_ascii_digit()).find(|word| is_year(word))?.parse().ok();
    parts(date).map_or_else(|| [year().unwrap_or(0), 0, 0], |(parts, _)| parts)
}

/// The time of day in a date, which SGF and PGN keep in a tag of its own.
pub fn time(date: &str) -> &str {
    day(date, '-').map_or("", |(_, time)| time)
}

pub fn write_sgf(date: &str) -> String {
    day(date, '-').map_or_else(|| date.into(), |(day, _)| day)
}

pub fn write_pgn(date: &str) -> String {
    match date {
        "" => "????.??.??".into(),
        _ if is_year(date) => format!("{date}.??.??"),
        _ => day(date, '.').map_or_else(|| date.into(), |(day, _)| day),
    }
}

/// A year without its unknown month and day, or any other date as it is. What is unknown is `?`, or for Edax 0.
pub fn read_pgn(date: &str) -> Option<&str> {
    let is_unknown = |text: &str| text.chars().all(|letter| "?0. ".contains(letter));
    let year = date.trim().split_once('.').filter(|(year, rest)| is_year(year) && is_unknown(rest));
    (!is_unknown(date)).then(|| year.map_or(date, |(year, _)| year))
}
