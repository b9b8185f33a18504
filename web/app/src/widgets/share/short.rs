//! A link and the code for another site, for what has no picture or file: a puzzle, or a game of Ringo.

use reversi_board::{say, words::use_words};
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
    /// The game as text.
    #[prop_or_default]
    pub text: Option<String>,
}

#[function_component]
pub fn ShortShare(ShortShareProps { link, label, embedded, text }: &ShortShareProps) -> Html {
    let (words, site) = (use_words(), Host::get().site());
    let embedding = Embedding { form: Form::Iframe, mode: Mode::View, hints: true, move_list: false };
    html! {
        <>
            <LinkToSend link={link.clone()} {label} />
            if let Some(fragment) = embedded {
                <h3>{ say!(words, "embed-code") }</h3>
                <Copyable text={embedding.iframe(&site, fragment, &say!(words, "app-name"))} rows=4 label={say!(words, "embed-code")} button={say!(words, "embed-copy")} />
            }
            if let Some(text) = text {
                <h3>{ say!(words, "export-text") }</h3>
                <Copyable text={text.clone()} rows=3 label={say!(words, "export-text")} button={say!(words, "export-copy")} />
            }
        </>
    }
}
