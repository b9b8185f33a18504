//! The board. It knows no rules: it draws a [`Scene`] and reports the square that was chosen.

mod cell;
mod keys;
mod scene;

use cell::Cell;
use gloo::timers::callback::Timeout;
use reversi_engine::{Square, internal::rules::Symmetry};
pub use scene::{Choice, LastMove, Scene, Tint};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{host::after_frame, say, typing::use_typing, words::use_words};

const FIRST_FOCUS: Square = Square::new(3, 2).unwrap();
/// How many milliseconds what a finger has pointed out stays after it lifts.
const LINGER: u32 = 150;

#[derive(Properties, PartialEq)]
pub struct BoardProps {
    pub scene: Scene,
    pub coordinates: bool,
    /// How the board is turned: it takes a place on the screen to the square drawn there.
    #[prop_or_default]
    pub view: Symmetry,
    /// Any square, legal or not, so that the owner can say why not.
    pub on_choose: Callback<Square>,
}

#[function_component]
pub fn Board(BoardProps { scene, coordinates, view, on_choose }: &BoardProps) -> Html {
    let view = *view;
    let (words, typing) = (use_words(), use_typing());
    let grid = use_node_ref();
    let focus = use_state_eq(|| FIRST_FOCUS);
    let pointed = use_state_eq(|| None);
    // Callbacks that never change let a move redraw only the cells it touches.
    let lifted = use_mut_ref(|| None::<Timeout>);
    let timer = lifted.clone();
    let on_point = use_callback(pointed.setter(), move |square: Option<Square>, pointed| {
        timer.borrow_mut().take_if(|_| square.is_some());
        pointed.set(square);
    });
    let on_focus = use_callback((focus.setter(), pointed.setter()), |square, (focus, pointed)| {
        focus.set(square);
        pointed.set(Some(square));
    });

    let onkeydown = {
        let (grid, on_choose, typing) = (grid.clone(), on_choose.clone(), typing.clone());
        move |event: KeyboardEvent| {
            // Keys can come faster than redraws, so the event says where the focus is, and not the state.
            let target = event.target_dyn_into::<HtmlElement>();
            let from = Square::all().find(|&place| cell_element(&grid, place) == target);
            let Some(from) = from else { return };
            let Some(key) = typing.take(&event, &|key| keys::step(from, key, view).is_some()) else { return };
            if matches!(key.as_str(), "enter" | " ") {
                on_choose.emit(view.square(from));
            } else if let Some(cell) = keys::step(from, &key, view).and_then(|to| cell_element(&grid, to)) {
                cell.focus().ok();
            } else {
                return;
            }
            event.prevent_default();
        }
    };
    // A finger leaves just before its tap is told, and the two are drawn in one frame.
    let onpointerout = {
        let (on_point, lifted) = (on_point.clone(), lifted.clone());
        move |event: PointerEvent| match on_point.reform(|()| None) {
            leave if event.pointer_type() == "touch" => {
                *lifted.borrow_mut() = Some(Timeout::new(LINGER, move || leave.emit(())))
            }
            leave => leave.emit(()),
        }
    };
    // A click leaves the focus where it was, so the arrow keys go on stepping through the moves.
    let onmousedown = |event: MouseEvent| event.prevent_default();

    // Starting animations is a good part of a frame's work, so a move's first frame shows only where they start from.
    let (landing, landed) = (scene.last.filter(|last| last.animate).map(|last| last.square), grid.clone());
    use_effect_with(landing, move |_| {
        after_frame(Box::new(move || drop(landed.cast::<Element>().map(|grid| grid.remove_attribute("data-landing")))))
    });

    let pointed = pointed.and_then(|square| scene.choice(square));
    let threatened = pointed.map(|choice| choice.flips).unwrap_or_default();
    let replies = pointed.and_then(|choice| choice.replies).unwrap_or_default();
    let cell = |place: Square| {
        let square = view.square(place);
        html! {
            <Cell
                {square}
                disc={scene.discs[square.index()]}
                choice={scene.choice(square).copied()}
                last={scene.last.filter(|last| last.square == square || last.flipped.contains(square))}
                line={scene.last.filter(|last| last.flipped.contains(square)).map(|last| scene::line(view.source(last.square), place))}
                mark={scene.marks.get(square).cloned()}
                number={scene.numbered.iter().position(|&numbered| numbered == square).map(|index| index + 1)}
                step={(2..).zip(&scene.sequel).find(|(_, coming)| coming.1 == square).map(|(step, coming)| (step, coming.0))}
                tints={Tint::ALL.map(|tint| scene.has(square, tint) || (tint == Tint::Reply && replies.contains(square)))}
                threatened={threatened.contains(square)}
                pointed={pointed.is_some_and(|choice| choice.square == square)}
                entry={square == *focus}
                on_choose={on_choose.clone()}
                on_point={on_point.clone()}
                on_focus={on_focus.clone()}
            />
        }
    };
    let row =
        |row: u8| html! { <div role="row">{ for Square::all().filter(|square| square.row() == row).map(cell) }</div> };
    // The squares along a side of the board differ in one character of their names, which is the label.
    let labels = |stride: usize| {
        let names: Vec<_> = Square::all().step_by(stride).take(8).map(|place| view.square(place).to_string()).collect();
        let part = usize::from(names[0][..1] == names[1][..1]);
        names.iter().map(|name| html! { <span>{ &name[part..=part] }</span> }).collect::<Html>()
    };

    html! {
        <div part="board" class={classes!("board", coordinates.then_some("with-coordinates"))} data-turn={scene.turn.map(|side| side.to_string())}>
            <div class="coordinates columns" aria-hidden="true">{ labels(1) }</div>
            <div class="coordinates rows" aria-hidden="true">{ labels(8) }</div>
            <div role="grid" class="squares" ref={grid} aria-label={say!(words, "board")} data-landing={landing.map(|square| square.to_string())} {onkeydown} {onmousedown} {onpointerout}>
                { for (0..8).map(row) }
            </div>
            { typing.notice(&words) }
        </div>
    }
}

fn cell_element(grid: &NodeRef, square: Square) -> Option<HtmlElement> {
    let row = grid.cast::<Element>()?.children().item(square.row().into())?;
    row.children().item(square.column().into())?.dyn_into().ok()
}
