//! A game from a file, of either kind.

use reversi_board::{playable::Playable, ringo::Ringo};
use reversi_engine::{
    RuleSet,
    internal::notation::{Document, read_record, read_study},
};

use super::faults;

#[derive(Clone, Debug, PartialEq)]
pub enum AnyDocument {
    Reversi(Box<Document>),
    Ringo(Box<Document<Ringo>>),
}

/// Runs the same code on either kind.
macro_rules! either {
    ($any:expr, |$document:ident| $code:expr) => {
        match $any {
            $crate::model::document::AnyDocument::Reversi($document) => $code,
            $crate::model::document::AnyDocument::Ringo($document) => $code,
        }
    };
}

pub(crate) use either;

fn read<P: Playable>(link: &str, study: &str) -> Option<Box<Document<P>>> {
    let mut main = read_record(link, RuleSet::Standard).ok()?;
    main.look_at(usize::MAX);
    read_study(study, main).map(Box::new)
}

impl AnyDocument {
    /// From the link to its main line, and the text of its study.
    pub fn read(link: &str, study: &str) -> Option<Self> {
        match faults::rules_of(link) {
            RuleSet::Ringo => read(link, study).map(Self::Ringo),
            _ => read(link, study).map(Self::Reversi),
        }
    }

    pub fn played(&self) -> usize {
        either!(self, |document| document.record.played())
    }

    pub fn is_annotated(&self) -> bool {
        either!(self, |document| document.record.tree().is_annotated())
    }

    pub fn look_at(&mut self, moves: usize) {
        either!(self, |document| document.record.look_at(moves));
    }
}
