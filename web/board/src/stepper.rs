//! Stepping through the moves, by key or by button.

use yew::prelude::*;

use crate::{
    icon::Icon,
    markup::{Markup, tag},
    playable::Playable,
    say,
    table::Input,
    words::{Words, use_words},
};

/// Whether a key is pressed as part of one of the browser's own shortcuts.
pub fn has_modifier(event: &KeyboardEvent) -> bool {
    event.alt_key() || event.ctrl_key() || event.meta_key()
}

/// The step through the moves that a key asks for, if it is such a key and nothing else has taken it.
pub fn take_key<P: Playable>(event: &KeyboardEvent) -> Option<Input<P>> {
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
pub struct StepperProps {
    pub cursor: usize,
    pub moves: usize,
    /// Gets the moves to go on or back by, so that a tap is right even before the buttons have been drawn again.
    pub on_step: Callback<isize>,
}

impl StepperProps {
    /// Buttons for the first, previous, next and last position.
    pub fn markup(&self, words: &Words) -> Markup {
        let mut stepper = tag("div", "stepper");
        for (step, icon, label) in [
            (isize::MIN, Icon::FIRST, say!(words, "step-first")),
            (-1, Icon::PREVIOUS, say!(words, "step-previous")),
            (1, Icon::NEXT, say!(words, "step-next")),
            (isize::MAX, Icon::LAST, say!(words, "step-last")),
        ] {
            let is_at_end = self.cursor == if step < 0 { 0 } else { self.moves };
            let button = icon.button(label, Some(self.on_step.reform(move |()| step)));
            stepper = stepper.child(button.maybe("aria-disabled", is_at_end.then_some("true")));
        }
        stepper
    }
}

#[function_component]
pub fn Stepper(props: &StepperProps) -> Html {
    props.markup(&use_words()).into()
}
