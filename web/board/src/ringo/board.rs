//! The round board. A move is made by two taps, by a drag, or by keyboard.

use gloo::events::{EventListener, EventListenerOptions};
use reversi_engine::{
    Color,
    internal::rules::Rules,
    ringo::{Cell, Move},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, SvgElement};
use yew::prelude::*;

use super::{
    Annotations, Ringo, geometry, keys,
    overlay::{self, overlay},
};
use crate::{
    board::tell_mark,
    engine::Valued,
    playable::Playable,
    say, text,
    typing::Typing,
    words::{Words, use_words},
};

/// A press becomes a drag once it has moved so many pixels.
const DRAG_FROM: i32 = 6;
/// Six rings leave a cell too thin for a finger on a phone, so one that can be used takes taps from so many pixels around.
const FINGER_REACH: f64 = 22.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub side: Color,
    /// Where it stands, or was captured.
    pub cell: Cell,
    pub is_captured: bool,
}

#[derive(Properties, PartialEq)]
pub struct RingoBoardProps {
    pub position: Ringo,
    pub pieces: Vec<Piece>,
    pub last: Option<Move>,
    /// Whether to show the pieces that can move, and where the chosen one can go.
    pub legal: bool,
    pub best: Option<Move>,
    /// Best first. Those of the chosen piece's moves are shown.
    pub values: Vec<Valued<Move>>,
    pub annotations: Annotations,
    pub coordinates: bool,
    pub on_choose: Callback<Move>,
}

/// A piece that is being pressed.
struct Grip {
    from: Cell,
    piece: HtmlElement,
    start: (i32, i32),
    is_dragged: bool,
}

impl Grip {
    /// Through the style object, which a strict content security policy allows, unlike the attribute.
    fn follow(&mut self, event: &PointerEvent) {
        let (across, down) = (event.client_x() - self.start.0, event.client_y() - self.start.1);
        self.is_dragged |= across.abs().max(down.abs()) >= DRAG_FROM;
        if self.is_dragged {
            self.piece.style().set_property("transform", &format!("translate({across}px, {down}px) scale(1.5)")).ok();
        }
    }
}

impl Drop for Grip {
    fn drop(&mut self) {
        self.piece.style().remove_property("transform").ok();
    }
}

fn find(board: &NodeRef, selector: &str) -> Option<Element> {
    board.cast::<Element>()?.query_selector(selector).ok()?
}

/// The cell that a pointer means: the one under it, or for a finger one of those `wanted` that is within its reach.
fn cell_meant(board: &NodeRef, event: &MouseEvent, is_finger: bool, wanted: &[Cell]) -> Option<Cell> {
    let frame = board.cast::<Element>()?.get_bounding_client_rect();
    let share = |at: i32, from: f64| (f64::from(at) - from) / frame.width() - 0.5;
    let reach = if is_finger { FINGER_REACH / frame.width() } else { 0.0 };
    geometry::cell_meant((share(event.client_x(), frame.x()), share(event.client_y(), frame.y())), reach, wanted)
}

/// The cells in which a tap does something: those of the pieces that can move, and where the chosen one can go.
fn wanted(position: &Ringo, chosen: Option<Cell>) -> Vec<Cell> {
    let ends = |mv: Move| [Some(mv.from), Some(mv.to).filter(|_| Some(mv.from) == chosen)];
    position.legal_moves().into_iter().flat_map(ends).flatten().collect()
}

