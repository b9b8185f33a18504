//! A mistake that is being retried: the board, the words and the next button, in view together.

use reversi_board::{
    board::{Board, Tint},
    hints::bare_scene,
    player_bar::player_bars,
    say,
    table::Input,
    text,
    words::use_words,
};
use reversi_words::reasons;
use yew::prelude::*;

use super::{
    PartProps,
    retry::{Retry, Scope},
    state::{Action, SquareAnalysis},
};
use crate::{
    ui::{button, use_focus_rescue},
    widgets::{
        Prompt,
        coaching::{self, use_point},
        exercise::{onward_button, use_exercise},
        lesson_link, move_made,
    },
};

#[derive(Properties, PartialEq)]
pub struct RetryViewProps {
    pub analysis: UseReducerHandle<SquareAnalysis>,
    pub retry: Retry,
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn RetryView(RetryViewProps { analysis, retry, children }: &RetryViewProps) -> Html {
    let (words, part, exercise) = (use_words(), PartProps { analysis: analysis.clone() }, &retry.exercise);
    let on_input = use_callback(analysis.dispatcher(), |input: Input, analysis| analysis.dispatch(input.into()));
    use_exercise(Some(exercise), &on_input);
    use_focus_rescue(retry.place(), "h1");
    let ((number, total), (position, [played, best])) = (retry.place(), retry.mistake());
    let point = use_point(Some(retry.mistake())).filter(|_| exercise.is_done());
    let is_asked_why = retry.is_asked_why && point.is_some();

    let (mut scene, mut sentences, mut table) = (exercise.scene(), retry.sentences(), exercise.table.clone());
    match &point {
        // The game's own move comes back on the board, for the reason to be drawn.
        Some((point, compared)) if is_asked_why => {
            let why = reasons::behind(point, &position, &compared.played, &compared.best);
            table.game.record = exercise.before().clone();
            table.game.record.play(played).ok();
            scene = bare_scene(&table.game.record);
            coaching::draw(&why, &mut scene);
            scene.tints.push((Tint::Better, [best].into_iter().collect()));
            sentences = why.sentences;
        }
        Some((point, _)) => sentences.extend([text!("retry-game-move"), reasons::undrawn_remark(point, played)]),
        None => {}
    }
    let (title, leave) = match retry.scope {
        Scope::Key => (text!("moment-place", number = number, total = total), say!(words, "moment-all")),
        Scope::All => (text!("retry-place", number = number, total = total), say!(words, "retry-stop")),
    };
    let onward = if number < total { say!(words, "next") } else { say!(words, "retry-finish") };
    let more = point.as_ref().map(|(point, _)| lesson_link(&words, point.idea)).unwrap_or_default();
    html! {
        <main class="play lesson retry">
            { player_bars(&table, &words) }
            <Board {scene} coordinates=true view={analysis.view} on_choose={on_input.reform(Input::Choose)} />
            <Prompt title={words.say(&title)} mood={exercise.mood()} unseen={move_made(&words, &exercise.table)} text={words.say_all(&sentences)} {more}>
                { button(leave, false, part.on(Action::StopRetry)) }
                if point.is_some() && !is_asked_why {
                    { button(say!(words, "coach-why"), false, part.on(Action::AskWhy)) }
                }
                { onward_button(&words, exercise, &on_input, (onward, part.on(Action::NextRetry))) }
            </Prompt>
            <div class="notes">{ children.clone() }</div>
        </main>
    }
}
