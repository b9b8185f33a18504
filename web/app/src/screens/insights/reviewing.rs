//! Starting, pausing and ending the review of many games.

use reversi_board::{game::GameId, say, words::use_words};
use yew::prelude::*;

use crate::{
    model::review_queue::{MOST_QUEUED, Pace, ReviewQueue},
    session::use_session,
    ui::{Note, button},
};

#[derive(Properties, PartialEq)]
pub struct ReviewingProps {
    pub unreviewed: Vec<GameId>,
    pub reviewed: usize,
}

#[function_component]
pub fn Reviewing(ReviewingProps { unreviewed, reviewed }: &ReviewingProps) -> Html {
    let (words, store) = (use_words(), use_session().store);
    let queue = store.review_queue();
    let change = |change: Box<dyn Fn(&mut ReviewQueue)>| {
        let store = store.clone();
        Callback::from(move |_| store.change_review_queue(&change))
    };
    let (total, ids) = (queue.done + queue.left().len(), unreviewed.clone());
    html! {
        if total > 0 {
            <section class="card">
                <p>{ say!(words, "insights-reviewing", done = queue.done, total = total, paused = u32::from(!queue.is_running())) }</p>
                <div class="field">
                    <progress aria-label={say!(words, "insights-progress")} max={total.to_string()} value={queue.done.to_string()} />
                    if queue.is_running() {
                        { button(say!(words, "insights-pause"), false, change(Box::new(|queue| queue.pace = Pace::Paused))) }
                    } else {
                        { button(say!(words, "cancel"), false, change(Box::new(|queue| *queue = ReviewQueue::default()))) }
                        { button(say!(words, "insights-resume"), true, change(Box::new(|queue| queue.pace = Pace::Running))) }
                    }
                </div>
                if queue.pace == Pace::Failed {
                    <Note urgent=true><p>{ say!(words, "insights-engine-failed") }</p></Note>
                }
            </section>
        } else if !unreviewed.is_empty() {
            <section class="card">
                <p>{ say!(words, "insights-reviewed", done = *reviewed, total = reviewed + unreviewed.len()) }</p>
                <div class="buttons">
                    { button(say!(words, "insights-review", count = ids.len().min(MOST_QUEUED)), true, change(Box::new(move |queue| queue.add(&ids)))) }
                </div>
            </section>
        }
    }
}
