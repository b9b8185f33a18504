//! Writing: the formats, and what each carries.

use super::{ggf, pgn, sgf};
use crate::{
    notation::{Document, reader::start_for},
    record::RuleSet,
    rules::Position,
};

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
        let implied = main.steps().next().map_or(Position::start(), |first| start_for(first.mv));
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
