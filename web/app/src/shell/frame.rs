//! The frame around every screen: navigation, preferences, language, and messages about the app itself.

use gloo::utils::document;
use reversi_board::{
    host::{Fields, Host},
    icon::Icon,
    pace::set_pace,
    say,
    words::{LANGUAGES, Words, use_words},
};
use wasm_bindgen_futures::spawn_local;
use yew::{html::ChildrenProps, prelude::*};

use super::{BUILD, loading::LoadingScreen};
use crate::{
    model::preferences::{Choices, Preferences},
    platform::browser::{self, use_window_event},
    route::{Route, Source, note_arrival},
    screens::{play::rules_to_play, settings::Settings},
    session::{Edit, Headline, PreferencesHandle, use_preferences, use_store},
    storage::{PREFERENCES_KEY, Store, Trouble},
    ui::{Note, use_question},
};

#[derive(Properties, PartialEq)]
pub struct AppProps {
    pub store: Store,
    pub preferences: Preferences,
    pub words: Words,
    /// Whether the player has come from the smaller build, by going to a screen that it lacks.
    pub takes_over: bool,
}

#[function_component]
pub fn App(props: &AppProps) -> Html {
    let preferences = use_state_eq(|| props.preferences.clone());
    let on_change = use_callback((preferences.clone(), props.store.clone()), |edit: Edit, (preferences, store)| {
        // Storage may have more than this tab has heard of, so it gets the one change and not this tab's copy.
        let (mut changed, mut stored) = ((**preferences).clone(), store.preferences());
        edit(&mut changed);
        edit(&mut stored);
        store.save_preferences(&stored);
        preferences.set(changed);
    });
    // Another tab's choice of opponent and level is for its own game.
    use_effect_with((preferences.setter(), preferences.game, props.store.clone()), |(follow, game, store)| {
        let (follow, game, store) = (follow.clone(), *game, store.clone());
        let listener = browser::on_stored_elsewhere(PREFERENCES_KEY.into(), move || {
            follow.set(Preferences { game, ..store.preferences() })
        });
        move || drop(listener)
    });
    let (on_storage, on_return) = (props.store.clone(), props.store.clone());
    use_window_event("storage", move |event| match event.field("key").as_string() {
        Some(key) => {
            on_storage.changed_elsewhere(&key, ["oldValue", "newValue"].map(|name| event.field(name).as_string()))
        }
        None => on_storage.forget(),
    });
    // A page that has waited behind the Back button has heard nothing.
    use_window_event("pageshow", move |event| {
        if event.field("persisted").is_truthy() {
            on_return.forget();
        }
    });
    use_effect_with(
        (preferences.theme, preferences.board, preferences.discs, preferences.pace),
        |(theme, board, discs, pace)| {
            set_pace(pace.percent());
            browser::set_page_attribute("data-pace", pace.word());
            browser::set_page_attribute("data-theme", theme.word());
            browser::set_page_attribute("data-board", board.word());
            browser::set_page_attribute("data-discs", discs.word());
        },
    );
    let (words, missing) = use_language(props, preferences.spoken_language(browser::languages()));

    html! {
        <ContextProvider<Store> context={props.store.clone()}>
        <ContextProvider<Words> context={words}>
        <ContextProvider<PreferencesHandle> context={PreferencesHandle { current: (*preferences).clone(), on_change }}>
            { (BUILD.get().surround)(ScreensProps { takes_over: props.takes_over, missing, news: Headline::default() }) }
        </ContextProvider<PreferencesHandle>>
        </ContextProvider<Words>>
        </ContextProvider<Store>>
    }
}

