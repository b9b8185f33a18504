//! The inside of the `<reversi-board>` element. `js/element.ts` is its public face.

mod attributes;
mod extras;
mod live;
mod mount;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::{cell::RefCell, rc::Rc};

use attributes::Attributes;
pub use extras::{EXTRAS, install};
use js_sys::Function;
use live::{Command, Live, Surroundings, live};
use mount::Mount;
use reversi_board::{host::Host, words::Words};
use reversi_engine::{Position, RuleSet};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};

/// Its code is 3 kB smaller, gzipped, than that of the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen]
pub struct Embedded {
    page: Rc<Surroundings>,
    /// The board, and whether it is Ringo's.
    board: RefCell<(Rc<dyn Live>, bool)>,
}

#[wasm_bindgen]
impl Embedded {
    /// Draws at the end of `parent`, and nothing until it is configured.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, parent: &Node, fire: Function) -> Self {
        host.install();
        let page = Rc::new(Surroundings { fire, mount: RefCell::new(Mount::new(parent)) });
        Self { board: RefCell::new((live::<Position>(page.clone()), false)), page }
    }

    /// Reads an element's attributes, and shows the game or what is wrong with them.
    pub fn configure(&self, element: &Element, language: &str, format: Function, site: String) {
        let attributes = Attributes(&|name| element.get_attribute(name));
        let ringo = extras::installed().filter(|_| attributes.rules() == Ok(RuleSet::Ringo)).map(|extras| extras.ringo);
        if self.board.borrow().1 != ringo.is_some() {
            self.board.replace((ringo.unwrap_or(live::<Position>)(self.page.clone()), ringo.is_some()));
        }
        self.live().configure(attributes, Words::new(language, format), site);
    }

    /// Not borrowed while it is used, since listeners may configure the element again.
    fn live(&self) -> Rc<dyn Live> {
        self.board.borrow().0.clone()
    }

    pub fn play(&self, name: &str) -> Result<(), JsError> {
        self.live().play(name)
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

    pub fn position(&self) -> Option<String> {
        Some(self.live().texts()?.0)
    }

    pub fn transcript(&self) -> Option<String> {
        Some(self.live().texts()?.1)
    }
}
