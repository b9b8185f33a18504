//! Who is playing on a shared device, changed with one tap.

use reversi_board::{say, words::use_words};
use yew::prelude::*;

use super::avatar;
use crate::{
    model::people::{Person, PlayerId},
    route::Route,
    session::use_session,
    ui::Dialog,
};

#[derive(Properties, PartialEq)]
pub struct PickerProps {
    /// Another player has been picked.
    #[prop_or_default]
    pub on_picked: Callback<()>,
}

/// A profile needs its password, so its picture leads to the page that asks for it.
#[function_component]
pub fn Picker(PickerProps { on_picked }: &PickerProps) -> Html {
    let (words, session) = (use_words(), use_session());
    let entry = |(id, person): (PlayerId, Person)| {
        let is_me = session.player() == Some(id);
        let face =
            html! { <>{ avatar(&person.card) }<bdi>{ session.name_of(id).map(|name| words.say(&name)) }</bdi></> };
        let (session, on_picked) = (session.clone(), on_picked.clone());
        let onclick = move |_| {
            let (session, on_picked) = (session.clone(), on_picked.clone());
            wasm_bindgen_futures::spawn_local(async move {
                if !is_me && session.hand_over(id).await.is_ok() {
                    on_picked.emit(());
                }
            })
        };
        html! {
            <li>
                if person.is_profile() && !is_me {
                    <a class="button" href={Route::Profile.href()}>{ face }</a>
                } else {
                    <button aria-pressed={is_me.to_string()} {onclick}>{ face }</button>
                }
            </li>
        }
    };
    html! { <ul class="picker" aria-label={say!(words, "who-is-playing")}>{ for session.roll().into_iter().map(entry) }</ul> }
}

/// It shows only where several players have picked a picture.
#[function_component]
pub fn WhoChip(PickerProps { on_picked }: &PickerProps) -> Html {
    let (words, session, is_open) = (use_words(), use_session(), use_state(|| false));
    let open = use_callback(is_open.setter(), |open, is_open| is_open.set(open));
    let is_shared = session.locals().iter().filter(|(_, person)| person.card.emoji().is_some()).count() > 1;
    let name =
        session.player().and_then(|me| session.name_of(me)).map_or(say!(words, "guest"), |name| words.say(&name));
    html! {
        if is_shared {
            <button type="button" class="who" onclick={open.reform(|_| true)}>
                { avatar(&session.person().map(|person| person.card).unwrap_or_default()) }
                <bdi>{ name }</bdi><span class="aside">{ say!(words, "who-change") }</span>
            </button>
            if *is_open {
                <Dialog title={say!(words, "who-is-playing")} on_close={open.reform(|()| false)}>
                    <Picker {on_picked} />
                    <p><a href={Route::Players.href()}>{ say!(words, "players-add") }</a></p>
                </Dialog>
            }
        }
    }
}
