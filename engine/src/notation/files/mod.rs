//! Files of games, in the formats of other programs and sites.

mod bounds;
mod escape;
mod ggf;
mod lines;
mod pgn;
mod printed;
mod properties;
mod prose;
mod quest;
mod sgf;
mod sheet;
#[cfg(test)]
mod tests;
mod wthor;

use std::ops::Range;

pub use wthor::{Names, is_wthor};

use super::{Document, ParseError, error::MAX_TEXT, salvage};
use crate::{
    record::{Ending, Header, Record, RuleSet},
    rules::{Color, Position},
};

/// One game of a file, or why it cannot be read.
#[derive(Debug)]
pub struct Entry {
    /// What is known of it either way.
    pub header: Header,
    /// `salvage` gives what there is of a game that has a fault.
    pub game: Result<Record<Position>, ParseError>,
}

/// A file, divided into its games. Each is read only when it is asked for, so a large file takes little memory.
pub struct Archive(Contents);

enum Contents {
    Text { text: String, games: Vec<(Syntax, Range<usize>)> },
    Quest(Vec<Result<quest::QuestGame, ParseError>>),
    Wthor(wthor::Database),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Syntax {
    /// GGF or SGF.
    Properties,
    Pgn,
    Json,
    Lines,
}

impl Syntax {
    /// The first sign of a format decides, since a comment or a name in one may look like another.
    fn of(text: &str) -> Self {
        let signs =
            [(properties::find(text), Self::Properties), (pgn::find(text), Self::Pgn), (quest::find(text), Self::Json)];
        signs.into_iter().filter(|(place, _)| place.is_some()).min().map_or(Self::Lines, |(_, syntax)| syntax)
    }

    /// The games of this syntax in a part of a text, and those of a plainer one that lie between them.
    fn split(self, text: &str, part: Range<usize>) -> Vec<(Self, Range<usize>)> {
        let own = match self {
            Self::Properties => properties::split(&text[part.clone()]),
            Self::Pgn => pgn::split(&text[part.clone()]),
            Self::Json | Self::Lines => bounds::strays(&text[part.clone()]),
        };
        let between = |gap: Range<usize>| match self {
            _ if text[gap.clone()].trim().is_empty() => Vec::new(),
            Self::Properties if pgn::find(&text[gap.clone()]).is_some() => Self::Pgn.split(text, gap),
            Self::Properties | Self::Pgn => Self::Lines.split(text, gap),
            Self::Json | Self::Lines => Vec::new(),
        };
        let (mut games, mut end) = (Vec::new(), part.start);
        for game in own.into_iter().map(|game| part.start + game.start..part.start + game.end) {
            games.extend(between(end..game.start));
            end = game.end;
            games.push((self, game));
        }
        games.extend(between(end..part.end));
        games
    }
}

impl Archive {
    /// Works out which format a text has, and finds its games. There is at least one.
    pub fn from_text(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_TEXT {
            return Err(ParseError::TooLong);
        }
        // Files that have been joined have a byte-order mark each.
        let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
        let games = match Syntax::of(&text) {
            Syntax::Json => return Ok(Self(Contents::Quest(quest::games(&text)?))),
            Syntax::Lines => bounds::split(&text).into_iter().map(|game| (Syntax::Lines, game)).collect(),
            syntax => syntax.split(&text, 0..text.len()),
        };
        if games.is_empty() { Err(ParseError::NoGame) } else { Ok(Self(Contents::Text { text, games })) }
    }

    /// The games of a `.wtb` file. There is at least one.
    pub fn from_wthor(bytes: Vec<u8>, names: Names) -> Result<Self, ParseError> {
        wthor::Database::new(bytes, names).map(Contents::Wthor).map(Self)
    }

    /// How many games it holds, bad ones included.
    pub fn count(&self) -> usize {
        match &self.0 {
            Contents::Text { games, .. } => games.len(),
            Contents::Quest(games) => games.len(),
            Contents::Wthor(database) => database.count(),
        }
    }

