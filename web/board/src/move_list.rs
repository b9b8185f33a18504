//! The list of moves, and stepping through it.

use reversi_engine::{
    Color,
    internal::{Record, Rules},
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{icon::Icon, say, words::use_words};

/// A move as the list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    name: AttrValue,
    side: Color,
    forces_pass: bool,
}

/// The moves played in a game of any kind.
pub fn entries<P: Rules>(record: &Record<P>) -> Vec<Entry> {
    let entry = |step: reversi_engine::internal::Step<P>| Entry {
        name: step.mv.to_string().into(),
        side: step.side,
        forces_pass: step.forces_pass(),
    };
    record.steps().map(entry).collect()
}

/// The cursor after a key, in a game of so many moves.
pub fn step(key: &str, cursor: usize, moves: usize) -> Option<usize> {
    match key {
        "ArrowLeft" => Some(cursor.saturating_sub(1)),
        "ArrowRight" => Some(moves.min(cursor + 1)),
        "Home" => Some(0),
        "End" => Some(moves),
        _ => None,
    }
}

#[derive(Properties, PartialEq)]
pub struct MoveListProps {
    pub entries: Vec<Entry>,
    /// How many moves lead to the position shown.
    pub cursor: usize,
    pub on_look: Callback<usize>,
}

#[function_component]
pub fn MoveList(MoveListProps { entries, cursor, on_look }: &MoveListProps) -> Html {
    let words = use_words();
    let list = use_node_ref();
    use_effect_with((list.clone(), *cursor), |(list, _)| {
        follow_cursor(list);
    });

    let item = |(number, entry): (usize, &Entry)| {
        html! {
            <>
                <li data-side={entry.side.to_string()}>
                    <button
                        type="button"
                        tabindex={if number == 1.max(*cursor) { "0" } else { "-1" }}
                        aria-current={(number == *cursor).then_some("step")}
                        aria-label={say!(words, "move-entry", number = number, side = entry.side, square = entry.name.as_str())}
                        onclick={on_look.reform(move |_| number)}
                    >
                        <span class="number">{ number }</span>{ " " }
                        <span class={classes!("disc", entry.side.to_string())} />
                        { entry.name.clone() }
                    </button>
                </li>
                if entry.forces_pass {
                    <li class="pass" data-side={(!entry.side).to_string()}>{ say!(words, "move-pass") }</li>
                }
            </>
        }
    };
    html! {
        <div class="moves" part="moves" ref={list}>
            if entries.is_empty() {
                <p class="empty">{ say!(words, "moves-empty") }</p>
            } else {
                <ol aria-label={say!(words, "moves")}>{ for (1..).zip(entries).map(item) }</ol>
            }
        </div>
    }
}

/// Scrolls the list, and never the page, to the current move. The focus goes along if it is in the list.
fn follow_cursor(list: &NodeRef) -> Option<()> {
    let list: HtmlElement = list.cast()?;
    let current: HtmlElement = list.query_selector("[tabindex='0']").ok()??.dyn_into().ok()?;
    list.set_scroll_top(current.offset_top() - (list.client_height() - current.offset_height()) / 2);
    list.query_selector(":focus").ok()?.and_then(|_| current.focus().ok())
}

#[derive(Properties, PartialEq)]
pub struct StepperProps {
    pub cursor: usize,
    pub moves: usize,
    pub on_look: Callback<usize>,
}

/// Buttons for the first, previous, next and last position.
#[function_component]
pub fn Stepper(StepperProps { cursor, moves, on_look }: &StepperProps) -> Html {
    let words = use_words();
    let button = |(key, icon, label): (&str, Icon, AttrValue)| {
        let target = step(key, *cursor, *moves).unwrap_or(*cursor);
        // A button that became `disabled` would drop the focus.
        html! {
            <button
                type="button"
                aria-label={label.clone()}
                title={label}
                aria-disabled={(target == *cursor).then_some("true")}
                onclick={on_look.reform(move |_| target)}
            >
                { icon.draw() }
            </button>
        }
    };
    let buttons = [
        ("Home", Icon::First, say!(words, "step-first")),
        ("ArrowLeft", Icon::Previous, say!(words, "step-previous")),
        ("ArrowRight", Icon::Next, say!(words, "step-next")),
        ("End", Icon::Last, say!(words, "step-last")),
    ];
    html! { <div class="stepper">{ for buttons.map(button) }</div> }
}
