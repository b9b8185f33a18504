//! A position being set up. No browser is needed here.

use std::rc::Rc;

use reversi_board::{table::Input, text, words::Text};
use reversi_engine::{Color, Position, RuleSet, Square, internal::rules::position_of};
use yew::Reducible;

use crate::{
    model::{
        preferences::{Choices, choices},
        undo::Undo,
    },
    route::editor_text,
};

choices! {
    Paint { Black = "black", White = "white", Empty = "empty" }
}

/// Any discs and either side. Unlike a position, it does not pass by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub discs: [Option<Color>; 64],
    pub side: Color,
    pub rules: RuleSet,
    /// The discs in hand, while the board has as many as it came with.
    stock: Option<[u8; 2]>,
}

impl Setup {
    pub fn start(rules: RuleSet) -> Self {
        Self::of(&Position::start_of(rules).unwrap_or_default(), Color::Black, rules, None)
    }

    fn of(position: &Position, side: Color, rules: RuleSet, stock: Option<[u8; 2]>) -> Self {
        let discs = std::array::from_fn(|index| Square::from_index(index).and_then(|square| position.disc(square)));
        Self { discs, side, rules, stock }
    }

    /// Reads an [address](editor_text). The error has as much of it as could be read.
    fn parse(text: &str) -> Result<Self, Self> {
        let (named, board) = text.split_once('/').unwrap_or(("standard", text));
        let rules = named.parse().ok().filter(|&rules| rules != RuleSet::Ringo);
        let start = Self::start(rules.unwrap_or_default());
        let (cells, rest) = board.split_at_checked(64).unwrap_or((board, ""));
        let (mover, digits) = rest.split_at_checked(1).unwrap_or_default();
        let Ok(position) = format!("{cells:-<64} X").parse() else { return Err(start) };
        let side = if mover == "O" { Color::White } else { Color::Black };
        let count = |at| digits.get(at..at + 2)?.parse().ok().filter(|&count| count <= 32);
        let stock = count(0).zip(count(2)).map(Into::into);
        let setup = Self::of(&position, side, start.rules, stock);
        let has_stock = if start.rules == RuleSet::Classic { stock.is_some() } else { digits.is_empty() };
        match rules {
            _ if text.is_empty() => Ok(start),
            Some(_) if matches!(mover, "X" | "O") && has_stock => Ok(setup),
            _ => Err(setup),
        }
    }

    pub fn position(&self) -> Position {
        position_of(|square| self.discs[square.index()], self.side, self.rules, self.stock)
    }

    pub fn text(&self) -> String {
        editor_text(&self.position(), self.side)
    }

    /// A second tap with the same colour takes the disc away.
    fn painted(mut self, square: Square, paint: Paint) -> Self {
        let old = self.discs[square.index()];
        let new = [Some(Color::Black), Some(Color::White), None][paint as usize].filter(|&new| old != Some(new));
        (self.discs[square.index()], self.stock) = (new, self.stock.filter(|_| old.is_some() == new.is_some()));
        self
    }

