//! A score sheet that is being entered. No browser is needed here.

use std::rc::Rc;

use reversi_board::table::Input;
use reversi_engine::{Square, internal::notation::Sheet};
use reversi_words::names::folded;
use yew::Reducible;

use crate::model::{
    preferences::{Choices, choices},
    undo::{Undo, Way},
};

choices! {
    Entry { Type = "type", Tap = "tap" }
}

const HIGHEST: u8 = 99;

#[derive(Clone, Debug, PartialEq)]
pub struct Entering {
    pub sheet: Sheet,
    pub entry: Entry,
    pub undo: Undo<Vec<u8>>,
    /// The square that was typed in last, and its digits. Those may be a lone 0, and are one change.
    typing: Option<(Square, String)>,
}

pub enum Action {
    Typed(Square, String),
    /// A blank square gets the lowest number that is missing, and any other loses its own.
    Tapped(Square),
    Set(Sheet),
    Entry(Entry),
    Travel(Input),
}

/// The discs of the start stand there.
pub fn is_centre(square: Square) -> bool {
    (3..=4).contains(&square.column()) && (3..=4).contains(&square.row())
}

/// The last two digits of a text, in whatever width they were typed.
pub fn digits(text: &str) -> String {
    let digits: String = folded(text).chars().filter(char::is_ascii_digit).collect();
    digits[digits.len().saturating_sub(2)..].into()
}

fn sheet_of(numbers: impl Iterator<Item = u8>) -> Sheet {
    numbers.map(|number| number.min(HIGHEST)).zip(Square::all()).filter(|&(_, square)| !is_centre(square)).collect()
}

impl Entering {
    /// From its [address](Self::address), as far as that can be read.
    pub fn open(address: &str, (entry, undo): (Entry, Undo<Vec<u8>>)) -> Self {
        let numbers = address
            .as_bytes()
            .chunks(2)
            .map(|digits| str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()).unwrap_or(0));
        Self { sheet: sheet_of(numbers), entry, undo, typing: None }
    }

    pub fn address(&self) -> String {
        let count = self.sheet.0.iter().rposition(|&number| number > 0).map_or(0, |last| last + 1);
        self.sheet.0[..count].iter().map(|number| format!("{number:02}")).collect()
    }

    /// What a square's field holds.
    pub fn text(&self, square: Square) -> String {
        match (&self.typing, self.sheet.0[square.index()]) {
            (Some((typed, digits)), _) if *typed == square => digits.clone(),
            (_, 0) => String::new(),
            (_, number) => number.to_string(),
        }
    }

    pub fn next_number(&self) -> u8 {
        (1..HIGHEST).find(|number| !self.sheet.0.contains(number)).unwrap_or(HIGHEST)
    }

    fn travel(&mut self, way: Way<Vec<u8>>) {
        way(&mut self.undo, self.sheet.0.into())
            .into_iter()
            .for_each(|numbers| self.sheet = sheet_of(numbers.into_iter()));
    }

    pub fn apply(&mut self, action: Action) {
        let (before, typing) = (self.sheet, self.typing.take());
        let mut goes_on = false;
        match action {
            Action::Typed(square, text) => {
                let digits = digits(&text);
                goes_on = typing.is_some_and(|(typed, digits)| typed == square && !digits.trim_matches('0').is_empty());
                self.sheet.0[square.index()] = digits.parse().unwrap_or(0);
                self.typing = Some((square, digits));
            }
            Action::Tapped(square) => {
                self.sheet.0[square.index()] = if before.0[square.index()] == 0 { self.next_number() } else { 0 }
            }
            Action::Set(sheet) => self.sheet = sheet,
            Action::Entry(entry) => self.entry = entry,
            Action::Travel(input) => {
                return self.travel(if matches!(input, Input::Undo) { Undo::undo } else { Undo::redo });
            }
        }
        if self.sheet != before && !goes_on {
            self.undo.record(before.0.into());
        }
    }
}

impl Reducible for Entering {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut entering = Rc::unwrap_or_clone(self);
        entering.apply(action);
        entering.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_typed_and_tapped_and_come_back_from_the_address() {
        let open = |address: &str| Entering::open(address, (Entry::Type, Undo::default()));
        let (mut entering, [f5, d6, c3]) = (open(""), ["f5", "d6", "c3"].map(|name| name.parse::<Square>().unwrap()));
        entering.apply(Action::Typed(c3, "0".into()));
        assert_eq!(entering.text(c3), "0");
        entering.apply(Action::Typed(c3, "0３".into()));
        [f5, d6].into_iter().for_each(|square| entering.apply(Action::Tapped(square)));
        assert_eq!(
            (open(&entering.address()).sheet.read().unwrap().transcript(), entering.next_number()),
            ("f5d6c3".into(), 4)
        );
        entering.apply(Action::Tapped(f5));
        assert_eq!(entering.next_number(), 1);
        ["2", "25"].into_iter().for_each(|text| entering.apply(Action::Typed(f5, text.into())));
        (0..2).for_each(|_| entering.apply(Action::Travel(Input::Undo)));
        assert_eq!(entering.text(f5), "1");
        assert_eq!(open("xé07").sheet.numbered().len(), 1);
    }
}
