//! The share dialog: a link, code for another site, or a picture.

mod code;
mod copy;
mod embed;
mod picture;

use copy::Copyable;
use embed::EmbedPanel;
use gloo::utils::window;
use picture::PicturePanel;
use reversi_board::{host::use_host, say, words::use_words};
use reversi_engine::{Position, internal::Record};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;
use yew::prelude::*;

use crate::{
    browser::navigator_has,
    preferences::{Choices, choices},
    ui::{Note, segments},
};

choices! {
    Way { Link = "link", Embed = "embed", Picture = "picture" }
}

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub record: Record<Position>,
}

#[function_component]
pub fn Share(ShareProps { record }: &ShareProps) -> Html {
    let (words, site) = (use_words(), use_host().site());
    let way = use_state(|| Way::Link);
    let set_way = use_callback(way.setter(), |way, setter| setter.set(way));
    let link = code::link(&site, record);
    let send = {
        let data = ShareData::new();
        data.set_url(&link);
        move |_| {
            let sharing = JsFuture::from(window().navigator().share_with_data(&data));
            // It fails when the player closes the system's sheet, which needs no remark.
            spawn_local(async { drop(sharing.await) });
        }
    };

    html! {
        <>
            { segments(say!(words, "share-way"), *way, |choice| say!(words, "share-way-choice", choice = choice), set_way) }
            if *way != Way::Picture && code::is_local(&site) {
                <Note urgent=true><p>{ say!(words, "share-local") }</p></Note>
            }
            if *way == Way::Link {
                <p>{ say!(words, "share-explained") }</p>
                <Copyable text={link} rows=2 label={say!(words, "share-link")} button={say!(words, "share-copy")}>
                    if navigator_has("share") {
                        <button type="button" onclick={send}>{ say!(words, "share-send") }</button>
                    }
                </Copyable>
            } else if *way == Way::Embed {
                <EmbedPanel record={record.clone()} />
            } else {
                <PicturePanel record={record.clone()} />
            }
        </>
    }
}
