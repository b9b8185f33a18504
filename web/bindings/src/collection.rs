//! The games of an open file.

use js_sys::JsString;
use reversi_engine::{
    Color, ParseError,
    internal::{
        self,
        notation::{Archive, Document, Parsed, salvage, write_link, write_study},
        record::{Ending, Tag},
    },
};
use reversi_protocol::files::{Fault, Listing, Query, Row, Taken};

pub fn fault(error: &ParseError) -> Fault {
    let internal::notation::Fault { kind, number, text, why } = error.into();
    Fault { kind: kind.into(), number, text, why: why.into() }
}

/// Lower case without accents, so that "levy" finds "Lévy".
fn folded(text: &str) -> String {
    let apart = if text.is_ascii() { text.into() } else { String::from(JsString::from(text).normalize("NFKD")) };
    apart.to_lowercase().replace(|letter| matches!(letter, '\u{300}'..='\u{36f}'), "")
}

pub struct Collection {
    archive: Archive,
    rows: Vec<Row>,
}

impl Collection {
    pub fn new(archive: Archive) -> Self {
        let row = |index| {
            let Parsed { header, game } = archive.read(index, None);
            let (record, ending) = (game.as_ref().ok(), game.as_ref().ok().and_then(|record| record.ending()));
            let end = record.map(|record| record.latest()).filter(|_| ending == Some(Ending::PlayedOut));
            Row {
                index,
                header: Tag::ALL.map(|tag| header.get(tag).into()),
                moves: game.as_ref().map_or(0, |record| record.played()),
                score: end.map(|end| [end.score(Color::Black), end.score(Color::White)]),
                ending: ending.map_or("", Ending::word).into(),
                black_wins: record.and_then(|record| record.winner()).map(|side| side == Color::Black),
                fault: game.as_ref().err().map(fault),
            }
        };
        Self { rows: (0..archive.count()).map(row).collect(), archive }
    }

    pub fn list(&self, Query { words, only_bad, count }: Query) -> Listing<&Row> {
        let words = folded(&words);
        let matches = |row: &&Row| {
            let text = if words.is_empty() { String::new() } else { folded(&row.header.join(" ")) };
            words.split_whitespace().all(|word| text.contains(word)) && (!only_bad || row.fault.is_some())
        };
        let mut rows: Vec<_> = self.rows.iter().filter(matches).collect();
        let (matching, bad) = (rows.len(), self.rows.iter().filter(|row| row.fault.is_some()).count());
        rows.truncate(count);
        Listing { total: self.rows.len(), bad, matching, rows }
    }

    pub fn take(&self, index: usize, black_moves: Option<bool>) -> Option<Taken> {
        self.rows.get(index)?;
        let side = black_moves.map(|black| if black { Color::Black } else { Color::White });
        let Parsed { header, game } = self.archive.read(index, side);
        let document =
            game.as_ref().map_or_else(salvage, Some).map(|record| Document { header, record: record.clone() });
        Some(Taken {
            game: document.map(|document| (write_link(&document.record.main()), write_study(&document))),
            fault: game.as_ref().err().map(fault),
        })
    }
}
