//! What the coach says, in place of the status line and the main buttons.

use std::any::Any;

use reversi_board::{engine::Found, playable::Playable, say, table::Input, words::use_words};
use yew::prelude::*;

use super::{PartProps, coach::Coach, state::Action};
use crate::ui::{button, use_keyboard_focus};

/// The coach knows only the square board.
fn on_squares<M: 'static>(found: &Found<M>) -> Option<&Found> {
    (found as &dyn Any).downcast_ref()
}

#[function_component]
pub(super) fn CoachNote<P: Playable>(props: &PartProps<P>) -> Html {
    let (words, coach) = (use_words(), &props.play.coach);
    let values = props.play.found().filter(|_| matches!(coach, Coach::Hint(..))).and_then(on_squares);
    let (play, agreement) = (props.play.dispatcher(), coach.agreement(values, props.play.is_settled));
    use_effect_with(agreement, move |agreement| {
        agreement.clone().into_iter().for_each(|(job, answer)| play.dispatch(Action::Advised(job, answer)));
    });
    let buttons = match coach {
        Coach::Warning(.., why) => vec![
            why.is_none().then(|| (say!(words, "coach-why"), Action::Why)),
            Some((say!(words, "coach-take-back"), Input::Undo.into())),
            Some((say!(words, "coach-play-on"), Action::DismissCoach)),
        ],
        Coach::Hint(_, step, _) => vec![
            coach.has_more().then(|| (say!(words, "coach-more", step = u32::from(*step)), Action::Hint)),
            Some((say!(words, "close"), Action::DismissCoach)),
        ],
        _ => Vec::new(),
    };
    let buttons: Vec<_> = buttons.into_iter().flatten().collect();
    use_keyboard_focus(
        buttons.len(),
        if buttons.is_empty() { "[role=gridcell][tabindex='0']" } else { ".coach button" },
    );
    html! {
        <div class={classes!("coach", (!buttons.is_empty()).then_some("speaking"), matches!(coach, Coach::Warning(..)).then_some("warning"))}>
            <p aria-live="polite">{ words.say_all(&coach.sentences()) }</p>
            if !buttons.is_empty() {
                <div class="buttons" role="group" aria-label={say!(words, "coach")}>
                    { for buttons.into_iter().enumerate().map(|(index, (label, action))| button(label, index == 0, props.on(action))) }
                </div>
            }
        </div>
    }
}
