//! A link to copy, or to hand to the system's share sheet.

use gloo::utils::window;
use reversi_board::{host::Host, say, words::use_words};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;
use yew::prelude::*;

use super::{Copyable, code};
use crate::{platform::browser::navigator_has, ui::Note};

#[derive(Properties, PartialEq)]
pub struct LinkToSendProps {
    /// The link's parameters.
    pub link: String,
    pub label: AttrValue,
}

#[function_component]
pub fn LinkToSend(LinkToSendProps { link, label }: &LinkToSendProps) -> Html {
    let (words, site) = (use_words(), Host::get().site());
    let link = code::link(&site, link);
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
            if code::is_local(&site) {
                <Note urgent=true><p>{ say!(words, "share-local") }</p></Note>
            }
            <Copyable text={link} rows=3 {label} button={say!(words, "share-copy")}>
                if navigator_has("share") {
                    <button type="button" onclick={send}>{ say!(words, "share-send") }</button>
                }
            </Copyable>
        </>
    }
}
