//! The share dialog: a link, code for another site, a picture, or a file for another program.

mod code;
mod copy;
mod embed;
mod export;
mod picture;
mod short;

use copy::Copyable;
use embed::EmbedPanel;
use export::ExportPanel;
use gloo::utils::window;
use picture::PicturePanel;
use reversi_board::{
    game::Game,
    host::use_host,
    playable::Playable,
    say,
    words::{Words, use_words},
};
use reversi_engine::{
    Color, Position,
    internal::{Document, Record, Tag, write_study_link},
};
pub use short::ShortShare;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;
use yew::prelude::*;

use crate::{
    browser::navigator_has,
    preferences::{Choices, choices},
    ui::{Note, segments},
};

choices! {
    Way { Link = "link", Embed = "embed", Picture = "picture", Export = "export" }
}

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub document: Document,
}

/// A record of a game, with the name that the screen gives to the computer.
pub fn named<P: Playable>(game: &Game<P>, record: Record<Position>, words: &Words) -> Document {
    let mut header = game.header.clone();
    for side in [Color::Black, Color::White].into_iter().filter(|&side| game.players.level_of(side).is_some()) {
        header.set(Tag::of(side), &words.say(&game.name(side)));
    }
    Document { header, record }
}

#[function_component]
pub fn Share(ShareProps { document }: &ShareProps) -> Html {
    let (words, site) = (use_words(), use_host().site());
    let way = use_state(|| Way::Link);
    let set_way = use_callback(way.setter(), |way, setter| setter.set(way));
    let fragment = use_memo(document.clone(), write_study_link);
    let link = code::link(&site, fragment.as_deref().unwrap_or_default());
    let send = {
        let data = ShareData::new();
        data.set_url(&link);
        move |_| {
            let sharing = JsFuture::from(window().navigator().share_with_data(&data));
            // It fails when the player closes the system's sheet, which needs no remark.
            spawn_local(async { drop(sharing.await) });
        }
    };

    let needs_link = matches!(*way, Way::Link | Way::Embed);

    html! {
        <>
            { segments(say!(words, "share-way"), *way, |choice| say!(words, "share-way-choice", choice = choice), set_way) }
            if needs_link && code::is_local(&site) {
                <Note urgent=true><p>{ say!(words, "share-local") }</p></Note>
            }
            if needs_link && fragment.is_none() {
                <p>{ say!(words, "share-too-large") }</p>
            } else if *way == Way::Link {
                <p>{ if document.record.tree().is_annotated() { say!(words, "share-study") } else { say!(words, "share-explained") } }</p>
                <Copyable text={link} rows=2 label={say!(words, "share-link")} button={say!(words, "share-copy")}>
                    if navigator_has("share") {
                        <button type="button" onclick={send}>{ say!(words, "share-send") }</button>
                    }
                </Copyable>
            } else if *way == Way::Embed {
                <EmbedPanel document={document.clone()} />
            } else if *way == Way::Picture {
                <PicturePanel document={document.clone()} />
            } else {
                <ExportPanel document={document.clone()} />
            }
        </>
    }
}