    /// Reads the game with an index below the count. `side` is to move on a board that does not say who is.
    pub fn read(&self, index: usize, side: Option<Color>) -> Entry {
        let mut header = Header::default();
        let game = match &self.0 {
            Contents::Text { text, games } => match (games[index].0, &text[games[index].1.clone()]) {
                (Syntax::Properties, text) if ggf::is_ggf(text) => ggf::read(text, &mut header, side),
                (Syntax::Properties, text) => sgf::read(text, &mut header, side),
                (Syntax::Pgn, text) => pgn::read(text, &mut header, side),
                (_, text) => lines::read(text, &mut header, side),
            },
            Contents::Quest(games) => {
                games[index].as_ref().map_err(Clone::clone).and_then(|game| game.read(&mut header))
            }
            Contents::Wthor(database) => database.read(index, &mut header),
        };
        Entry { header, game }
    }
}

/// A form in which a game can be written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The moves of the main line, after the start position if that is not the usual one.
    Transcript,
    /// The position at the cursor.
    Board,
    /// The main line, the names and the result.
    Ggf,
    /// Everything.
    Sgf,
    /// Everything.
    Pgn,
}

impl Format {
    /// Whether a game by these rules still has them when it is read back.
    pub fn carries(self, rules: RuleSet) -> bool {
        matches!(
            (self, rules),
            (Self::Sgf | Self::Pgn, _) | (_, RuleSet::Standard) | (Self::Transcript | Self::Board, RuleSet::Classic)
        )
    }

    /// The text, which ends in a line feed.
    pub fn write(self, Document { header, record }: &Document) -> String {
        let main = record.main();
        // The first move tells the classic start, and nothing in a transcript tells the boxed rules.
        let implied = main.steps().next().map_or(Position::start(), |first| super::reader::start_for(first.mv));
        let tells_its_start = implied.to_string() == main.start().to_string();
        let text = match self {
            Self::Transcript if tells_its_start => main.transcript(),
            Self::Transcript => format!("{} {}", main.start(), main.transcript()).trim_end().into(),
            Self::Board => record.shown().to_string(),
            Self::Ggf => ggf::write(header, &main),
            Self::Sgf => sgf::write(header, &main),
            Self::Pgn => pgn::write(header, &main),
        };
        text + "\n"
    }
}

/// The ending of a game that stops short, from Black's lead in the result that its file gives.
fn stated_ending(lead: f64, resigned: bool) -> Ending {
    let loser = if lead > 0.0 { Color::White } else { Color::Black };
    match (lead == 0.0, resigned) {
        (true, _) => Ending::Agreed,
        (false, true) => Ending::Resigned(loser),
        (false, false) => Ending::Lost(loser),
    }
}

/// A result never causes a refusal, and counts only where the board does not tell it.
fn ended(mut record: Record<Position>, ending: Option<Ending>) -> Record<Position> {
    ending.into_iter().for_each(|ending| record.declare(ending));
    record
}

/// How many moves a game has, up to its fault if it has one.
fn played(game: &Result<Record<Position>, ParseError>) -> usize {
    game.as_ref().map_or_else(salvage, Some).map_or(0, Record::played)
}

/// The rules that a file names, if they are ours. Other programs put other things there, and play the standard ones.
fn named_rules(name: &str) -> RuleSet {
    name.trim().parse().ok().filter(|&rules| rules != RuleSet::Ringo).unwrap_or_default()
}

/// The start of a game whose file may give a position, rules, both or neither.
fn start_under(start: Option<Position>, rules: RuleSet) -> Option<Position> {
    match start {
        Some(start) if start.rules() == RuleSet::Standard => Some(start.under(rules)),
        _ => start.or(Position::start_of(rules).filter(|_| rules != RuleSet::Standard)),
    }
}

/// Refuses any board but one of 8 by 8.
fn require_size(size: &str) -> Result<(), ParseError> {
    let digits: String = size.trim().chars().take_while(char::is_ascii_digit).take(4).collect();
    match digits.parse() {
        Ok(8) | Err(_) => Ok(()),
        Ok(size) => Err(ParseError::BoardSize(size)),
    }
}

/// The stretches from each of these places to the next, and from the last to the end.
fn stretches(starts: &[usize], end: usize) -> Vec<Range<usize>> {
    starts.iter().zip(starts.iter().skip(1).chain([&end])).map(|(&start, &end)| start..end).collect()
}
