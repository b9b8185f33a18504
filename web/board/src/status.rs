//! The line under the board, and its spoken twin.

use yew::prelude::*;

use crate::{
    hints::Switches,
    markup::{Markup, tag},
    playable::Playable,
    say,
    table::{
        Table,
        commentary::{self, Status},
    },
    words::{Text, Words, use_words},
};

/// What a screen reader hears.
#[derive(Clone, PartialEq)]
pub struct Spoken {
    /// Each event is read out, even if its words are the same as the last one's.
    event: u32,
    pub sentences: Vec<Text>,
    hint: Option<Text>,
}

impl Spoken {
    pub fn of<P: Playable>(table: &Table<P>, switches: Switches) -> Self {
        Self {
            event: table.events,
            sentences: commentary::announcement(table),
            // The best move may change while the engine thinks, and each change would be read out.
            hint: commentary::best_move(table, switches).filter(|_| table.is_settled || table.values().is_empty()),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct StatusLineProps {
    pub status: Status,
    pub spoken: Spoken,
    /// The player asks the engine, which has failed, to try again.
    pub on_retry: Callback<()>,
    /// Shown beside a result, or with `always`, beside any status.
    #[prop_or_default]
    pub children: Html,
    #[prop_or_default]
    pub always: bool,
}

/// The line, and the live region. Each of its children keeps its place whatever the status, so that region lasts.
pub fn status_line(status: &Status, spoken: &Spoken, on_retry: &Callback<()>, words: &Words) -> Markup {
    let (line, mut retry) = (tag("p", ""), Markup::default());
    let (class, line) = match status {
        Status::Plain(text) => ("plain", line.text(words.say(text))),
        Status::Notable(text) => ("notable", line.text(words.say(text))),
        Status::EngineFailed => {
            let button = tag("button", "primary").set("type", "button").on_click(Some(on_retry.clone()));
            retry = button.text(say!(words, "try-again"));
            ("notable", line.key(1).set("role", "alert").text(say!(words, "engine-failed")))
        }
        Status::Over(verdict, ending) => {
            ("over", line.child(tag("strong", "").text(words.say(verdict))).text(" ").text(words.say(ending)))
        }
    };
    let live = tag("div", "unseen").set("role", "status").set("aria-live", "polite").set("aria-atomic", "false");
    let live = live
        .child(tag("span", "").key(spoken.event as usize).text(words.say_all(&spoken.sentences)))
        .child(tag("span", "").text(words.say_all(spoken.hint.as_slice())));
    tag("div", "status").class(Some(class)).set("part", "status").child(line).child(retry).child(live)
}

#[function_component]
pub fn StatusLine(StatusLineProps { status, spoken, on_retry, children, always }: &StatusLineProps) -> Html {
    let beside = (*always || matches!(status, Status::Over(..))).then(|| children.clone());
    status_line(status, spoken, on_retry, &use_words()).holding([beside.unwrap_or_default()])
}
