//! Reading: which format a file has, and where its games are.

use std::{borrow::Cow, ops::Range};

use super::{
    Names, bounds, ggf, lines, pgn,
    properties::{self, Dialect},
    quest, sgf, wthor,
};
use crate::{
    notation::{MAX_TEXT, ParseError},
    record::{Header, Record},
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
        let mut text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
        // A line that PGN skips may look like another format, or like a game of its own.
        if let Cow::Owned(kept) = pgn::without_skipped_lines(&text) {
            match Syntax::of(&kept) {
                Syntax::Pgn => text = kept,
                Syntax::Lines if pgn::is_numbered(&kept) => text = kept,
                _ => {}
            }
        }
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
                (Syntax::Properties, text) if Dialect::of(text) == Dialect::Ggf => ggf::read(text, &mut header, side),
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
