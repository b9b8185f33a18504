//! What the coach says, in place of the status line and the main buttons.

use reversi_board::{
    say,
    table::{Input, effects::use_job},
    words::use_words,
};
use reversi_engine::Position;
use reversi_words::reasons;
use yew::prelude::*;

use super::{
    coach::Coach,
    panel::GameProps,
    state::{Action, Play},
};
use crate::{
    session::use_preferences,
    ui::{button, use_keyboard_focus},
};

pub fn coach_note(play: UseReducerHandle<Play>) -> Html {
    html! { <CoachNote {play} /> }
}

/// Tells the game whether the coach is on, and has the engine answer the coach's questions.
#[hook]
fn use_coach(play: &UseReducerHandle<Play>) {
    let (dispatcher, preferences) = (play.dispatcher(), use_preferences());
    use_effect_with(preferences.current.coach, move |&is_on| dispatcher.dispatch(Action::SetCoached(is_on)));
    let on_input = use_callback(play.dispatcher(), |input: Input, play| {
        if let Input::Answered(job, answer) = input {
            play.dispatch(Action::Advised(job, answer));
        }
    });
    use_job(play.coach.job(), 0, &on_input);
}

#[function_component]
fn CoachNote(props: &GameProps<Position>) -> Html {
    let (words, coach) = (use_words(), &props.play.coach);
    use_coach(&props.play);
    let values = props.play.found().filter(|_| matches!(coach, Coach::Hint(..)));
    let (play, agreement) = (props.play.dispatcher(), coach.agreement(values, props.play.is_settled));
    use_effect_with(agreement, move |agreement| {
        agreement.clone().into_iter().for_each(|(job, answer)| play.dispatch(Action::Advised(job, answer)));
    });
    let buttons = match coach {
        Coach::Warning(.., why) => vec![
            why.is_none().then(|| (say!(words, "coach-why"), Action::Why(reasons::explain))),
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
    let on = |action: Action| {
        let play = props.play.dispatcher();
        Callback::from(move |_| play.dispatch(action.clone()))
    };
    html! {
        <div class={classes!("coach", (!buttons.is_empty()).then_some("speaking"), matches!(coach, Coach::Warning(..)).then_some("warning"))}>
            <p aria-live="polite">{ words.say_all(&coach.sentences()) }</p>
            if !buttons.is_empty() {
                <div class="buttons" role="group" aria-label={say!(words, "coach")}>
                    { for buttons.into_iter().enumerate().map(|(index, (label, action))| button(label, index == 0, on(action))) }
                </div>
            }
        </div>
    }
}
