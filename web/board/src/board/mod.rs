//! The board. It knows no rules: it draws a [`Scene`] and reports the square that was chosen.

mod cell;
mod input;
mod keys;
mod scene;

use std::{cell::RefCell, rc::Rc};

use cell::Cell;
pub(crate) use cell::tell_mark;
use gloo::{events::EventListener, timers::callback::Timeout};
use reversi_engine::{
    Position, Square,
    internal::rules::{Rules, Symmetry},
};
pub use scene::{Choice, LastMove, Scene, Tint};
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};
use yew::{Callback, Properties};

use crate::{
    host::after_frame,
    markup::{Hosted, Markup, Part, Surface, guest, tag},
    say,
    typing::Typing,
    words::Words,
};

const FIRST_FOCUS: Square = Square::new(3, 2).unwrap();

#[derive(Clone, Properties, PartialEq)]
pub struct BoardProps {
    pub scene: Scene,
    pub coordinates: bool,
    /// How the board is turned: it takes a place on the screen to the square drawn there.
    #[prop_or_default]
    pub view: Symmetry,
    /// Any square, legal or not, so that the owner can say why not.
    pub on_choose: Callback<Square>,
}

pub type Board = Hosted<Squares>;

/// The board in the page, once it has been shown, and its listeners.
pub struct Squares(Option<(Rc<RefCell<State>>, Vec<EventListener>)>);

impl Part for Squares {
    type Props = BoardProps;

    fn new() -> Self {
        Self(None)
    }

    fn show(&mut self, props: &BoardProps, words: &Words) -> Node {
        let (shared, _) = self.0.get_or_insert_with(|| {
            let state = Rc::new(RefCell::new(State::new(props.clone(), words.clone())));
            (state.clone(), input::listen(&state))
        });
        let mut state = shared.borrow_mut();
        if state.words != *words {
            state.places.iter_mut().for_each(|place| place.shown = None);
        }
        (state.props, state.words) = (props.clone(), words.clone());
        if state.land() {
            let weak = Rc::downgrade(shared);
            after_frame(Box::new(move || weak.upgrade().iter().for_each(|state| state.borrow_mut().go_on())));
        }
        state.draw()
    }
}

/// A place on the screen.
struct Place {
    shown: Option<Cell>,
    surface: Surface,
    node: Node,
}

struct State {
    props: BoardProps,
    words: Words,
    /// Where Tab enters the board.
    focus: Square,
    pointed: Option<Square>,
    /// Runs while what a finger has pointed out lingers.
    lifted: Option<Timeout>,
    typing: Typing,
    /// The square that the player has chosen, until a move is made there.
    chosen: Option<Square>,
    /// The board, while it waits for the frame that shows that move's disc.
    landing: Option<Node>,
    frame: Surface,
    grid: Element,
    places: Vec<Place>,
}

impl State {
    fn new(props: BoardProps, words: Words) -> Self {
        let (mut grid, mut places) = (tag("div", "squares").set("role", "grid"), Vec::new());
        for _ in 0..8 {
            let mut row = tag("div", "").set("role", "row");
            for _ in 0..8 {
                let mut surface = Surface::default();
                let node = surface.draw(tag("div", ""));
                row = row.child(guest(node.clone()));
                places.push(Place { shown: None, surface, node });
            }
            grid = grid.child(row);
        }
        let (frame, grid) = (Surface::default(), Surface::default().draw(grid).unchecked_into());
        let (pointed, lifted, chosen, landing, typing) = Default::default();
        Self { props, words, focus: FIRST_FOCUS, pointed, lifted, typing, chosen, landing, frame, grid, places }
    }

    fn cell(&self, place: Square) -> Cell {
        let BoardProps { scene, view, .. } = &self.props;
        let (square, pointed) = (view.square(place), self.pointed.and_then(|square| scene.choice(square)));
        let flip = scene.last.filter(|last| last.flipped.contains(square));
        let is_reply = pointed.and_then(|choice| choice.replies).is_some_and(|replies| replies.contains(square));
        Cell {
            square,
            disc: scene.discs[square.index()],
            choice: scene.choice(square).copied(),
            last: flip.or(scene.last.filter(|last| last.square == square)),
            line: flip.map(|last| scene::line(view.source(last.square), place)),
            mark: scene.marks.get(square).cloned(),
            number: scene.numbered.iter().position(|&numbered| numbered == square).map(|index| index + 1),
            step: (2..)
                .zip(&scene.sequel)
                .find(|(_, coming)| coming.1 == square)
                .map(|(step, coming)| (step, coming.0)),
            tints: Tint::ALL.map(|tint| scene.has(square, tint) || (tint == Tint::Reply && is_reply)),
            threatened: pointed.is_some_and(|choice| choice.flips.contains(square)),
            pointed: pointed.is_some_and(|choice| choice.square == square),
            entry: square == self.focus,
        }
    }

    /// The squares along a side of the board differ in one character of their names, which is the label.
    fn labels(&self, classes: &str, stride: usize) -> Markup {
        let name = |place| self.props.view.square(place).to_string();
        let names: Vec<_> = Square::all().step_by(stride).take(8).map(name).collect();
        let part = usize::from(names[0][..1] == names[1][..1]);
        let labels = tag("div", classes).set("aria-hidden", "true");
        names.iter().fold(labels, |labels, name| labels.child(tag("span", "").text(&name[part..=part])))
    }

    /// Gives whether the player's move has just been made. Its first frame has only its disc, and so comes sooner.
    fn land(&mut self) -> bool {
        let made = self.props.scene.last.filter(|last| last.animate).map(|last| last.square);
        let Some(square) = self.chosen.take_if(|chosen| Some(*chosen) == made) else { return false };
        let place = self.props.view.source(square);
        self.draw_cell(place, Cell { last: None, ..self.cell(place) });
        self.landing = self.grid.parent_node();
        true
    }

    fn go_on(&mut self) {
        self.landing = None;
        self.draw();
    }

    fn draw_cell(&mut self, place: Square, cell: Cell) {
        let place = &mut self.places[place.index()];
        if place.shown.as_ref() != Some(&cell) {
            place.surface.draw(cell::draw(&cell, &self.words));
            place.shown = Some(cell);
        }
    }

    fn draw(&mut self) -> Node {
        if let Some(board) = &self.landing {
            return board.clone();
        }
        if self.places[0].shown.is_none() {
            self.grid.set_attribute("aria-label", &say!(self.words, "board")).ok();
        }
        Square::all().for_each(|place| self.draw_cell(place, self.cell(place)));
        let frame = tag("div", "board")
            .class(self.props.coordinates.then_some("with-coordinates"))
            .set("part", "board")
            .maybe("data-turn", self.props.scene.turn.map(Position::side_name))
            .child(self.labels("coordinates columns", 1))
            .child(self.labels("coordinates rows", 8))
            .child(guest(self.grid.clone().into()))
            .child(self.typing.notice(&self.words));
        self.frame.draw(frame)
    }
}