    pub fn status(&self) -> Text {
        match self.position().turn() {
            None => text!("editor-no-moves"),
            Some(side) if side == self.side => text!("status-turn", side = side),
            Some(_) if self.position().discs_left(self.side) == Some(0) => text!("pass-no-discs", side = self.side),
            Some(_) => text!("pass", side = self.side),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Editing {
    pub setup: Setup,
    pub paint: Paint,
    /// Each state as its address.
    pub undo: Undo<String>,
    /// The address that it came from was cut short or damaged, and nothing has been changed since.
    pub is_damaged: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// A square that is chosen, undo or redo.
    Board(Input),
    Paint(Paint),
    Side(Color),
    Rules(RuleSet),
    Reset,
    Clear,
}

impl Editing {
    pub fn open(text: &str, kept: Option<(Paint, Undo<String>)>) -> Self {
        let (setup, (paint, undo)) = (Setup::parse(text), kept.unwrap_or((Paint::Black, Undo::default())));
        Self { setup: setup.unwrap_or_else(|part| part), paint, undo, is_damaged: setup.is_err() }
    }

    fn apply(&mut self, action: Action) {
        let (setup, before) = (self.setup, self.setup.text());
        self.setup = match action {
            Action::Board(Input::Choose(square)) => setup.painted(square, self.paint),
            Action::Board(input) => {
                let text = if matches!(input, Input::Undo) { self.undo.undo(before) } else { self.undo.redo(before) };
                return self.setup = text.and_then(|text| Setup::parse(&text).ok()).unwrap_or(setup);
            }
            Action::Paint(paint) => return self.paint = paint,
            Action::Side(side) => Setup { side, ..setup },
            Action::Rules(rules) => Setup { rules, ..setup },
            Action::Reset => Setup::start(setup.rules),
            Action::Clear => Setup { discs: [None; 64], stock: None, ..setup },
        };
        if self.setup.text() != before {
            self.undo.record(before);
            self.is_damaged = false;
        }
    }
}

impl Reducible for Editing {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut editing = Rc::unwrap_or_clone(self);
        editing.apply(action);
        editing.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLASSIC: &str = "XXXXO---XXXXOXXXXOXXOOXXXXOXOXXXXXXXOXXXXXOOOOXXXXXXXXXXOXXXXXXXX0102";

    fn edited(from: &str, actions: impl IntoIterator<Item = Action>) -> Editing {
        let mut editing = Editing::open(from, None);
        actions.into_iter().for_each(|action| editing.apply(action));
        editing
    }

    fn tap(name: &str) -> Action {
        Action::Board(Input::Choose(name.parse().unwrap()))
    }

    #[test]
    fn a_side_without_a_move_stays_chosen_and_is_said_to_pass() {
        let actions = [Action::Clear, Action::Side(Color::White), tap("a1"), Action::Paint(Paint::White), tap("b1")];
        let setup = edited("", actions).setup;
        assert_eq!((Setup::parse(&setup.text()), setup.status()), (Ok(setup), text!("pass", side = Color::White)));
        assert_eq!(edited(&setup.text(), [tap("a1")]).setup.status(), text!("editor-no-moves"));
    }

    #[test]
    fn clear_and_reset_are_undone_and_redone() {
        let [undo, redo] = [Input::Undo, Input::Redo].map(Action::Board);
        let entered = edited("", [tap("a1")]).setup;
        for wipe in [Action::Clear, Action::Reset] {
            let undone = [tap("a1"), wipe.clone(), wipe.clone(), undo.clone()];
            assert_eq!(edited("", undone.clone()).setup, entered);
            assert_eq!(edited("", undone.into_iter().chain([redo.clone()])).setup, edited("", [wipe]).setup);
        }
    }

    #[test]
    fn a_classic_position_keeps_its_rules_and_its_discs_in_hand() {
        let hands = |editing: Editing| {
            let position = Setup::parse(&editing.setup.text()).unwrap().position();
            (position.rules(), [Color::Black, Color::White].map(|side| position.discs_left(side).unwrap()))
        };
        let from = format!("classic/{CLASSIC}");
        assert_eq!(hands(edited(&from, [tap("e1")])), (RuleSet::Classic, [1, 2]));
        assert_eq!(hands(edited(&from, [tap("h1")])), (RuleSet::Classic, [1, 1]));
    }

    #[test]
    fn an_address_that_is_cut_short_anywhere_is_damaged_and_shows_what_it_has() {
        for whole in [format!("classic/{CLASSIC}"), CLASSIC[..65].into()] {
            assert!((1..whole.len()).all(|length| Editing::open(&whole[..length], None).is_damaged));
            assert!(!Editing::open(&whole, None).is_damaged);
        }
        assert_eq!(Editing::open("XO", None).setup.discs[..3], [Some(Color::Black), Some(Color::White), None]);
    }
}
