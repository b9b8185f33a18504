//! The field "Your name", which says as it is typed in whom it stands for.

use reversi_board::{say, words::use_words};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    model::people::{Claim, LONGEST_NAME, PlayerId, clean_name},
    session::{use_career, use_session},
    ui::text_field,
};

pub struct Name {
    /// Who would play, unless that is someone new.
    pub player: Option<PlayerId>,
    /// A profile that is signed in gets none.
    pub field: Html,
}

/// It starts with this tab's player, if they `may_play`. `host` is as for [`Store::claim`](crate::storage::Store::claim).
#[hook]
pub fn use_name(may_play: bool, host: Option<PlayerId>) -> Name {
    let (words, session, typed) = (use_words(), use_session(), use_state(|| None::<String>));
    use_career();
    let person = session.person().filter(|_| may_play);
    if person.as_ref().is_some_and(|person| person.is_profile()) {
        return Name { player: session.player(), field: Html::default() };
    }
    let name = (*typed).clone().or(person.map(|person| person.card.name)).unwrap_or_default();
    let claim = session.store.claim(&clean_name(&name), host).ok();
    let remark = match claim {
        Some(Claim::Known(player)) if Some(player) != session.player() => {
            session.name_of(player).map(|name| say!(words, "name-known", name = name))
        }
        Some(Claim::New) if session.player().is_some() && !name.is_empty() => Some(say!(words, "name-new")),
        _ => None,
    };
    let oninput = move |event: InputEvent| typed.set(Some(event.target_unchecked_into::<HtmlInputElement>().value()));
    let field = html! {
        <div class="typed" {oninput}>
            { text_field("name", say!(words, "your-name"), &name, LONGEST_NAME) }
            <p class="aside remark" aria-live="polite">{ remark }</p>
        </div>
    };
    Name { player: claim.and_then(Claim::player), field }
}