/// A language that could not be loaded, and the way to try again.
type Missing = Option<(&'static str, Callback<MouseEvent>)>;

/// The words of a language, or of the last one until it has loaded.
#[hook]
fn use_language(props: &AppProps, language: &'static str) -> (Words, Missing) {
    let words = use_state_eq(|| props.words.clone());
    let failed = use_state_eq(|| Some(language).filter(|&language| language != props.words.language));
    let wanted = use_mut_ref(|| language);
    let (host, loaded, fail) = (Host::get(), words.setter(), failed.setter());
    use_effect_with((language, *failed), move |&(language, failed)| {
        wanted.replace(language);
        if failed != Some(language) {
            spawn_local(async move {
                match Words::load(&host, language).await {
                    _ if *wanted.borrow() != language => {}
                    Ok(words) => loaded.set(words),
                    Err(_) => fail.set(Some(language)),
                }
            });
        }
    });
    let retry = use_callback(failed.setter(), |_, failed| failed.set(None));
    use_effect_with(words.language, |language| browser::set_page_attribute("lang", language));
    ((*words).clone(), failed.filter(|&failed| failed == language).zip(Some(retry)))
}

#[derive(Clone, Properties, PartialEq)]
pub struct ScreensProps {
    takes_over: bool,
    missing: Missing,
    news: Headline,
}

/// The screens, with what awaits the player online.
#[function_component]
pub fn ScreensWithNews(props: &ScreensProps) -> Html {
    let news = use_context::<Headline>().unwrap_or_default();
    html! { <Screens {news} ..props.clone() /> }
}

#[function_component]
pub fn Screens(&ScreensProps { takes_over, ref missing, ref news }: &ScreensProps) -> Html {
    let (words, store) = (use_words(), use_store());
    // Each visit is numbered: the play screen rewrites the address, so two visits in a row can have the same route.
    let visits = use_mut_ref(|| 0_u32);
    let visit = use_state(|| (0, Route::current()));
    let (arrive, fetcher) = (visit.setter(), store.clone());
    use_window_event("hashchange", move |_| {
        *visits.borrow_mut() += 1;
        let (number, route, visits, arrive) = (*visits.borrow(), Route::current(), visits.clone(), arrive.clone());
        // The screen on show stays until the next has its games.
        match (BUILD.get().fetch)(&fetcher, &route) {
            None => arrive.set((number, route)),
            Some(fetching) => spawn_local(async move {
                fetching.await;
                if *visits.borrow() == number {
                    arrive.set((number, route));
                }
            }),
        }
    });
    let (number, route) = (*visit).clone();
    use_memo(number, |_| note_arrival(&route));

    let (notes, preferences) = (use_app_notes(), use_preferences().current);
    // The rule set is chosen once, at the main screen's door.
    let rules = *use_memo(number, |_| {
        let rules = route.is_play().then(|| rules_to_play(&route, &store, preferences.game));
        rules.filter(|&rules| (BUILD.get().can_play)(&store, &route, rules, &preferences))
    });
    let notes = html! {
        <>
            if let Some((code, retry)) = missing {
                <Note urgent=true>
                    <p>{ say!(words, "language-failed", name = LANGUAGES.iter().find(|(own, _)| own == code).map_or(*code, |(_, name)| name)) }</p>
                    <div class="buttons"><button type="button" onclick={retry}>{ say!(words, "try-again") }</button></div>
                </Note>
            }
            { notes }
        </>
    };
    let (title, screen) = match (BUILD.get().screen)(&route, notes.clone()) {
        Some((name, screen)) => (say!(words, "title-of", screen = name), screen),
        None => {
            let play = rules.map(|rules| (BUILD.get().play)(&route, rules, notes));
            (say!(words, "app-name"), play.unwrap_or_else(|| html! { <LoadingScreen /> }))
        }
    };

    let title = match news.count {
        0 => title,
        count => say!(words, "title-news", count = count, news = news.text.as_str(), title = title.as_str()),
    };
    use_effect_with(title, |title| document().set_title(title));
    use_effect_with(number, move |&number| {
        if number > 0 || takes_over {
            browser::focus("h1");
        }
        Host::get().return_to_place();
    });

    html! { <><TopBar {route} visit={number} news={news.count} /><Visit key={number}>{ screen }</Visit></> }
}

/// Holds one visit to a screen. With another key, nothing of the last visit's state is kept.
#[function_component]
fn Visit(ChildrenProps { children }: &ChildrenProps) -> Html {
    children.clone()
}

#[derive(Properties, PartialEq)]
struct TopBarProps {
    route: Route,
    visit: u32,
    /// How many things await the player online.
    news: usize,
}

#[function_component]
fn TopBar(TopBarProps { route, visit, news }: &TopBarProps) -> Html {
    let (words, store) = (use_words(), use_store());
    // Settings are of the visit in which they were opened, so no other screen comes up behind them.
    let settings = use_question(None, |opened_in| opened_in == *visit);
    let (set_open, visit) = (use_callback(settings.setter(), |open, setter| setter.set(open)), *visit);
    let set_level = use_callback(store, |(id, level), store| (BUILD.get().set_level)(store, id, level));
    let link = |to: Route, icon: Icon, label: AttrValue| {
        let is_current = to == route.section();
        let badge = (*news > 0 && to == Route::Friends(None)).then(|| html! { <b class="badge">{ news }</b> });
        html! { <a href={to.href()} aria-current={is_current.then_some("page")}>{ icon.draw() }<span>{ label }</span>{ badge }</a> }
    };
    html! {
        <header class="top">
            <a class="brand" href={Route::Home.href()}>{ say!(words, "app-name") }</a>
            <nav>
                { link(Route::Friends(None), Icon::FRIENDS, say!(words, "friends")) }
                { link(Route::Learn, Icon::LEARN, say!(words, "learn")) }
                { link(Route::Analysis(Source::Link(String::new())), Icon::ANALYSE, say!(words, "analysis")) }
                { link(Route::Games, Icon::GAMES, say!(words, "games")) }
                <button type="button" onclick={set_open.reform(move |_| Some(visit))}>{ Icon::SETTINGS.draw() }<span>{ say!(words, "settings") }</span></button>
            </nav>
            if settings.is_some() {
                <Settings on_close={set_open.reform(|()| None)} {set_level} />
            }
        </header>
    }
}

/// Trouble with storage, and word of a new release.
#[hook]
fn use_app_notes() -> Html {
    let (words, store) = (use_words(), use_store());
    let trouble = use_state_eq(|| None);
    let set_trouble = use_callback(trouble.setter(), |trouble, setter| setter.set(trouble));
    use_effect_with(set_trouble.clone(), move |set_trouble| store.watch(set_trouble.clone()));
    let updated = use_state_eq(|| false);
    let on_update = updated.setter();
    use_window_event("reversi-update", move |_| on_update.set(true));

    let message = trouble.map(|trouble| match trouble {
        Trouble::CannotSave => say!(words, "storage-cannot-save"),
        Trouble::NoArchive => say!(words, "storage-no-archive"),
        Trouble::Damaged => say!(words, "storage-damaged"),
        Trouble::Newer => say!(words, "storage-newer"),
    });
    html! {
        <>
            if let Some(message) = message {
                <Note urgent=true on_dismiss={set_trouble.reform(|()| None)}>
                    <p>
                        { message }
                        if matches!(*trouble, Some(Trouble::CannotSave | Trouble::NoArchive)) {
                            { " " }<a href={Route::Backup.href()}>{ say!(words, "backup-save") }</a>
                        }
                    </p>
                </Note>
            }
            if *updated {
                <Note>
                    <p>{ say!(words, "update-ready") }{ " " }<button type="button" onclick={|_| browser::reload()}>{ say!(words, "reload") }</button></p>
                </Note>
            }
        </>
    }
}
