//! One position, in which a good move is to be found: a mistake, a puzzle, an opening line or a teacher's task.

mod series;
mod state;

use reversi_board::{
    board::Board,
    playable::Playable,
    player_bar::player_bars,
    say,
    table::{
        Input,
        effects::{use_job, use_sounds},
    },
    words::Words,
};
pub use series::{Series, Step, use_series};
pub use state::{Exercise, Judge, Place};
use yew::prelude::*;

use crate::{
    session::use_preferences,
    ui::{button, use_keyboard_focus},
};

/// The engine, the sounds and the focus that an exercise needs.
#[hook]
pub fn use_exercise<P: Playable>(exercise: Option<&Exercise<P>>, on_input: &Callback<Input<P>>) {
    use_job(exercise.and_then(Exercise::job), 0, on_input);
    let silent = use_memo((), |()| Exercise::<P>::new(crate::model::faults::blank(), Vec::new(), Judge::Key));
    let preferences = use_preferences().current;
    use_sounds(&exercise.unwrap_or(&silent).table, preferences.sound);
    let is_done = exercise.is_none_or(Exercise::is_done);
    use_keyboard_focus(is_done, if is_done { ".coach .primary" } else { "[role=gridcell][tabindex='0']" });
}

/// The players and the board.
pub fn exercise_board(words: &Words, exercise: &Exercise, on_input: &Callback<Input>) -> Html {
    html! {
        <>
            { player_bars(&exercise.table, words) }
            <Board scene={exercise.scene()} coordinates=true on_choose={on_input.reform(Input::Choose)} />
        </>
    }
}

/// What takes an exercise further: another go at the engine, the answer, or what comes `next`.
pub fn onward_button<P: Playable>(
    words: &Words,
    exercise: &Exercise<P>,
    on_input: &Callback<Input<P>>,
    (label, next): (AttrValue, Callback<MouseEvent>),
) -> Html {
    match exercise.is_done() {
        _ if exercise.table.engine_failed => {
            button(say!(words, "try-again"), true, on_input.reform(|_| Input::RetryEngine))
        }
        true => button(label, true, next),
        false => button(say!(words, "retry-reveal"), false, on_input.reform(|_| Input::AskBest)),
    }
}
