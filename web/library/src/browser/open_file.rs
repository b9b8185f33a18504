//! The games of an open file.

use reversi_engine::{
    Color,
    internal::notation::{AnyParsed, Archive, Document, Parsed, Written, write_link, write_study},
};
use reversi_protocol::files::{Listing, Query, Row, Taken};
use reversi_words::names::{folded, has_words};

use crate::rows::{fault, row};

pub struct OpenFile {
    archive: Archive,
    rows: Vec<Row>,
}

impl OpenFile {
    pub fn new(archive: Archive) -> Self {
        let row = |index| match archive.read_any(index, None) {
            AnyParsed::Reversi(Parsed { header, game }) => row(index, &header, game.as_ref()),
            AnyParsed::Ringo(Parsed { header, game }) => row(index, &header, game.as_ref()),
        };
        Self { rows: (0..archive.count()).map(row).collect(), archive }
    }

    pub fn list(&self, Query { words, only_bad, count }: Query) -> Listing<&Row> {
        let words = folded(&words);
        let matches = |row: &&Row| {
            (words.is_empty() || has_words(&folded(&row.header.join(" ")), &words))
                && (!only_bad || row.fault.is_some())
        };
        let mut rows: Vec<_> = self.rows.iter().filter(matches).collect();
        let (matching, bad) = (rows.len(), self.rows.iter().filter(|row| row.fault.is_some()).count());
        rows.truncate(count);
        Listing { total: self.rows.len(), bad, matching, rows }
    }

    pub fn take(&self, index: usize, black_moves: Option<bool>) -> Option<Taken> {
        self.rows.get(index)?;
        let side = black_moves.map(|black| if black { Color::Black } else { Color::White });
        Some(match self.archive.read_any(index, side) {
            AnyParsed::Reversi(parsed) => taken(parsed),
            AnyParsed::Ringo(parsed) => taken(parsed),
        })
    }
}

fn taken<P: Written>(Parsed { header, game }: Parsed<P>) -> Taken {
    let fault = game.as_ref().err().map(fault);
    let document = game.map_or_else(|error| P::salvage(&error), Some).map(|record| Document { header, record });
    Taken { game: document.map(|document| (write_link(&document.record.main()), write_study(&document))), fault }
}
