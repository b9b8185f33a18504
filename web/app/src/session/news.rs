//! Telling the player of what awaits them online: in the tab's title, and with a notification.

use gloo::utils::document;
use reversi_board::{say, words::use_words};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{model::people::PlayerId, online::News, platform::notifications::Notifications, storage::Store};

/// How many things await the player, and the most pressing in words.
#[derive(Clone, Default, PartialEq)]
pub struct Headline {
    pub count: usize,
    pub text: AttrValue,
}

/// Of a player who is online. A notification names nobody, since a locked screen shows it.
#[hook]
pub fn use_news(store: &Store, online: Option<PlayerId>) -> Headline {
    let (words, news) = (use_words(), online.map(|me| (me, News::of(store, me))));
    let (known, store, wording) = (use_mut_ref(|| None), store.clone(), words.clone());
    use_effect_with(news, move |&news| {
        let fresh = news.zip(known.replace(news)).filter(|((me, _), (before, _))| me == before);
        let headline = fresh.and_then(|((_, news), (_, before))| news.since(before).headline());
        if let Some(headline) = headline.filter(|_| document().hidden() && store.device().notifies) {
            let (title, body) = (wording.say(&headline), say!(wording, "app-name"));
            spawn_local(async move { Notifications::get().notify(&title, &body).await.unwrap_or_default() });
        }
    });
    let news = news.map(|(_, news)| news).unwrap_or_default();
    Headline { count: news.count(), text: news.headline().map(|headline| words.say(&headline)).unwrap_or_default() }
}
