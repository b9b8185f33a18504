//! The inside of the `<reversi-board>` element. `js/element.ts` is its public face.

mod attributes;
mod errands;
mod events;
mod extras;
mod live;
mod ringo;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::{cell::RefCell, rc::Rc};

use attributes::Attributes;
pub use extras::{EXTRAS, install};
use js_sys::Function;
use live::{Command, Live, Page, live};
use reversi_board::{board::Squares, host::Host, words::Words};
use reversi_engine::{Position, RuleSet};
use wasm_bindgen::prelude::*;
use web_sys::Node;

/// Its code is 3 kB smaller, gzipped, than that of the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen]
pub struct Embedded {
    page: Rc<Page>,
    /// The board, and whether it is Ringo's.
    board: RefCell<(Rc<dyn Live>, bool)>,
}

#[wasm_bindgen]
impl Embedded {
    /// Draws at the end of `parent`, and nothing until it is configured.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, parent: &Node, fire: Function) -> Self {
        host.install();
        let page = Rc::new(Page::new(parent, fire));
        Self { board: RefCell::new((live::<Position, Squares>(page.clone()), false)), page }
    }

    /// Shows the game that the attributes give, or what is wrong with them. `attribute` gives the value of one.
    pub fn configure(&self, attribute: &Function, language: &str, format: Function) {
        let attributes = Attributes(&|name| attribute.call1(&JsValue::NULL, &name.into()).ok()?.as_string());
        let ringo = extras::installed().filter(|_| attributes.rules() == Ok(RuleSet::Ringo)).map(|extras| extras.ringo);
        if self.board.borrow().1 != ringo.is_some() {
            self.board.replace((ringo.unwrap_or(live::<Position, Squares>)(self.page.clone()), ringo.is_some()));
        }
        self.live().configure(attributes, Words::new(language, format));
    }

    /// Not borrowed while it is used, since listeners may configure the element again.
    fn live(&self) -> Rc<dyn Live> {
        self.board.borrow().0.clone()
    }

    /// Gives the reason if the move is refused.
    pub fn play(&self, name: &str) -> Option<String> {
        self.live().play(name).err()
    }

    pub fn undo(&self) {
        self.live().command(Command::Undo);
    }

    pub fn look(&self, moves: usize) {
        self.live().command(Command::Look(moves));
    }

    pub fn reset(&self) {
        self.live().command(Command::Reset);
    }

    /// Goes on with the game that another release's board has had.
    pub fn resume(&self, transcript: &str, at: usize) {
        self.live().command(Command::Resume(transcript, at));
    }

    /// What `positionchange` tells, or nothing while an attribute is bad.
    pub fn standing(&self) -> Option<js_sys::Object> {
        self.live().standing()
    }
}
