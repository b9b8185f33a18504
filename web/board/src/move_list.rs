//! The list of moves, and stepping through it.

use reversi_engine::{
    Color,
    internal::{Record, Rules},
};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{icon::Icon, say, table::Input, words::use_words};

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

/// Whether a key is pressed as part of one of the browser's own shortcuts.
pub fn has_modifier(event: &KeyboardEvent) -> bool {
    event.alt_key() || event.ctrl_key() || event.meta_key()
}

/// The step through the moves that a key asks for, if it is such a key and nothing else has taken it.
pub fn take_key(event: &KeyboardEvent) -> Option<Input> {
    let input = match event.key().as_str() {
        _ if event.default_prevented() || has_modifier(event) => return None,
        "ArrowLeft" => Input::Step(-1),
        "ArrowRight" => Input::Step(1),
        "Home" => Input::Look(0),
        "End" => Input::Look(usize::MAX),
        _ => return None,
    };
    event.prevent_default();
    Some(input)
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
    let button = |(target, icon, label): (usize, Icon, AttrValue)| {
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
        (0, Icon::First, say!(words, "step-first")),
        (cursor.saturating_sub(1), Icon::Previous, say!(words, "step-previous")),
        ((cursor + 1).min(*moves), Icon::Next, say!(words, "step-next")),
        (*moves, Icon::Last, say!(words, "step-last")),
    ];
    html! { <div class="stepper">{ for buttons.map(button) }</div> }
}