#[function_component]
pub fn RingoBoard(props: &RingoBoardProps) -> Html {
    let (words, board, position) = (use_words(), use_node_ref(), props.position);
    let (chosen, typed) = (use_state_eq(|| None), use_state_eq(Typing::default));
    // Keys and presses can come faster than redraws, so what they need is kept where it changes at once.
    let (held, focus, grip) =
        (use_mut_ref(|| None::<(Ringo, Cell)>), use_mut_ref(|| (1, 6)), use_mut_ref(|| None::<Grip>));
    let typing = use_mut_ref(Typing::default);
    let entry = use_state_eq(|| keys::cell_of((1, 6)));
    let selected =
        chosen.filter(|&(when, _)| when == position && props.annotations.on_mark.is_none()).map(|(_, cell)| cell);
    let mover = position.turn().filter(|_| props.annotations.on_mark.is_none());
    let is_own = move |cell| mover.is_some() && position.piece(cell) == mover && cell != Cell::CASTLE;

    let select = Callback::from({
        let (held, chosen) = (held.clone(), chosen.setter());
        move |cell: Option<Cell>| {
            held.replace(cell.map(|cell| (position, cell)));
            chosen.set(*held.borrow());
        }
    });
    let tap = Callback::from({
        let (select, on_choose, on_mark) = (select.clone(), props.on_choose.clone(), props.annotations.on_mark.clone());
        move |cell: Cell| {
            if let Some(on_mark) = &on_mark {
                return overlay::square_of(cell).into_iter().for_each(|square| on_mark.emit(square));
            }
            let from = held.borrow().filter(|&(when, _)| when == position).map(|(_, from)| from);
            match from {
                _ if is_own(cell) => select.emit(Some(cell).filter(|_| from != Some(cell))),
                from => on_choose.emit(Move { from: from.unwrap_or(cell), to: cell }),
            }
        }
    });

    let onkeydown = {
        let (board, focus, tap, select) = (board.clone(), focus.clone(), tap.clone(), select.clone());
        let typed = typed.setter();
        move |event: KeyboardEvent| {
            let place = *focus.borrow();
            let key = typing.borrow_mut().take(&event, &|key| keys::step(place, key).is_some());
            typed.set(*typing.borrow());
            let Some(key) = key else { return };
            match (key.as_str(), keys::step(place, &key)) {
                ("enter" | " ", _) => tap.emit(keys::cell_of(place)),
                ("escape", _) => return select.emit(None),
                (_, Some(next)) => {
                    let cell = find(&board, &format!("[data-cell='{}']", keys::cell_of(next)));
                    cell.and_then(|cell| cell.unchecked_into::<SvgElement>().focus().ok());
                    focus.replace(next);
                }
                _ => return,
            }
            event.prevent_default();
        }
    };
    let onpointermove = {
        let (grip, select) = (grip.clone(), select.clone());
        move |event: PointerEvent| {
            let dragged = grip.borrow_mut().as_mut().and_then(|grip| {
                grip.follow(&event);
                grip.is_dragged.then_some(grip.from)
            });
            dragged.into_iter().for_each(|from| select.emit(Some(from)));
        }
    };
    let onpointerup = {
        let (grip, board, on_choose) = (grip.clone(), board.clone(), props.on_choose.clone());
        move |event: PointerEvent| {
            let from = grip.take().filter(|grip| grip.is_dragged).map(|grip| grip.from);
            let to = cell_meant(&board, &event, event.pointer_type() == "touch", &wanted(&position, from));
            if let Some((from, to)) = from.zip(to).filter(|(from, to)| from != to) {
                on_choose.emit(Move { from, to });
            }
        }
    };
    // Not every browser's click says what made it.
    let is_finger = use_mut_ref(|| false);
    let on_click = Callback::from({
        let (board, is_finger) = (board.clone(), is_finger.clone());
        move |(event, under): (MouseEvent, Cell)| {
            let meant = (is_finger.take() && mover.is_some())
                .then(|| cell_meant(&board, &event, true, &wanted(&position, selected)));
            tap.emit(meant.flatten().unwrap_or(under));
        }
    });
    let onpointerdown = move |event: PointerEvent| *is_finger.borrow_mut() = event.pointer_type() == "touch";
    let let_go = Callback::from({
        let grip = grip.clone();
        move |_| drop(grip.take())
    });

    // A finger on a piece drags it, and elsewhere scrolls the page. Browsers ignore `touch-action` inside an SVG.
    let gripped = grip.clone();
    use_effect_with(board.clone(), move |board| {
        let listener = board.get().map(|board| {
            EventListener::new_with_options(
                &board,
                "touchmove",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    if gripped.borrow().is_some() {
                        event.prevent_default();
                    }
                },
            )
        });
        move || drop(listener)
    });

    let moves = if props.legal { position.legal_moves() } else { Vec::new() };
    let cell = |cell: Cell| {
        let (focus, entry_setter) = (focus.clone(), entry.setter());
        let onfocus = move |_| {
            focus.replace((cell.sector(), cell.ring()));
            entry_setter.set(cell);
        };
        // The whole cell is the handle, since a piece is small on a phone.
        let (grip, board) = (grip.clone(), board.clone());
        let standing =
            props.pieces.iter().position(|piece| piece.cell == cell && !piece.is_captured).filter(|_| is_own(cell));
        let onpointerdown = standing.map(|index| {
            move |event: PointerEvent| {
                let piece = find(&board, &format!(".pieces > :nth-child({})", index + 1)).map(JsCast::unchecked_into);
                let start = (event.client_x(), event.client_y());
                grip.replace(piece.map(|piece| Grip { from: cell, piece, start, is_dragged: false }));
            }
        });
        let is_last = props.last.is_some_and(|last| last.from == cell || last.to == cell);
        let (name, remarks) = spoken(props, cell, selected, &moves, &words);
        html! {
            <path
                role="gridcell"
                class={classes!(geometry::shade(cell), is_last.then_some("last"), standing.map(|_| "loose"))}
                d={geometry::outline(cell)}
                data-cell={cell.to_string()}
                tabindex={if cell == *entry { "0" } else { "-1" }}
                aria-label={name}
                aria-description={(!remarks.is_empty()).then_some(remarks)}
                aria-selected={(selected == Some(cell)).then_some("true")}
                onclick={on_click.reform(move |event| (event, cell))}
                {onfocus}
                {onpointerdown}
            />
        }
    };
    let row =
        |ring: u8| html! { <g role="row">{ for geometry::cells().filter(|cell| cell.ring() == ring).map(cell) }</g> };
    let piece = |(index, &Piece { side, cell, is_captured }): (usize, &Piece)| {
        let is_loose = !is_captured && is_own(cell);
        let states = [
            (is_captured, "captured"),
            (is_loose && moves.iter().any(|mv| mv.from == cell), "ready"),
            (is_loose && selected == Some(cell), "selected"),
        ];
        // Two attackers stand side by side in the castle.
        let inside = |piece: &Piece| piece.cell == Cell::CASTLE && !piece.is_captured;
        let seat = if props.pieces[..index].iter().any(inside) { 2 } else { 6 };
        html! {
            <span
                class={classes!("disc", side.to_string(), states.into_iter().filter(|(is_on, _)| *is_on).map(|(_, state)| state).collect::<Classes>())}
                data-sector={if cell == Cell::CASTLE { seat } else { cell.sector() }.to_string()}
                data-ring={cell.ring().to_string()}
            />
        }
    };

    html! {
        <div part="board" class="board ringo" ref={board.clone()} data-turn={position.turn().map(|side| side.to_string())}
            onmousedown={|event: MouseEvent| event.prevent_default()} {onpointerdown} {onpointermove} {onpointerup} onpointercancel={let_go.clone()} onpointerleave={let_go}>
            <svg class="rings" viewBox={geometry::VIEW_BOX} role="grid" aria-label={say!(words, "ringo-board")} {onkeydown}>
                { for (0..=6).rev().map(row) }
            </svg>
            { overlay(props, selected, &moves) }
            <div class="pieces" aria-hidden="true">{ for props.pieces.iter().enumerate().map(piece) }</div>
            { overlay::marks(&props.annotations.marks) }
            <p class="zone">{ say!(words, "ringo-zone", count = position.in_neutral_zone(), limit = position.count(Color::White)) }</p>
            { Html::from(typed.notice(&words)) }
        </div>
    }
}

