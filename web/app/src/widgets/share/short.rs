//! A link and the code for another site, for what has no picture or file, such as a puzzle.

use reversi_board::{
    say,
    words::{Words, use_words},
};
use yew::prelude::*;

use super::{
    Copyable, Host, LinkToSend,
    code::{Embedding, Form, Mode},
};

#[derive(Properties, PartialEq)]
pub struct ShortShareProps {
    /// The link's parameters.
    pub link: String,
    pub label: AttrValue,
    /// The parameters of the board for another site, if there can be one.
    pub embedded: Option<String>,
}

/// For a board that shows the game in these parameters.
pub fn iframe_code(words: &Words, parameters: &str) -> Html {
    let embedding = Embedding { form: Form::Iframe, mode: Mode::View, hints: true, move_list: false };
    let text = embedding.iframe(&Host::get().site(), parameters, &say!(words, "app-name"));
    html! { <Copyable {text} rows=4 label={say!(words, "embed-code")} button={say!(words, "embed-copy")} /> }
}

#[function_component]
pub fn ShortShare(ShortShareProps { link, label, embedded }: &ShortShareProps) -> Html {
    let words = use_words();
    html! {
        <>
            <LinkToSend link={link.clone()} {label} />
            if let Some(parameters) = embedded {
                <h3>{ say!(words, "embed-code") }</h3>
                { iframe_code(&words, parameters) }
            }
        </>
    }
}
