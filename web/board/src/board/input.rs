//! Pointing at the board, choosing a square, and moving about it by keyboard.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
};
use reversi_engine::Square;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, Node, PointerEvent};

use super::{State, keys};

/// How many milliseconds what a finger has pointed out stays after it lifts.
const LINGER: u32 = 150;

/// It is never borrowed while the owner is told or the focus moves, since either can come back here at once.
type Shared = Rc<RefCell<State>>;
/// Gets the place on the screen at which the event happened.
type Handler = fn(&Shared, Square, &Event);

pub fn listen(state: &Shared) -> Vec<EventListener> {
    let handlers: [(&str, Handler); 7] = [
        ("click", |state, place, _| choose(state, place)),
        ("pointerover", |state, place, _| point(state, Some(place))),
        ("pointerout", leave),
        ("focusin", focus),
        ("focusout", |state, _, _| point(state, None)),
        ("keydown", press),
        // A click leaves the focus where it was, so the arrow keys go on stepping through the moves.
        ("mousedown", |_, _, event| event.prevent_default()),
    ];
    let (grid, options) = (state.borrow().grid.clone(), EventListenerOptions::enable_prevent_default());
    let listener = |(name, handle): (&'static str, Handler)| {
        let state = state.clone();
        EventListener::new_with_options(&grid, name, options, move |event| {
            let target = event.target().map(JsCast::unchecked_into::<Node>);
            let index = state.borrow().places.iter().position(|place| place.node.contains(target.as_ref()));
            index.and_then(|index| Square::all().nth(index)).inspect(|&place| handle(&state, place, event));
        })
    };
    handlers.into_iter().map(listener).collect()
}

fn choose(state: &Shared, place: Square) {
    let (on_choose, view) = (state.borrow().props.on_choose.clone(), state.borrow().props.view);
    state.borrow_mut().chosen = Some(view.square(place));
    on_choose.emit(view.square(place));
}

fn point(state: &Shared, place: Option<Square>) {
    let mut state = state.borrow_mut();
    (state.pointed, state.lifted) = (place.map(|place| state.props.view.square(place)), None);
    state.draw();
}

/// A finger leaves just before its tap is told, and the two are drawn in one frame.
fn leave(state: &Shared, _: Square, event: &Event) {
    if event.unchecked_ref::<PointerEvent>().pointer_type() != "touch" {
        return point(state, None);
    }
    let weak = Rc::downgrade(state);
    state.borrow_mut().lifted =
        Some(Timeout::new(LINGER, move || weak.upgrade().iter().for_each(|state| point(state, None))));
}

fn focus(state: &Shared, place: Square, _: &Event) {
    let square = state.borrow().props.view.square(place);
    state.borrow_mut().focus = square;
    point(state, Some(place));
}

fn press(state: &Shared, from: Square, event: &Event) {
    let view = state.borrow().props.view;
    let key = state.borrow_mut().typing.take(event.unchecked_ref(), &|key| keys::step(from, key, view).is_some());
    state.borrow_mut().draw();
    let Some(key) = key else { return };
    if matches!(key.as_str(), "enter" | " ") {
        choose(state, from);
    } else if let Some(to) = keys::step(from, &key, view) {
        let cell = state.borrow().places[to.index()].node.clone();
        cell.unchecked_ref::<HtmlElement>().focus().ok();
    } else {
        return;
    }
    event.prevent_default();
}
