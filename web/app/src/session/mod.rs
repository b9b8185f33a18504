//! Who is playing in this tab, and their line to the relays. It lives above every screen, and is renewed whenever
//! storage changes, so that a screen can simply read what it shows.

mod accounts;
mod archive;
pub mod files;
mod importing;
pub mod library;
mod news;
mod preferences;
mod relays;
mod reviewing;
mod saving;
mod workers;

use std::{cell::OnceCell, rc::Rc};

pub use archive::{use_all_games, use_career, use_games};
pub use importing::{Importer, Importing, use_importer};
pub use news::Headline;
pub use preferences::{Edit, PreferencesHandle, use_preferences};
pub use relays::{Offer, Tested};
use reversi_board::{
    game::GameId,
    host::Host,
    say, text,
    words::{Text, use_words},
};
use reversi_words::names::folded;
pub use saving::{game_in_play, use_in_play, use_saved_game, use_store};
use wasm_bindgen_futures::spawn_local;
pub use workers::{Workers, cores};
use yew::{html::ChildrenProps, prelude::*};

use crate::{
    model::{
        people::{Identity, Person, PlayerId, Relays},
        viewer::Viewer,
    },
    online::{
        Exchange, Mailbox, Outlook, Service,
        nostr::{Nostr, Vault},
    },
    platform::browser::{self, use_window_event},
    storage::Store,
};

#[derive(Clone, PartialEq)]
pub struct Session {
    pub store: Store,
    pub host: Host,
    /// A guest has none until a key is needed.
    pub me: Option<Identity>,
    pub offer: Offer,
    /// There is one while the player is online.
    service: Option<Service>,
    pub outlook: Rc<Outlook>,
    /// Counts changes of storage and of the service.
    pub revision: u32,
    people: People,
    edit_preferences: Callback<Edit>,
}

/// They are read once for each revision, since their photos make that slow.
#[derive(Clone, Default)]
struct People(Rc<OnceCell<Vec<(PlayerId, Person)>>>);

impl PartialEq for People {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Session {
    pub fn player(&self) -> Option<PlayerId> {
        self.me.as_ref().map(|me| me.player)
    }

    pub fn person(&self) -> Option<Person> {
        self.store.person(self.player()?)
    }

    /// The relays that a player has agreed to, as far as they still have a use for them. Someone new has none.
    pub fn relays_of(&self, player: Option<PlayerId>) -> Relays {
        let new = || Relays { unused: self.store.device().relays, ..Relays::default() };
        player.map_or_else(new, |me| Mailbox { store: self.store.clone(), me }.relays(browser::now()))
    }

    pub fn mailbox(&self) -> Option<Mailbox> {
        Some(Mailbox { store: self.store.clone(), me: self.player()? })
    }

    /// Has the network do something, if the player is online.
    pub fn online(&self, happening: impl FnOnce(&mut Exchange)) {
        if let Some(service) = &self.service {
            service.run(happening);
        }
    }

    /// Everyone who has not been removed, for showing.
    pub fn people(&self) -> &[(PlayerId, Person)] {
        self.people.0.get_or_init(|| self.store.people())
    }

    /// What to call someone. Where two share a name, the start of the key tells them apart.
    pub fn name_of(&self, id: PlayerId) -> Option<Text> {
        let known = self.people().iter().find(|(known, _)| *known == id).map(|(_, person)| person.card.name.clone());
        let name = known.or_else(|| Some(self.store.person(id)?.card.name))?;
        let is_shared = self
            .people()
            .iter()
            .any(|(other, known)| *other != id && known.card.name.to_lowercase() == name.to_lowercase());
        let name = if name.is_empty() { text!("guest") } else { text!("player-named", name = name) };
        Some(if is_shared { text!("name-with-key", name = name, key = &id.to_string()[..4]) } else { name })
    }

    /// Someone who looks at one player's games, or with `None` at all of the device's.
    pub fn viewer(&self, whose: Option<PlayerId>) -> Viewer {
        let locals = self.locals().into_iter().map(|(id, _)| id).collect();
        Viewer { player: whose.or(self.player()), only_own: whose.is_some(), first: self.store.device().first, locals }
    }

    /// Those of this device by name.
    pub fn roll(&self) -> Vec<(PlayerId, Person)> {
        let mut players = self.locals();
        players.sort_by_cached_key(|(_, person)| (person.card.name.is_empty(), folded(&person.card.name)));
        players
    }

