//! The parts that only the larger of the element's two builds has. The smaller never names them, so they are not in it.

use std::{cell::Cell, rc::Rc};

use reversi_board::{
    move_list::{Entry, study_entries},
    ringo::Ringo,
};
use reversi_engine::{
    ParseError, Position,
    internal::{
        notation::{Archive, Document, Parsed, unpack_study, write_study_link},
        record::Record,
    },
};

use crate::{
    live::{Live, Page, live},
    ringo::Rings,
};

#[derive(Clone, Copy)]
pub struct Extras {
    pub(crate) unpack_study: fn(&str, Record<Position>) -> Result<Document, ParseError>,
    pub(crate) read_file: fn(&str) -> Result<Study, String>,
    pub(crate) study_entries: fn(&Record<Position>) -> Vec<Entry>,
    pub(crate) ringo: fn(Rc<Page>) -> Rc<dyn Live>,
}

pub const EXTRAS: Extras = Extras { unpack_study, read_file, study_entries, ringo: live::<Ringo, Rings> };

/// A game with its names and notes, and the fragment that opens it in the app unless it is too large for one.
pub type Study = (Document, Option<String>);

fn read_file(text: &str) -> Result<Study, String> {
    let archive = Archive::from_text(text).map_err(|error| error.to_string())?;
    if archive.count() > 1 {
        return Err(format!("it holds {} games, and a board shows one", archive.count()));
    }
    let Parsed { header, game } = archive.read(0, None);
    let mut record = game.map_err(|error| error.to_string())?.main();
    record.look_at(usize::MAX);
    let document = Document { header, record };
    let link = write_study_link(&document);
    Ok((document, link))
}

thread_local! {
    static INSTALLED: Cell<Option<Extras>> = const { Cell::new(None) };
}

/// Says which build this is.
pub fn install(extras: Option<Extras>) {
    INSTALLED.set(extras);
}

pub fn installed() -> Option<Extras> {
    INSTALLED.get()
}
