//! The switch for notifications, which asks the browser's permission.

use reversi_board::{say, words::use_words};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    platform::notifications::Notifications,
    session::use_session,
    ui::{Note, switch},
};

#[function_component]
pub fn NotifySwitch() -> Html {
    let (words, store, is_denied) = (use_words(), use_session().store, use_state(|| false));
    let (is_on, deny) = (store.device().notifies, is_denied.setter());
    let set = move |on: bool| {
        let (store, deny) = (store.clone(), deny.clone());
        store.change_device(|device| device.notifies = on);
        spawn_local(async move {
            let is_denied = on && !Notifications::get().allow().await.is_ok_and(|is_allowed| is_allowed.is_truthy());
            store.change_device(|device| device.notifies &= !is_denied);
            deny.set(is_denied);
        });
    };
    html! {
        if Notifications::get().exist() {
            { switch(say!(words, "notify-me"), is_on, set.into()) }
            if *is_denied {
                <Note urgent=true><p>{ say!(words, "notify-denied") }</p></Note>
            }
        }
    }
}
