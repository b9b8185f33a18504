//! A puzzle's link, and the code that puts it on another site.

use reversi_board::{say, words::use_words};
use reversi_engine::{Position, internal::Record};
use yew::prelude::*;

use super::{
    Copyable,
    code::{self, Embedding, Form, Mode},
    use_host,
};
use crate::ui::Note;

#[derive(Properties, PartialEq)]
pub struct PuzzleShareProps {
    pub link: String,
    /// With its cursor at the start. Without moves, there is no code to give.
    pub solution: Record<Position>,
}

#[function_component]
pub fn PuzzleShare(PuzzleShareProps { link, solution }: &PuzzleShareProps) -> Html {
    let (words, site) = (use_words(), use_host().site());
    let embedding = Embedding { form: Form::Iframe, mode: Mode::Puzzle, hints: true, move_list: false };
    let embed = embedding.code(&site, &solution.clone().into(), "", &say!(words, "board"));
    html! {
        <>
            if code::is_local(&site) {
                <Note urgent=true><p>{ say!(words, "share-local") }</p></Note>
            }
            <Copyable text={code::link(&site, link)} rows=3 label={say!(words, "puzzle-link")} button={say!(words, "share-copy")} />
            if solution.played() > 0 {
                <h3>{ say!(words, "embed-code") }</h3>
                <Copyable text={embed} rows=4 label={say!(words, "embed-code")} button={say!(words, "embed-copy")} />
            }
        </>
    }
}
