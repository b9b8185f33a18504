//! Writing: the formats, and what each carries.

use super::{date, ggf, pgn, sgf};
use crate::{
    notation::{Document, reader::start_for},
    record::{Ending, Header, Tag},
    rules::{Position, RuleSet},
};

/// A form in which a game can be written out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The moves of the main line, after the start position if that is not the usual one.
    Transcript,
    /// The position at the cursor.
    Board,
    /// All but variations and notes.
    Ggf,
    /// Everything.
    Sgf,
    /// Everything.
    Pgn,
}

/// What a game has and a format has no place for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Omissions {
    /// Variations, comments and marks.
    pub notes: bool,
    /// The rules, which would be read back as the standard ones.
    pub rules: bool,
    /// Names and other tags, an ending that the board does not show, and which moves were dealt.
    pub facts: bool,
}

impl Format {
    /// What would be missing if a game were written in this format and read back.
    pub fn omissions(self, Document { header, record }: &Document) -> Omissions {
        let (is_bare, main) = (matches!(self, Self::Transcript | Self::Board), record.main());
        let is_declared = main.ending().is_some_and(|ending| ending != Ending::PlayedOut);
        Omissions {
            notes: (is_bare || self == Self::Ggf) && record.tree().is_annotated(),
            rules: is_bare && record.start().rules() == RuleSet::Boxed,
            facts: is_bare && (*header != Header::default() || is_declared || main.dealt() > 0),
        }
    }

    /// The text, which ends in a line feed.
    pub fn write(self, Document { header, record }: &Document) -> String {
        let main = record.main();
        // The first move tells the classic start, and nothing in a transcript tells the boxed rules.
        let implied = main.steps().next().map_or(Position::start(), |first| start_for(first.mv));
        let tells_its_start = implied.to_string() == main.start().to_string();
        let mut timed = header.clone();
        timed.add_extra("Time", date::time(header.get(Tag::Date)));
        let text = match self {
            Self::Transcript if tells_its_start => main.transcript(),
            Self::Transcript => format!("{} {}", main.start(), main.transcript()).trim_end().into(),
            Self::Board => record.shown().to_string(),
            Self::Ggf => ggf::write(header, &main),
            Self::Sgf => sgf::write(&timed, &main),
            Self::Pgn => pgn::write(&timed, &main),
        };
        text + "\n"
    }
}
