//! The board. It knows no rules: it draws a [`Scene`] and reports the square that was chosen.

mod cell;
mod keys;
mod scene;

use cell::Cell;
use reversi_engine::Square;
pub use scene::{Choice, LastMove, Mark, Scene};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{move_list::has_modifier, say, words::use_words};

const FIRST_FOCUS: Square = Square::new(3, 2).unwrap();

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub scene: Scene,
    pub coordinates: bool,
    /// Any square, legal or not, so that the owner can say why not.
    pub on_choose: Callback<Square>,
}

#[function_component]
pub fn Board(BoardProps { scene, coordinates, on_choose }: &BoardProps) -> Html {
    let words = use_words();
    let grid = use_node_ref();
    let focus = use_state_eq(|| FIRST_FOCUS);
    let pointed = use_state_eq(|| None);
    // Callbacks that never change let a move redraw only the cells it touches.
    let on_point = use_callback(pointed.setter(), |square, pointed| pointed.set(square));
    let on_focus = use_callback((focus.setter(), pointed.setter()), |square, (focus, pointed)| {
        focus.set(square);
        pointed.set(Some(square));
    });

    let onkeydown = {
        let (grid, on_choose) = (grid.clone(), on_choose.clone());
        move |event: KeyboardEvent| {
            // Keys can come faster than redraws, so the event says where the focus is, and not the state.
            let target = event.target_dyn_into::<HtmlElement>();
            let from = Square::all().find(|&square| cell_element(&grid, square) == target);
            let Some(from) = from.filter(|_| !has_modifier(&event)) else { return };
            if matches!(event.key().as_str(), "Enter" | " ") {
                on_choose.emit(from);
            } else if let Some(cell) = keys::step(from, &event.key()).and_then(|to| cell_element(&grid, to)) {
                cell.focus().ok();
            } else {
                return;
            }
            event.prevent_default();
        }
    };
    // A click leaves the focus where it was, so the arrow keys go on stepping through the moves.
    let onmousedown = |event: MouseEvent| event.prevent_default();

    let threatened = pointed.and_then(|square| scene.choice(square)).map(|choice| choice.flips).unwrap_or_default();
    let cell = |square: Square| {
        html! {
            <Cell
                {square}
                disc={scene.discs[square.index()]}
                choice={scene.choice(square).copied()}
                last={scene.last.filter(|last| last.square == square || last.flipped.contains(square))}
                mark={scene.marks.iter().find(|(marked, _)| *marked == square).map(|(_, mark)| mark.clone())}
                threatened={threatened.contains(square)}
                entry={square == *focus}
                on_choose={on_choose.clone()}
                on_point={on_point.clone()}
                on_focus={on_focus.clone()}
            />
        }
    };
    let row =
        |row: u8| html! { <div role="row">{ for Square::all().filter(|square| square.row() == row).map(cell) }</div> };
    let labels = |labels: &str| labels.chars().map(|label| html! { <span>{ label }</span> }).collect::<Html>();

    html! {
        <div part="board" class={classes!("board", coordinates.then_some("with-coordinates"))} data-turn={scene.turn.map(|side| side.to_string())}>
            <div class="coordinates columns" aria-hidden="true">{ labels("abcdefgh") }</div>
            <div class="coordinates rows" aria-hidden="true">{ labels("12345678") }</div>
            <div role="grid" class="squares" ref={grid} aria-label={say!(words, "board")} {onkeydown} {onmousedown}>
                { for (0..8).map(row) }
            </div>
        </div>
    }
}

fn cell_element(grid: &NodeRef, square: Square) -> Option<HtmlElement> {
    let row = grid.cast::<Element>()?.children().item(square.row().into())?;
    row.children().item(square.column().into())?.dyn_into().ok()
}
