//! Reading: a file, and the games in it.

use super::{
    Names, ggf, lines,
    parsing::Reading,
    pgn,
    pieces::{self, Piece},
    properties::Dialect,
    ringo, sgf, wthor,
};
use crate::{
    Game,
    notation::{MAX_TEXT, ParseError, Written},
    record::{Header, Record},
    rules::{Color, Position, Rules, ringo::Position as Ringo},
};

/// One game of a file, or why it cannot be read.
#[derive(Debug)]
pub struct Parsed<P: Rules = Position> {
    /// What is known of it either way.
    pub header: Header,
    /// `salvage` gives what there is of a game that has a fault.
    pub game: Result<Record<P>, ParseError>,
}

/// A game of either kind.
#[derive(Debug)]
#[allow(missing_docs, clippy::large_enum_variant, reason = "it is taken apart at once")]
pub enum AnyParsed {
    Reversi(Parsed),
    Ringo(Parsed<Ringo>),
}

impl<P: Written + Default> Parsed<P> {
    fn by(read: impl FnOnce(&mut Header) -> Reading<P>) -> Self {
        let mut header = Header::default();
        let (game, is_cut) = (read(&mut header), header.take_cut());
        let game =
            game.and_then(|game| if is_cut { Err(ParseError::LongTags(Game::salvaged(&game))) } else { Ok(game) });
        Self { header, game }
    }

    fn first_by(text: &str, read: impl FnOnce(Archive) -> Self) -> Self {
        let nameless = |game| Self { header: Header::default(), game };
        if text.trim_start_matches('\u{feff}').trim().is_empty() && text.len() <= MAX_TEXT {
            return nameless(Ok(Record::new(P::default())));
        }
        Archive::from_text(text).map_or_else(|error| nameless(Err(error)), read)
    }
}

impl Parsed {
    /// The first game of a text. A blank one is a game at the start.
    pub fn first(text: &str) -> Self {
        Self::first_by(text, |archive| archive.read(0, None))
    }
}

impl Parsed<Ringo> {
    /// As [`first`](Parsed::first), for a text that must be of Ringo.
    pub fn first_ringo(text: &str) -> Self {
        Self::first_by(text, |archive| archive.read_ringo(0).unwrap_or_else(|| Self::by(|_| Err(ParseError::NoGame))))
    }
}

/// A file, divided into its games. Each is read only when it is asked for, so a large file takes little memory.
pub struct Archive(Contents);

enum Contents {
    Text { text: String, games: Vec<Piece> },
    Wthor(wthor::Database),
}

impl Archive {
    /// Finds the games of a text, in whatever formats it has. There is at least one.
    pub fn from_text(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_TEXT { Err(ParseError::TooLong) } else { Self::from_decoded(text) }
    }

    /// As [`from_text`](Self::from_text), for a file that was within the limit before it was decoded.
    pub fn from_decoded(text: &str) -> Result<Self, ParseError> {
        // Files that have been joined have a byte-order mark each.
        let mut text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
        let games = pieces::split(&mut text)?;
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
            Contents::Wthor(database) => database.count(),
        }
    }

    /// The numbers by which a WTHOR game names its event, Black and White.
    pub fn numbers(&self, index: usize) -> Option<[u16; 3]> {
        if let Contents::Wthor(database) = &self.0 { database.numbers(index) } else { None }
    }

    /// Reads the game with an index below the count. `side` is to move on a board that does not say who is.
    pub fn read(&self, index: usize, side: Option<Color>) -> Parsed {
        Parsed::by(|header| match &self.0 {
            Contents::Text { text, games } => read_piece(&games[index], text, header, side),
            Contents::Wthor(database) => database.read(index, header),
        })
    }

    /// As [`read`](Self::read), which refuses a game of Ringo.
    pub fn read_any(&self, index: usize, side: Option<Color>) -> AnyParsed {
        let parsed = self.read(index, side);
        let ringo = matches!(parsed.game, Err(ParseError::OtherGame)).then(|| self.read_ringo(index)).flatten();
        ringo.map_or(AnyParsed::Reversi(parsed), AnyParsed::Ringo)
    }

    /// `None` for a format that has no place for Ringo.
    fn read_ringo(&self, index: usize) -> Option<Parsed<Ringo>> {
        let Contents::Text { text, games } = &self.0 else { return None };
        match &games[index] {
            Piece::Pgn(game) => Some(Parsed::by(|header| pgn::read_ringo(&text[game.clone()], header))),
            Piece::Plain(game) => Some(Parsed::by(|header| ringo::read(&text[game.clone()], header))),
            _ => None,
        }
    }
}

fn read_piece(piece: &Piece, text: &str, header: &mut Header, side: Option<Color>) -> Reading {
    match piece {
        Piece::Properties(game) => match Dialect::of(&text[game.clone()]) {
            Dialect::Ggf => ggf::read(&text[game.clone()], header, side),
            Dialect::Sgf => sgf::read(&text[game.clone()], header, side),
        },
        Piece::Pgn(game) => pgn::read(&text[game.clone()], header, side),
        Piece::Plain(game) => lines::read(&text[game.clone()], header, side),
        Piece::Json(read, object) => {
            read(&serde_json::from_str(object).map_err(|error| ParseError::Json(error.to_string()))?, header)
        }
        Piece::Quoted(text) => {
            let entry = Archive::from_decoded(text)?.read(0, side);
            *header = entry.header;
            entry.game
        }
        Piece::Refused(fault) => Err(ParseError::clone(fault)),
    }
}
