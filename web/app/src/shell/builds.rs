//! The app's two builds. The linker leaves out of the first all that only the whole one names.

use std::{cell::Cell, pin::Pin};

use reversi_board::{
    game::{Game, GameId},
    host::Host,
    playable::Playable,
    ringo::Ringo,
    text,
    words::{Text, Words},
};
use reversi_engine::{
    Level, Position, RuleSet,
    internal::{notation::read_record, record::Record},
};
use reversi_protocol::unpack;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    frame::{Screens, ScreensProps, ScreensWithNews},
    loading::{LoadingCoach, LoadingQuietly, LoadingShare},
};
use crate::{
    model::{
        faults,
        meeting::{Duel, Invitation, Reply},
        preferences::Preferences,
    },
    platform::browser,
    route::{OpeningsAt, Route, SetsAt, Source},
    screens::{
        analysis::AnalysisScreen,
        backup::BackupScreen,
        duel::{DuelScreen, ReplyScreen},
        editor::Editor,
        history::HistoryScreen,
        import::ImportScreen,
        insights::InsightsScreen,
        learn::{HowToPlay, Learn, OlderRules, RingoRules},
        library::{CollectionScreen, LibraryScreen},
        lobby::{FriendsScreen, JoinScreen, OnlineScreen},
        openings::OpeningsScreen,
        play::{
            Part, PlayScreen, coach_note, extras, extras_on_squares, siege_note,
            state::{Linked, Play},
        },
        players::PlayersScreen,
        practice::PracticeScreen,
        print::PrintScreen,
        profile::{PersonScreen, ProfileScreen, RankingScreen},
        projector::ProjectorScreen,
        puzzles::PuzzlesScreen,
        sets::{HomeworkScreen, ResultScreen, SetsScreen},
        sheet::SheetScreen,
    },
    session::SessionProvider,
    storage::{Browser, HandOver, Store, archive::IndexedDb},
    widgets::{Elsewhere, share_game},
};

/// What a build has besides the main screen.
#[derive(Clone, Copy)]
pub struct Build {
    /// Gives a route's title and screen, with the app's notes in it.
    pub(crate) screen: fn(&Route, Html) -> Option<(Text, Html)>,
    /// Whether it can show the main screen, with a game by these rules.
    pub(crate) can_play: fn(&Store, &Route, RuleSet, &Preferences) -> bool,
    pub(crate) play: fn(&Route, RuleSet, Html) -> Html,
    /// Changes the level of a saved game.
    pub(crate) set_level: fn(&Store, GameId, Level),
    /// The screens, inside whatever runs behind them all.
    pub(crate) surround: fn(ScreensProps) -> Html,
    /// From what the build before has left, if there was one.
    pub(crate) open_store: fn(&[u8]) -> Store,
    /// Fetches the games that a route's screen reads, unless they are at hand.
    pub(crate) fetch: fn(&Store, &Route) -> Option<Fetching>,
}

type Fetching = Pin<Box<dyn Future<Output = ()>>>;

thread_local! {
    /// Whether the first build gave way because the share dialog was opened.
    static REOPENS_SHARE: Cell<bool> = const { Cell::new(false) };
}

pub const FIRST: Build = Build {
    screen: |_, _| None,
    can_play: |store, route, rules, preferences| {
        let has_games = games_to_play(store, route).into_iter().all(|id| store.has_at_hand(id));
        let needs_whole =
            preferences.coach || store.has_players() || store.has_review_queue() || store.has_repertoire();
        // Only the whole app can say what is wrong with a link.
        let is_faulty = matches!(route, Route::Link(link) if sound_link(link).is_none());
        has_games && !is_faulty && rules != RuleSet::Ringo && !needs_whole
    },
    play: |route, _, notes| {
        let extras = Part::from(
            |play: UseReducerHandle<Play>| html! { if play.game.record.ending().is_some() { <LoadingQuietly /> } },
        );
        let read_link = |link: String| (sound_link(&link).unwrap_or_else(faults::blank), None);
        play(route, html! { <><LoadingCoach />{ notes }</> }, read_link, |_| html! { <LoadingShare /> }, None, extras)
    },
    set_level: |store, id, level| store.set_level::<Position>(id, level, browser::now()),
    surround: |props| html! { <Screens ..props /> },
    open_store: |_| {
        let store = Store::small(Browser);
        let watched = store.clone();
        // It cannot make room by sweeping, or tell whose a game is once another tab has brought players.
        store.on_change(Callback::from(move |()| {
            if watched.has_players() || !watched.is_all_saved() {
                spawn_local(async { drop(Host::get().load_whole().await) });
            }
        }));
        store
    },
    fetch: |_, _| None,
};
pub const WHOLE: Build = Build {
    screen: |route, notes| other_screens(route, with_news(route, notes)),
    can_play: |_, _, _, _| true,
    play: |route, rules, notes| match rules {
        RuleSet::Ringo => play_whole::<Ringo>(route, notes, siege_note.into(), extras.into()),
        _ => play_whole(route, notes, coach_note.into(), extras_on_squares.into()),
    },
    set_level: |store, id, level| store.set_any_level(id, level, browser::now()),
    surround: |props| html! { <SessionProvider><ScreensWithNews ..props /></SessionProvider> },
    open_store: |left| {
        let (store, (hand_over, awaits_share)) =
            (Store::new(Browser), unpack::<(HandOver, bool)>(left).unwrap_or_default());
        let listener = store.clone();
        store.attach(IndexedDb::new(move |keys| listener.archived_elsewhere(&keys)));
        store.take_over(hand_over);
        REOPENS_SHARE.set(awaits_share);
        store
    },
    fetch,
};

