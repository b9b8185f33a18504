//! Asking the worker about collections.

use std::{
    cell::{OnceCell, RefCell},
    hash::{DefaultHasher, Hash, Hasher},
    rc::Rc,
};

use js_sys::{Array, Object};
use reversi_board::{
    engine::bytes_of,
    host::{Channel, Host, object},
    text,
    words::{Text, Words},
};
use reversi_engine::Color;
use reversi_protocol::{
    library::{Collection, Explore, Explored, LibraryJob, OwnGame, Trouble},
    pack, unpack,
};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{Session, use_session};
use crate::{model::saved::Summary, platform::browser, storage::Store, ui::use_latest};

/// So many of the player's own games go to the worker at once.
const OWN_AT_ONCE: usize = 200;

pub type Answered<T> = Result<T, Trouble>;

pub fn trouble_text(trouble: Trouble) -> Text {
    let kind = match trouble {
        Trouble::Unavailable => "unavailable",
        Trouble::NoRoom => "no-room",
        Trouble::Gone => "gone",
        Trouble::Damaged => "damaged",
        Trouble::Newer => "newer",
        Trouble::Unanswered | Trouble::NotHeld => "unanswered",
    };
    text!("library-trouble", kind = kind)
}

pub(super) fn message(job: &LibraryJob, files: Array) -> Object {
    object([("kind", "library".into()), ("bytes", pack(job).into()), ("files", files.into())])
}

pub(super) fn answer<T: DeserializeOwned>(result: Result<JsValue, JsValue>) -> Answered<T> {
    result.ok().and_then(|bytes| unpack(&bytes_of(bytes))).unwrap_or(Err(Trouble::Unanswered))
}

pub async fn ask_of<T: DeserializeOwned>(worker: &Channel, job: &LibraryJob) -> Answered<T> {
    answer(worker.request(&message(job, Array::new())).await)
}

/// Of the worker that stays, and remembers what it has read.
pub async fn ask<T: DeserializeOwned>(job: &LibraryJob) -> Answered<T> {
    thread_local!(static WORKER: OnceCell<Channel> = const { OnceCell::new() });
    ask_of(&WORKER.with(|worker| worker.get_or_init(|| Host::get().new_library_worker()).clone()), job).await
}

/// Has every tab list the collections again.
pub fn note_change(store: &Store) {
    store.change_library_marks(|marks| marks.changes = marks.changes.wrapping_add(1));
}

/// `None` until they have first been listed. While an import holds the database, they are as they were before it.
#[hook]
pub fn use_collections() -> Option<Answered<Rc<[Collection]>>> {
    thread_local!(static LAST: RefCell<Option<Rc<[Collection]>>> = const { RefCell::new(None) });
    let session = use_session();
    let listed = use_latest(session.store.library_marks().changes, async |_| {
        let listed = ask::<Vec<Collection>>(&LibraryJob::List).await.map(Rc::from);
        LAST.set(listed.clone().ok());
        listed
    });
    listed.map(|(listed, _)| (*listed).clone()).or_else(|| LAST.with_borrow(Clone::clone).map(Ok))
}

/// Hands on a collection's text piece by piece, each with the share that is done, for as long as `take` says to go on.
/// Gives whether all of it has gone.
pub async fn write(
    collection: &Collection,
    is_backup: bool,
    mut take: impl AsyncFnMut(String, f64) -> bool,
) -> Answered<bool> {
    let mut first = 0;
    while first < collection.games {
        let (text, count): (String, usize) =
            ask(&LibraryJob::Write { collection: collection.clone(), first, is_backup }).await?;
        first += count;
        if !take(text, first as f64 / collection.games as f64).await {
            return Ok(false);
        }
    }
    Ok(true)
}

impl Session {
    /// The player's finished games. The worker is given them when it lacks them, or they have changed.
    pub async fn explore_own(&self, words: &Words, asked: Explore) -> Answered<Explored> {
        let (viewer, all) = (self.viewer(self.player()), self.store.all_games().await);
        let games: Vec<_> = all.iter().filter(|game| viewer.has_finished(game)).collect();
        let mut hasher = DefaultHasher::new();
        words.language.hash(&mut hasher);
        games.iter().for_each(|game| (game.id, game.updated, game.facts.edited, viewer.side(game)).hash(&mut hasher));
        let stamp = hasher.finish();
        let job = LibraryJob::ExploreOwn(stamp, asked);
        match ask(&job).await {
            Err(Trouble::NotHeld) => {}
            answer => return answer,
        }
        let own = |game: &Summary| {
            let name = |side: Color| match game.players.level_of(side) {
                Some(level) => words.say(&text!("player-computer", level = level)).to_string(),
                None => game.names[side as usize].clone(),
            };
            let [event, date] = game.occasion.clone();
            let date = if date.is_empty() { browser::date(game.updated) } else { date };
            let (header, as_black) = (
                [name(Color::Black), name(Color::White), event, date],
                viewer.side(game).map(|side| side == Color::Black),
            );
            Some(OwnGame { header, link: self.store.link(game.id)?, as_black })
        };
        let last = games.len() / OWN_AT_ONCE;
        for part in 0..=last {
            let some = games.iter().skip(part * OWN_AT_ONCE).take(OWN_AT_ONCE);
            let ids: Vec<_> = some.clone().map(|game| game.id).collect();
            let games = self.store.in_passing(&ids, async || some.filter_map(|game| own(game)).collect()).await;
            ask::<()>(&LibraryJob::Hold { stamp, part, is_last: part == last, games }).await?;
        }
        ask(&job).await
    }
}
