//! The parts that only the larger of the element's two builds has. The smaller never names them, so they are not in it.

use std::{cell::Cell, rc::Rc};

use reversi_board::{
    move_list::{Entry, study_entries},
    ringo::Ringo,
};
use reversi_engine::{
    ParseError, Position,
    internal::{
        notation::{Document, unpack_study},
        record::Record,
    },
};

use crate::live::{Live, Surroundings, live};

#[derive(Clone, Copy)]
pub struct Extras {
    pub(crate) unpack_study: fn(&str, Record<Position>) -> Result<Document, ParseError>,
    pub(crate) study_entries: fn(&Record<Position>) -> Vec<Entry>,
    pub(crate) ringo: fn(Rc<Surroundings>) -> Rc<dyn Live>,
}

pub const EXTRAS: Extras = Extras { unpack_study, study_entries, ringo: live::<Ringo> };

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