fn with_news(route: &Route, notes: Html) -> Html {
    html! { <><Elsewhere route={route.clone()} />{ notes }</> }
}

fn play<P: Playable>(
    route: &Route,
    notes: Html,
    read_link: fn(String) -> Linked<P>,
    sharer: fn((Game<P>, Words)) -> Html,
    coacher: Option<Part<P>>,
    extras: Part<P>,
) -> Html {
    let (read_link, sharer, is_sharing) = (Callback::from(read_link), Callback::from(sharer), REOPENS_SHARE.take());
    html! { <PlayScreen<P> route={route.clone()} {read_link} {sharer} {is_sharing} {coacher} {extras}>{ notes }</PlayScreen<P>> }
}

fn play_whole<P: Playable>(route: &Route, notes: Html, coacher: Part<P>, extras: Part<P>) -> Html {
    play(
        route,
        with_news(route, notes),
        |link| faults::open_record(&link),
        |(game, words)| share_game(&game, &words),
        Some(coacher),
        extras,
    )
}

fn sound_link(link: &str) -> Option<Record<Position>> {
    read_record(link, RuleSet::Standard).ok()
}

/// The saved games that the main screen may open.
fn games_to_play(store: &Store, route: &Route) -> Vec<GameId> {
    let named = if let &Route::Game(id) = route { Some(id) } else { None };
    named.into_iter().chain(store.current()).filter(|_| route.is_play()).collect()
}

fn fetch(store: &Store, route: &Route) -> Option<Fetching> {
    let mut ids = match route {
        _ if let Some(Source::Saved(id)) = route.source() => vec![id],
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
        Route::Home | Route::Begin(_) | Route::New | Route::Game(_) | Route::Link(_) => return None,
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
        Route::Learn => (text!("learn"), html! { <Learn lesson={None::<(String, Option<usize>)>}>{ notes }</Learn> }),
        Route::Lesson(id, step) => (text!("course"), html! { <Learn lesson={(id.clone(), *step)}>{ notes }</Learn> }),
        Route::Puzzles(which) => {
            (text!("puzzles"), html! { <PuzzlesScreen which={which.clone()}>{ notes }</PuzzlesScreen> })
        }
        Route::Practice => (text!("practice"), html! { <PracticeScreen>{ notes }</PracticeScreen> }),
        Route::Openings(rest) => {
            (text!("openings"), html! { <OpeningsScreen at={OpeningsAt::parse(rest)}>{ notes }</OpeningsScreen> })
        }
        Route::Players => (text!("players"), page(html! { <PlayersScreen /> })),
        Route::Sets(rest) => (text!("sets"), html! { <SetsScreen at={SetsAt::parse(rest)}>{ notes }</SetsScreen> }),
        Route::Homework(link) => {
            (text!("homework"), html! { <HomeworkScreen link={link.clone()}>{ notes }</HomeworkScreen> })
        }
        Route::Result(link) => (text!("sets"), page(html! { <ResultScreen link={link.clone()} /> })),
        Route::Projector(source) => (text!("projector"), html! { <ProjectorScreen source={source.clone()} /> }),
        Route::OlderRules => (text!("older-title"), page(html! { <OlderRules /> })),
        Route::RingoRules => (text!("rules-name", rules = "ringo"), page(html! { <RingoRules /> })),
        Route::Import => (text!("import-title"), page(html! { <ImportScreen /> })),
        Route::Editor(from) => (text!("editor"), html! { <Editor from={from.clone()}>{ notes }</Editor> }),
        Route::Insights => (text!("insights"), page(html! { <InsightsScreen /> })),
        Route::Library(None) => (text!("library"), page(html! { <LibraryScreen /> })),
        Route::Library(Some(id)) => (text!("library"), page(html! { <CollectionScreen id={id.0} /> })),
        Route::Sheet(numbers) => (text!("sheet"), page(html! { <SheetScreen numbers={numbers.clone()} /> })),
        Route::Print(source) => (text!("print-title"), page(html! { <PrintScreen source={source.clone()} /> })),
        Route::Analysis(_) | Route::Review(_) | Route::Explorer(_) | Route::Retry(..) | Route::Moment(..) => {
            (text!("analysis"), html! { <AnalysisScreen route={route.clone()}>{ notes }</AnalysisScreen> })
        }
    })
}
