//! A teacher's sets of positions: making one, sending it, doing it as a pupil, and reading the results.

mod homework;
mod list;
mod page;
mod results;
mod shown;
mod task;

pub use homework::HomeworkScreen;
pub use results::ResultScreen;
use reversi_board::{
    game::GameId,
    say, text,
    words::{Text, Words, use_words},
};
use reversi_engine::Color;
use yew::prelude::*;

use crate::{
    model::sets::{BadLink, Set, Task},
    platform::browser,
    route::SetsAt,
    session::use_session,
    storage::Store,
    ui::Note,
};

/// A set that is on this device.
#[derive(Clone, Properties, PartialEq)]
struct SetProps {
    id: GameId,
    set: Set,
    store: Store,
}

impl SetProps {
    /// A callback that changes it.
    fn change<T: 'static>(&self, change: impl Fn(&mut Set, T) + 'static) -> Callback<T> {
        let (id, store) = (self.id, self.store.clone());
        Callback::from(move |value| store.change_set(id, browser::now(), |set| change(set, value)))
    }
}

/// Who is to move, and what is asked.
fn question(task: &Task) -> Text {
    let side = task.position().turn().unwrap_or(Color::Black);
    match task.question.trim() {
        "" => text!("task", side = side, question = text!("puzzle-question", kind = "best")),
        question => text!("task", side = side, question = question),
    }
}

fn bad_link(words: &Words, title: AttrValue, fault: BadLink) -> Html {
    html! { <><h1 tabindex="-1">{ title }</h1><Note urgent=true><p>{ say!(words, "set-bad-link", fault = fault.word()) }</p></Note></> }
}

#[derive(Properties, PartialEq)]
pub struct SetsScreenProps {
    pub at: SetsAt,
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn SetsScreen(SetsScreenProps { at, children }: &SetsScreenProps) -> Html {
    let (words, store) = (use_words(), use_session().store);
    let page = |content: Html| html! { <main class="page">{ children.clone() }{ content }</main> };
    let (SetsAt::Set(id) | SetsAt::Task(id, _) | SetsAt::Worksheet(id) | SetsAt::Projector(id)) = *at else {
        return page(html! { <list::SetList /> });
    };
    let Some(set) = store.find_set(id) else {
        return page(html! { <><Note urgent=true><p>{ say!(words, "set-missing") }</p></Note><list::SetList /></> });
    };
    let props = SetProps { id, set, store };
    match *at {
        SetsAt::Task(_, index) if index < props.set.tasks.len() => {
            html! { <task::TaskEditor of={props} {index}>{ children.clone() }</task::TaskEditor> }
        }
        SetsAt::Worksheet(_) if !props.set.tasks.is_empty() => page(shown::worksheet(&words, &props)),
        SetsAt::Projector(_) if !props.set.tasks.is_empty() => shown::projected(&words, &props),
        _ => page(html! { <page::SetPage ..props /> }),
    }
}
