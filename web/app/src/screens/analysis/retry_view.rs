//! A mistake that is being retried: the board, the words and the next button, in view together.

use reversi_board::{
    playable::Playable,
    player_bar::player_bars,
    say,
    table::{Input, Table},
    text,
    words::{Text, use_words},
};
use yew::prelude::*;

use super::{
    PartProps,
    retry::{Retry, Scope},
    state::Action,
};
use crate::{
    ui::{button, use_focus_rescue},
    widgets::{
        Prompt,
        exercise::{onward_button, use_exercise},
        move_made,
    },
};

#[derive(Clone, Properties, PartialEq)]
pub struct RetryProps<P: Playable> {
    pub part: PartProps<P>,
    pub retry: Retry<P>,
    /// Messages from the rest of the app.
    pub notes: Html,
}

#[derive(Properties, PartialEq)]
pub struct RetryViewProps<P: Playable> {
    pub of: RetryProps<P>,
    /// What the board shows.
    pub table: Table<P>,
    pub sentences: Vec<Text>,
    /// Follows the sentences.
    #[prop_or_default]
    pub more: Html,
    /// Whether the coach can be asked why.
    #[prop_or_default]
    pub has_reason: bool,
    /// The board.
    pub children: Html,
}

#[function_component]
pub fn RetryView<P: Playable>(props: &RetryViewProps<P>) -> Html {
    let (words, RetryProps { part, retry, notes }) = (use_words(), &props.of);
    let (exercise, (number, total)) = (&retry.exercise, retry.place());
    let on_input =
        use_callback(part.analysis.dispatcher(), |input: Input<P>, analysis| analysis.dispatch(input.into()));
    use_exercise(Some(exercise), &on_input);
    use_focus_rescue(retry.place(), "h1");

    let (title, leave) = match retry.scope {
        Scope::Key => (text!("moment-place", number = number, total = total), say!(words, "moment-all")),
        Scope::All => (text!("retry-place", number = number, total = total), say!(words, "retry-stop")),
    };
    let onward = if number < total { say!(words, "next") } else { say!(words, "retry-finish") };
    html! {
        <main class="play lesson retry">
            { player_bars(&props.table, &words) }
            { props.children.clone() }
            <Prompt title={words.say(&title)} mood={exercise.mood()} unseen={move_made(&words, &exercise.table)} text={words.say_all(&props.sentences)} more={props.more.clone()}>
                { button(leave, false, part.on(Action::StopRetry)) }
                if props.has_reason {
                    { button(say!(words, "coach-why"), false, part.on(Action::AskWhy)) }
                }
                { onward_button(&words, exercise, &on_input, (onward, part.on(Action::NextRetry))) }
            </Prompt>
            <div class="notes">{ notes.clone() }</div>
        </main>
    }
}
