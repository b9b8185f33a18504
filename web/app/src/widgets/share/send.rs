//! A link to copy, or to hand to the system's share sheet.

use gloo::utils::window;
use reversi_board::{host::Host, say, words::use_words};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;
use yew::prelude::*;

use super::{Copyable, code};
use crate::{
    online::nostr::Nostr,
    platform::browser::navigator_has,
    ui::{Note, use_latest},
};

#[derive(Properties, PartialEq)]
pub struct LinkToSendProps {
    /// The link's parameters.
    pub link: String,
    pub label: AttrValue,
    /// It has been copied or shared.
    #[prop_or_default]
    pub on_sent: Callback<()>,
    /// The caption of its QR code, if it is to have one.
    #[prop_or_default]
    pub code: Option<AttrValue>,
}

#[function_component]
pub fn LinkToSend(LinkToSendProps { link, label, on_sent, code: caption }: &LinkToSendProps) -> Html {
    let (words, site) = (use_words(), Host::get().site());
    let link = code::link(&site, link);
    // It is `Some(None)` for a link that is too long for one.
    let code = use_latest(caption.as_ref().map(|_| link.clone()), async |link| {
        let link = link?;
        Some(Nostr::load(&Host::get()).await?.qr_code(&link).ok())
    });
    let code = code.filter(|&(_, is_fresh)| is_fresh).and_then(|(code, _)| (*code).clone());
    let send = {
        let (data, on_sent) = (ShareData::new(), on_sent.clone());
        data.set_url(&link);
        move |_| {
            let (sharing, on_sent) = (JsFuture::from(window().navigator().share_with_data(&data)), on_sent.clone());
            // It fails when the player closes the system's sheet, which needs no remark.
            spawn_local(async move { sharing.await.into_iter().for_each(|_| on_sent.emit(())) });
        }
    };

    html! {
        <>
            if code::is_local(&site) {
                <Note urgent=true><p>{ say!(words, "share-local") }</p></Note>
            }
            <Copyable text={link} rows=3 {label} button={say!(words, "share-copy")} on_copy={on_sent}>
                if navigator_has("share") {
                    <button type="button" onclick={send}>{ say!(words, "share-send") }</button>
                }
            </Copyable>
            if let Some(Some(src)) = code {
                <figure class="qr-code">
                    <img {src} alt={say!(words, "invitation-code")} />
                    <figcaption class="aside">{ caption.clone() }</figcaption>
                </figure>
            } else if code.is_some() {
                <p class="aside">{ say!(words, "set-code-too-long") }</p>
            }
        </>
    }
}