/// A cell's name and description.
fn spoken(
    props: &RingoBoardProps,
    cell: Cell,
    selected: Option<Cell>,
    moves: &[Move],
    words: &Words,
) -> (AttrValue, String) {
    let content = match props.position.piece(cell) {
        _ if selected.is_some_and(|from| moves.contains(&Move { from, to: cell })) => "target",
        Some(side) => Ringo::side_name(side),
        None => "empty",
    };
    let remarks = [
        (cell == Cell::CASTLE).then(|| {
            text!("ringo-castle", count = props.position.pieces(Color::Black).filter(|&own| own == cell).count())
        }),
        cell.is_neutral().then(|| text!("ringo-neutral")),
        moves.iter().any(|mv| mv.from == cell).then(|| text!("ringo-can-move")),
        (props.values.iter().find(|valued| Some(valued.mv.from) == selected && valued.mv.to == cell))
            .map(|valued| text!("cell-value", kind = valued.kind.word(), discs = Ringo::tell_value(valued))),
        overlay::square_of(cell).and_then(|square| props.annotations.marks.get(square)).map(tell_mark),
        props.last.filter(|last| last.to == cell).map(|_| text!("cell-last")),
        props.best.filter(|best| best.from == cell || best.to == cell).map(|_| text!("cell-best")),
    ];
    (
        say!(words, "ringo-cell", cell = cell.to_string(), content = content),
        words.say_all(&remarks.into_iter().flatten().collect::<Vec<_>>()),
    )
}
