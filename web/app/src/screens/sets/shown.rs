//! A set for a whole class: on paper, and on the projector.

use gloo::utils::window;
use reversi_board::{
    hints::bare_scene,
    picture::{Picture, diagram},
    say,
    words::Words,
};
use reversi_engine::{Color, internal::record::Mark};
use yew::prelude::*;

use super::{SetProps, question};
use crate::{
    model::sets::Task,
    route::SetsAt,
    ui::button,
    widgets::{Projector, Slide, set_title},
};

const A_PAGE: usize = 6;

pub(super) fn worksheet(words: &Words, SetProps { id, set, .. }: &SetProps) -> Html {
    let (title, numbered) = (set_title(words, set), (1..).zip(&set.tasks).collect::<Vec<_>>());
    let figure = |&(number, task): &(usize, &Task)| {
        let disc = if task.position().turn() == Some(Color::White) { "○" } else { "●" };
        html! {
            <li>
                { diagram(&task.record(), Picture { print: true, coordinates: true, ..Picture::default() }) }
                <p><strong>{ format!("{number}. {disc} ") }</strong>{ words.say(&question(task)) }</p>
                <p class="blank">{ say!(words, "worksheet-answer") }</p>
            </li>
        }
    };
    let page = |tasks: &[(usize, &Task)]| {
        html! {
            <article class="paper worksheet">
                <header><h2><bdi>{ &title }</bdi></h2><p class="blank">{ say!(words, "worksheet-name") }</p></header>
                <ol>{ for tasks.iter().map(figure) }</ol>
            </article>
        }
    };
    html! {
        <>
            <a class="up" href={SetsAt::Set(*id).route().href()}>{ "‹ " }<bdi>{ &title }</bdi></a>
            <div class="heading">
                <h1 tabindex="-1">{ say!(words, "set-worksheet") }</h1>
                { button(say!(words, "print"), true, (|_| window().print().unwrap_or_default()).into()) }
            </div>
            { for numbered.chunks(A_PAGE).map(page) }
            <article class="paper key">
                <h2>{ say!(words, "worksheet-key", title = title.as_str()) }</h2>
                <table><tbody>{ for numbered.iter().map(|(number, task)| html! { <tr><th scope="row">{ number }</th><td>{ task.answers() }</td><td>{ words.say(&question(task)) }</td></tr> }) }</tbody></table>
            </article>
        </>
    }
}

/// Each task has two slides: its question, and then its answer.
pub(super) fn projected(words: &Words, SetProps { id, set, .. }: &SetProps) -> Html {
    let pair = |(number, task): (usize, &Task)| {
        let scene = bare_scene(&task.record());
        let asked = Slide { scene, caption: format!("{number}. {}", words.say(&question(task))) };
        let mut answered = asked.clone();
        answered.scene.marks.extend(task.right().into_iter().map(|square| (square, Mark::Circle)));
        answered.caption += &format!("\n{}", say!(words, "task-right", moves = task.answers()));
        [asked, answered]
    };
    let slides: Vec<_> = (1..).zip(&set.tasks).flat_map(pair).collect();
    html! { <Projector {slides} first=0 back={SetsAt::Set(*id).route()} /> }
}