    /// The guests and profiles of this device.
    pub fn locals(&self) -> Vec<(PlayerId, Person)> {
        self.people().iter().filter(|(_, person)| person.secret.is_some()).cloned().collect()
    }
}

#[hook]
pub fn use_session() -> Session {
    use_context().expect("the whole app provides the session")
}

/// Tells the network which game is on screen, for as long as the component lives.
#[hook]
pub fn use_watch(game: GameId) {
    let session = use_session();
    use_effect_with((session.service, game), |(service, game)| {
        let service = service.clone();
        service.iter().for_each(|service| service.run(|exchange| exchange.watch(Some(*game))));
        move || service.iter().for_each(|service| service.run(|exchange| exchange.watch(None)))
    });
}

/// The Nostr library, fetched once it `is_wanted`.
#[hook]
fn use_nostr(is_wanted: bool, attempt: u32) -> Option<Nostr> {
    let (host, nostr) = (Host::get(), use_state(Nostr::loaded));
    let loaded = nostr.setter();
    use_effect_with((is_wanted && nostr.is_none()).then_some(attempt), move |attempt| {
        if attempt.is_some() {
            spawn_local(async move { Nostr::load(&host).await.into_iter().for_each(|nostr| loaded.set(Some(nostr))) });
        }
    });
    Nostr::loaded()
}

/// What encrypts the player's messages, once it has loaded.
#[hook]
pub fn use_vault() -> Option<Vault> {
    let session = use_session();
    let nostr = use_nostr(true, session.revision);
    (*use_memo((nostr, session.me), |(nostr, me)| nostr.as_ref()?.vault(me.as_ref()?.secret.as_ref()?).ok())).clone()
}

#[derive(Default)]
struct Revision(u32);

impl Reducible for Revision {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Self(self.0.wrapping_add(1)).into()
    }
}

#[function_component]
pub fn SessionProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let (store, host, revision) = (use_store(), Host::get(), use_reducer(Revision::default));
    // Later, and once for a run of changes: whoever is writing may be in the middle of something.
    let renew = use_memo(revision.dispatcher(), |revision| {
        let (revision, is_due) = (revision.clone(), Rc::new(std::cell::Cell::new(false)));
        Callback::from(move |()| {
            let (revision, is_due) = (revision.clone(), is_due.clone());
            if !is_due.replace(true) {
                spawn_local(async move {
                    is_due.set(false);
                    revision.dispatch(());
                });
            }
        })
    });
    use_memo((), |()| store.on_change((*renew).clone()));
    archive::use_sweep(&store, revision.0);
    reviewing::use_reviewer(&store, revision.0);
    let on_config = (*renew).clone();
    use_window_event("reversi-config", move |_| on_config.emit(()));

    let (offer, me) = (Offer::of(&host), store.identity());
    let player = me.as_ref().map(|me| me.player);
    use_effect_with((store.clone(), player, offer.clone(), revision.0), |(store, player, offer, _)| {
        store.share_out_relays();
        player.iter().for_each(|&player| store.change_relays(player, |relays| relays.learn_site(offer.of_site())));
    });
    let mut relays =
        player.map(|me| Mailbox { store: store.clone(), me }.relays(browser::now()).in_use()).unwrap_or_default();
    // The lines stay open for as long as the addresses are the same, whatever each is for.
    relays.sort();
    let nostr = use_nostr(!relays.is_empty(), revision.0);
    let service = use_memo((nostr, me.clone(), relays), |(nostr, me, relays)| {
        let (Identity { player, secret }, nostr) = (me.clone()?, nostr.clone().filter(|_| !relays.is_empty())?);
        // A name that is typed in another tab must not take this one out of its game.
        store.hold_guest();
        Service::start(Mailbox { store: store.clone(), me: player }, nostr, secret?, relays, (*renew).clone())
    });
    let (service, words) = ((*service).clone(), use_words());
    use_effect_with((service.clone(), words, revision.0), |(service, words, _)| {
        if let Some(service) = service {
            service.ask_to_reload_with(&say!(words, "please-reload"));
            service.run(Exchange::refresh);
        }
    });

    let news = news::use_news(&store, player.filter(|_| service.is_some()));
    let people = (*use_memo(revision.0, |_| People::default())).clone();
    let outlook = service.as_ref().map(Service::outlook).unwrap_or_default();
    let edit_preferences = use_preferences().on_change;
    let session = Session { store, host, me, offer, service, outlook, revision: revision.0, people, edit_preferences };
    html! {
        <ContextProvider<Session> context={session}>
            <ContextProvider<Headline> context={news}>
                <importing::ImporterProvider>{ children.clone() }</importing::ImporterProvider>
            </ContextProvider<Headline>>
        </ContextProvider<Session>>
    }
}
