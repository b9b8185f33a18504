//! Every screen but the main one. Only the larger of the app's two builds names this, so the smaller is without them.

use std::pin::Pin;

use reversi_board::{
    game::{Game, GameId},
    playable::Playable,
    ringo::Ringo,
    text,
    words::{Text, Words},
};
use reversi_engine::{Level, Position};
use yew::prelude::*;

use super::loading::LoadingShare;
use crate::{
    model::meeting::{Duel, Invitation, Reply},
    platform::browser,
    route::{Route, Source},
    screens::{
        analysis::AnalysisScreen,
        backup::BackupScreen,
        duel::{DuelScreen, ReplyScreen},
        editor::Editor,
        history::HistoryScreen,
        import::ImportScreen,
        learn::{HowToPlay, Learn, OlderRules, RingoRules},
        lobby::{FriendsScreen, JoinScreen, OnlineScreen},
        play::PlayScreen,
        profile::{PersonScreen, ProfileScreen, RankingScreen},
        puzzles::PuzzlesScreen,
    },
    session::SessionProvider,
    storage::{Store, archive::IndexedDb},
    widgets::share_game,
};

/// What a build has besides the main screen.
#[derive(Clone, Copy)]
pub struct Build {
    /// Gives a route's title and screen, with the app's notes in it.
    pub(crate) screen: fn(&Route, Html) -> Option<(Text, Html)>,
    /// Whether it can show the main screen's game, which is of Ringo or not.
    pub(crate) can_play: fn(&Store, &Route, bool) -> bool,
    pub(crate) play: fn(&Route, bool, Html) -> Html,
    /// Passes a new level on to the current game from another screen.
    pub(crate) set_level: fn(&Store, Level),
    /// Puts what runs behind every screen around them.
    pub(crate) surround: fn(Html) -> Html,
    /// Gives the store its archive.
    pub(crate) equip: fn(&Store),
    /// Fetches the games that a route's screen reads, unless they are at hand.
    pub(crate) fetch: fn(&Store, &Route) -> Option<Fetching>,
}

type Fetching = Pin<Box<dyn Future<Output = ()>>>;

pub const FIRST: Build = Build {
    screen: |_, _| None,
    can_play: |store, route, is_ringo| {
        !is_ringo && games_to_play(store, route).into_iter().all(|id| store.has_at_hand(id))
    },
    play: |route, _, notes| play::<Position>(route, notes, |_| html! { <LoadingShare /> }),
    set_level: |store, level| store.set_level::<Position>(level, browser::now()),
    surround: |screens| screens,
    equip: |_| {},
    fetch: |_, _| None,
};
pub const WHOLE: Build = Build {
    screen: other_screens,
    can_play: |_, _, _| true,
    play: |route, is_ringo, notes| match is_ringo {
        true => play::<Ringo>(route, notes, |(game, words)| share_game(&game, &words)),
        false => play::<Position>(route, notes, |(game, words)| share_game(&game, &words)),
    },
    set_level: |store, level| store.set_current_level(level, browser::now()),
    surround: |screens| html! { <SessionProvider>{ screens }</SessionProvider> },
    equip: |store| {
        let listener = store.clone();
        store.attach(IndexedDb::new(move |keys| listener.archived_elsewhere(&keys)));
    },
    fetch,
};

fn play<P: Playable>(route: &Route, notes: Html, sharer: fn((Game<P>, Words)) -> Html) -> Html {
    html! { <PlayScreen<P> route={route.clone()} sharer={Callback::from(sharer)}>{ notes }</PlayScreen<P>> }
}

/// The saved games that the main screen may open.
fn games_to_play(store: &Store, route: &Route) -> Vec<GameId> {
    let named = if let &Route::Game(id) = route { Some(id) } else { None };
    named.into_iter().chain(store.current()).filter(|_| route.is_play()).collect()
}

fn fetch(store: &Store, route: &Route) -> Option<Fetching> {
    let mut ids = match route {
        Route::Analysis(Source::Saved(id)) | Route::Review(Source::Saved(id)) => vec![*id],
        Route::Duel(id) => Duel::neighbours(*id).into(),
        Route::Reply(link) => Duel::neighbours(Reply::read(link).ok()?.0.id).into(),
        Route::Join(link) => vec![Invitation::read(link).ok()?.duel.id],
        _ => games_to_play(store, route).into_iter().filter(|&id| !store.has_at_hand(id)).collect(),
    };
    ids.retain(|&id| !store.has_fetched(id));
    let store = store.clone();
    (!ids.is_empty()).then(|| Box::pin(async move { store.fetch_games(&ids).await.unwrap_or_default() }) as Fetching)
}

fn other_screens(route: &Route, notes: Html) -> Option<(Text, Html)> {
    let page = |content: Html| html! { <main class="page">{ notes.clone() }{ content }</main> };
    Some(match route {
        Route::Home | Route::Begin(_) | Route::Game(_) | Route::Link(_) => return None,
        Route::Games => (text!("games"), page(html! { <HistoryScreen /> })),
        Route::Ranking => (text!("ranking"), page(html! { <RankingScreen /> })),
        Route::Profile => (text!("profile"), page(html! { <ProfileScreen /> })),
        Route::Backup => (text!("backup"), page(html! { <BackupScreen /> })),
        &Route::Player(id) => (text!("profile"), page(html! { <PersonScreen {id} /> })),
        &Route::Friends(invite) => (text!("friends"), page(html! { <FriendsScreen {invite} /> })),
        Route::Online => (text!("online-settings"), page(html! { <OnlineScreen /> })),
        Route::Join(link) => (text!("join-title-plain"), page(html! { <JoinScreen link={link.clone()} /> })),
        &Route::Duel(id) => (text!("friends"), html! { <DuelScreen {id}>{ notes }</DuelScreen> }),
        Route::Reply(link) => (text!("friends"), html! { <ReplyScreen link={link.clone()}>{ notes }</ReplyScreen> }),
        Route::HowToPlay => (text!("how-to-play"), page(html! { <HowToPlay /> })),
        Route::Learn => (text!("learn"), html! { <Learn lesson={None::<(String, usize)>}>{ notes }</Learn> }),
        Route::Lesson(id, step) => (text!("course"), html! { <Learn lesson={(id.clone(), *step)}>{ notes }</Learn> }),
        Route::Puzzles(which) => {
            (text!("puzzles"), html! { <PuzzlesScreen which={which.clone()}>{ notes }</PuzzlesScreen> })
        }
        Route::OlderRules => (text!("older-title"), page(html! { <OlderRules /> })),
        Route::RingoRules => (text!("rules-name", rules = "ringo"), page(html! { <RingoRules /> })),
        Route::Import => (text!("import-title"), page(html! { <ImportScreen /> })),
        Route::Editor(from) => (text!("editor"), html! { <Editor from={from.clone()}>{ notes }</Editor> }),
        Route::Analysis(source) | Route::Review(source) => {
            let review = matches!(route, Route::Review(_));
            (text!("analysis"), html! { <AnalysisScreen source={source.clone()} {review}>{ notes }</AnalysisScreen> })
        }
    })
}
