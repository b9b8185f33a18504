//! The sheet's squares, as fields or as buttons.

use reversi_board::{say, words::Words};
use reversi_engine::{
    Position, Square,
    internal::{record::Record, rules::Rules},
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::state::{Action, Entering, Entry, digits, is_centre};
use crate::platform::browser;

/// Moves the focus so many squares on in reading order, and past the centre.
fn focus_on(from: Square, step: isize) {
    let next = |square: &Square| Square::from_index(square.index().checked_add_signed(step)?);
    let mut onward = std::iter::successors(next(&from), next);
    onward
        .find(|&square| !is_centre(square))
        .into_iter()
        .for_each(|square| browser::focus(&format!("#square-{square}")));
}

fn on_key(square: Square, is_blank: bool) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let is_field = browser::is_in(&event, "input") && !event.is_composing();
        let step = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -8,
            "ArrowDown" => 8,
            " " | "Enter" if is_field => 1,
            "Backspace" if is_field && is_blank => -1,
            _ => return,
        };
        event.prevent_default();
        focus_on(square, step);
    })
}

/// `legal` is the game as far as it is, and `faulty` the squares at which it stops being so.
pub fn grid(words: &Words, entering: &UseReducerHandle<Entering>, legal: &Record<Position>, faulty: &[Square]) -> Html {
    let cell = |square: Square| {
        let side = legal.steps().find(|step| step.mv == square).map(|step| step.side).or(legal.start().disc(square));
        let class = classes!(side.map(Position::side_name), faulty.contains(&square).then_some("faulty"));
        let (id, text, send) = (format!("square-{square}"), entering.text(square), entering.dispatcher());
        let onkeydown = on_key(square, text.is_empty());
        match entering.entry {
            _ if is_centre(square) => html! { <div><span {class} /></div> },
            Entry::Tap => {
                let label =
                    say!(words, "sheet-square", square = square, number = i32::from(entering.sheet.0[square.index()]));
                html! { <div><button type="button" {id} {class} aria-label={label} {onkeydown} onclick={move |_| send.dispatch(Action::Tapped(square))}>{ text }</button></div> }
            }
            Entry::Type => {
                let oninput = move |event: InputEvent| {
                    let typed = event.target_unchecked_into::<HtmlInputElement>().value();
                    // A phone's keypad has no arrows, and some have only a comma or a dash to say "next" with.
                    let is_whole = digits(&typed).len() == 2 || typed.ends_with([' ', ',', '.', '-']);
                    send.dispatch(Action::Typed(square, typed));
                    if is_whole && !event.is_composing() {
                        focus_on(square, 1);
                    }
                };
                let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
                html! {
                    <div>
                        <input {id} {class} inputmode="numeric" enterkeyhint="next" autocomplete="off" aria-label={square.to_string()}
                            aria-invalid={faulty.contains(&square).then_some("true")} value={text} {oninput} {onkeydown} {onfocus} />
                    </div>
                }
            }
        }
    };
    let label = |text: String| html! { <span aria-hidden="true">{ text }</span> };
    let row = |row: u8| html! { <>{ label((row + 1).to_string()) }{ for Square::all().filter(|square| square.row() == row).map(cell) }</> };
    html! {
        <div class="sheet" role="group" aria-label={say!(words, "print-title")}>
            { for " abcdefgh".chars().map(|column| label(column.into())) }
            { for (0..8).map(row) }
        </div>
    }
}
