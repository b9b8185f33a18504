//! Signing in, wherever it matters who is playing.

use reversi_board::{say, text, words::use_words};
use yew::prelude::*;

use crate::{
    model::people::{Person, PlayerId},
    route::Route,
    session::{Session, use_session},
    ui::{Filled, Form, button, password_field, select, use_focus_rescue, work},
};

pub fn stay_switch(label: AttrValue) -> Html {
    html! { <label class="field"><span>{ label }</span><input type="checkbox" role="switch" name="stay" /></label> }
}

#[derive(Properties, PartialEq)]
pub struct ChoosePlayerProps {
    pub players: Vec<(PlayerId, Person)>,
    /// The id of the drop-down.
    pub list: &'static str,
    pub submit: AttrValue,
}

/// Signs in as one of these players.
#[function_component]
pub fn ChoosePlayer(ChoosePlayerProps { players, list, submit }: &ChoosePlayerProps) -> Html {
    let (words, session, chosen) = (use_words(), use_session(), use_state(|| None));
    let mut players = players.clone();
    players.sort_by_key(|(_, person)| (!person.is_profile(), person.card.name.to_lowercase()));
    let index = players.iter().position(|(id, _)| Some(*id) == *chosen).unwrap_or(0);
    let Some((id, person)) = players.get(index).cloned() else { return Html::default() };
    let names = players.iter().filter_map(|(id, _)| Some(words.say(&session.name_of(*id)?))).collect();
    let sign_in = work(session, async move |session: Session, form: Filled| {
        session.sign_in(&session.unlock(id, &form.text("password")).await?, form.get("stay").is_some()).map(|()| None)
    });
    let choose = move |index: usize| chosen.set(players.get(index).map(|(id, _)| *id));
    html! {
        <Form work={sign_in} {submit} minor={person.removed}>
            { select(list, say!(words, "games-whose"), names, index, choose.into()) }
            if person.is_profile() {
                { password_field("password", say!(words, "password"), false) }
                if !person.removed {
                    <p class="aside"><a href={Route::Player(id).href()}>{ say!(words, "password-forgotten") }</a></p>
                }
            }
            { stay_switch(say!(words, "sign-in-stay")) }
        </Form>
    }
}

/// A link opens in a new tab, where no profile is signed in. If it `matters` and the device has one, this gives the
/// question who is playing, until that has been answered.
#[hook]
pub fn use_who_is_playing(matters: bool) -> Option<Html> {
    let (words, session, is_guest) = (use_words(), use_session(), use_state(|| false));
    let players: Vec<_> = session.locals().into_iter().filter(|(_, person)| person.is_profile()).collect();
    let asks =
        matters && !*is_guest && !players.is_empty() && players.iter().all(|(id, _)| Some(*id) != session.player());
    use_focus_rescue(asks, "h1");
    let guest = session.player().and_then(|me| session.name_of(me)).unwrap_or(text!("guest"));
    asks.then(|| html! {
        <section aria-labelledby="who">
            <h2 id="who">{ say!(words, "who-is-playing") }</h2>
            <ChoosePlayer {players} list="player" submit={say!(words, "sign-in")} />
            <div class="buttons">{ button(say!(words, "who-guest", name = guest), false, (move |_| is_guest.set(true)).into()) }</div>
        </section>
    })
}
