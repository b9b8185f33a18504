//! Writing: the formats, and what each carries.

use super::{date, ggf, pgn, sgf};
use crate::{
    notation::{Document, Written, reader::start_for},
    record::{Ending, Header, Record, Tag},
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
    pub fn omissions<P: Written>(self, Document { header, record }: &Document<P>) -> Omissions {
        let (is_bare, main) = (matches!(self, Self::Transcript | Self::Board), record.main());
        let is_declared = main.ending().is_some_and(|ending| ending != Ending::PlayedOut);
        Omissions {
            notes: (is_bare || self == Self::Ggf) && record.tree().is_annotated(),
            rules: is_bare && record.start().rule_set() == RuleSet::Boxed,
            facts: is_bare && (*header != Header::default() || is_declared || main.dealt() > 0),
        }
    }

    /// Whether a game by these rules can be written in it. GGF and SGF have no place for Ringo.
    pub fn holds(self, rules: RuleSet) -> bool {
        rules != RuleSet::Ringo || !matches!(self, Self::Ggf | Self::Sgf)
    }

    /// The text, which ends in a line feed. A game that the format does not [hold](Self::holds) is written as PGN.
    pub fn write<P: Written>(self, Document { header, record }: &Document<P>) -> String {
        let main = record.main();
        // The first move tells the classic start, and nothing in a transcript tells the boxed rules.
        let told = |main: &Record<Position>| main.steps().next().map_or(Position::start(), |first| start_for(first.mv));
        let tells_its_start = match P::on_squares(&main) {
            Some(main) => told(main).to_string() == main.start().to_string(),
            None => P::implied_start(&main) == Some(*main.start()) && main.played() > 0,
        };
        let mut timed = header.clone();
        timed.add_extra("Time", date::time(header.get(Tag::Date)));
        let text = match (self, P::on_squares(&main)) {
            (Self::Transcript, _) if tells_its_start => main.transcript(),
            (Self::Transcript, _) => format!("{} {}", main.start(), main.transcript()).trim_end().into(),
            (Self::Board, _) => record.shown().to_string(),
            (Self::Ggf, Some(main)) => ggf::write(header, main),
            (Self::Sgf, Some(main)) => sgf::write(&timed, main),
            _ => pgn::write(&timed, &main),
        };
        text + "\n"
    }
}
