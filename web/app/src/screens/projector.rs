//! A game on the projector, a move to a slide.

use reversi_board::{hints::bare_scene, say, text, words::use_words};
use reversi_engine::Position;
use yew::prelude::*;

use crate::{
    model::faults,
    route::{Route, Source},
    session::use_store,
    ui::Note,
    widgets::{Projector, Slide},
};

#[derive(Properties, PartialEq)]
pub struct ProjectorScreenProps {
    pub source: Source,
}

#[function_component]
pub fn ProjectorScreen(ProjectorScreenProps { source }: &ProjectorScreenProps) -> Html {
    let (words, store) = (use_words(), use_store());
    let record = match source {
        Source::Saved(id) => store.open::<Position>(*id).map(|game| game.record).ok_or(text!("game-missing")),
        Source::Link(link) => match faults::open_link(link) {
            (document, None) => Ok(document.record),
            (_, Some(fault)) => Err(fault),
        },
    };
    let mut record = match record {
        Ok(record) => record,
        Err(fault) => {
            return html! {
                <main class="page"><h1 tabindex="-1">{ say!(words, "projector") }</h1><Note urgent=true><p>{ words.say(&fault) }</p></Note></main>
            };
        }
    };
    let (first, last) = (record.cursor(), record.played());
    let slide = |moves| {
        record.look_at(moves);
        let mut scene = bare_scene(&record);
        scene.marks.clone_from(&record.note().marks);
        let turn = record.shown().turn().map(|side| words.say(&text!("status-turn", side = side)));
        let played = record.shown_step().map(|step| format!("{moves}. {}\n", step.mv)).unwrap_or_default();
        Slide { scene, caption: format!("{played}{}\n{}", turn.unwrap_or_default(), record.note().comment()) }
    };
    let slides: Vec<_> = (0..=last).map(slide).collect();
    html! { <Projector {slides} {first} back={Route::Analysis(source.clone())} /> }
}
