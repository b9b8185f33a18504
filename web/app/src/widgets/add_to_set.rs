//! Putting the position on a board into one of a teacher's sets.

use reversi_board::{
    game::GameId,
    say,
    words::{Words, use_words},
};
use reversi_engine::Position;
use yew::prelude::*;

use crate::{
    model::sets::{Set, Task},
    platform::browser,
    route::SetsAt,
    session::use_store,
    ui::{Dialog, button},
};

pub fn set_title(words: &Words, set: &Set) -> AttrValue {
    if set.title.trim().is_empty() { say!(words, "set-untitled") } else { set.title.clone().into() }
}

#[derive(Properties, PartialEq)]
pub struct AddToSetProps {
    pub position: Position,
}

/// It goes on to the new task, to be given its question and its right moves.
#[function_component]
pub fn AddToSet(&AddToSetProps { position }: &AddToSetProps) -> Html {
    let (words, store, is_open) = (use_words(), use_store(), use_state(|| false));
    let open = use_callback(is_open.setter(), |open, is_open| is_open.set(open));
    let choice = |id: GameId, label: AttrValue, is_new: bool| {
        let store = store.clone();
        let add = move |_| {
            let mut set = store.find_set(id).unwrap_or_default();
            let count = set.tasks.len();
            if set.room() > 0 {
                set.tasks.push(Task::new(&position, &[], ""));
                store.save_set(id, &Set { changed: browser::now(), ..set });
            }
            SetsAt::Task(id, count).route().go();
        };
        button(label, is_new, add.into())
    };
    let has_move = position.turn().is_some();
    html! {
        <>
            <button type="button" aria-disabled={(!has_move).then_some("true")} onclick={has_move.then(|| open.reform(|_| true))}>{ say!(words, "set-add-to") }</button>
            if *is_open {
                <Dialog title={say!(words, "set-add-to")} on_close={open.reform(|()| false)}>
                    <div class="choices">
                        { for store.sets().iter().filter(|(_, set)| set.room() > 0).map(|(id, set)| choice(*id, set_title(&words, set), false)) }
                        { choice(GameId(browser::entropy()), say!(words, "set-new"), true) }
                    </div>
                </Dialog>
            }
        </>
    }
}
