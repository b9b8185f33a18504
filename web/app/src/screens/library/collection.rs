//! The games of one collection, and the search through them.

use reversi_board::{
    say,
    words::{Words, use_words},
};
use reversi_engine::internal::openings::Opening;
use reversi_protocol::library::{Collection, Found, LibraryJob, Search, Trouble, Wanted};
use yew::prelude::*;

use super::{
    ImportState, explore, extent,
    manage::{Manage, ManageProps},
};
use crate::{
    model::library::Explored,
    route::{Route, Source},
    session::{
        library::{ask, trouble_text, use_collections},
        use_store,
    },
    ui::{Note, button, pick, recall, search_field, use_focus_rescue, use_latest, use_place},
    widgets::{colour_choice, listed_games, opening_name},
};

/// How many games are listed at first, and added by "Show more".
const PAGE: usize = 30;
/// The last two are for a search that names a player.
const RESULTS: [(Wanted, &str); 6] = [
    (Wanted::Any, "any"),
    (Wanted::BlackWon, "black"),
    (Wanted::WhiteWon, "white"),
    (Wanted::Drawn, "draw"),
    (Wanted::PlayerWon, "won"),
    (Wanted::PlayerLost, "lost"),
];

#[derive(Properties, PartialEq)]
pub struct CollectionScreenProps {
    pub id: u64,
}

#[function_component]
pub fn CollectionScreen(&CollectionScreenProps { id }: &CollectionScreenProps) -> Html {
    let (words, collections) = (use_words(), use_collections());
    let found = collections.map(|all| all?.iter().find(|known| known.id == id).cloned().ok_or(Trouble::Gone));
    let collection = found.clone().and_then(Result::ok);
    use_focus_rescue(found.is_some(), "h1");
    html! {
        <>
            <a class="up" href={Route::Library(None).href()}>{ "‹ " }{ say!(words, "library") }</a>
            <h1 tabindex="-1">{ collection.as_ref().map_or(say!(words, "library"), |collection| collection.name.clone().into()) }</h1>
            if let Some(collection) = collection {
                <details class="fold">
                    <summary>{ say!(words, "library-manage") }<span class="aside">{ extent(&words, &collection) }</span></summary>
                    <Manage collection={collection.clone()} />
                </details>
                <ImportState />
                <Games {collection} />
            } else if let Some(Err(trouble)) = found {
                <Note urgent=true><p>{ words.say(&trouble_text(trouble)) }</p></Note>
            }
        </>
    }
}

/// Colour and whose win it is mean nothing without a player.
fn as_asked(search: &Search) -> Search {
    let is_of_player = matches!(search.result, Wanted::PlayerWon | Wanted::PlayerLost);
    match search.player.trim() {
        "" => {
            Search { as_black: None, result: if is_of_player { Wanted::Any } else { search.result }, ..search.clone() }
        }
        _ => search.clone(),
    }
}

#[function_component]
fn Games(ManageProps { collection }: &ManageProps) -> Html {
    let (words, store) = (use_words(), use_store());
    let chosen = use_state(|| recall().unwrap_or(Search { count: PAGE, ..Search::default() }));
    use_place(&*chosen);
    let search = as_asked(&chosen);
    let found = use_latest((collection.id, collection.stamp, search.clone()), async |(id, _, search)| {
        ask::<Found>(&LibraryJob::Search(id, search)).await
    });
    let is_fresh = found.as_ref().is_some_and(|(_, is_fresh)| *is_fresh);
    let found = found.as_ref().map(|(found, _)| &**found);
    let total = found.and_then(|found| found.as_ref().ok()).map(|found| found.total);
    let explored =
        Explored { collection: Some(collection.id), player: search.player.clone(), as_black: search.as_black };
    let (more, set) = (Search { count: search.count + PAGE, ..(*chosen).clone() }, chosen.setter());
    html! {
        <>
            { fields(&words, collection, &chosen) }
            <div class="buttons">
                <p class="aside" role="status">{ total.map(|count| say!(words, "library-found", count = count)) }</p>
                { button(say!(words, "library-explore"), false, explore(&store, explored)) }
            </div>
            <section aria-busy={(!is_fresh).then_some("true")}>
                if let Some(Ok(Found { total, games })) = found {
                    { listed_games(&words, games, *total, |link| Route::Analysis(Source::Link(link.into())), (move |_| set.set(more.clone())).into()) }
                } else if let Some(Err(trouble)) = found {
                    <Note urgent=true><p>{ words.say(&trouble_text(*trouble)) }</p></Note>
                }
            </section>
        </>
    }
}

fn fields(words: &Words, collection: &Collection, chosen: &UseStateHandle<Search>) -> Html {
    fn setter<T>(chosen: &UseStateHandle<Search>, set: impl Fn(&mut Search, T) + 'static) -> Callback<T> {
        let chosen = chosen.clone();
        Callback::from(move |value| {
            let mut changed = Search { count: PAGE, ..(*chosen).clone() };
            set(&mut changed, value);
            chosen.set(changed);
        })
    }
    let (search, any) = (as_asked(chosen), || say!(words, "games-result-choice", choice = "any"));
    let has_player = !search.player.trim().is_empty();
    let mut openings: Vec<_> = Opening::all().map(Some).chain([None]).collect();
    openings.sort_by_cached_key(|opening| opening.map(|opening| words.say(&opening_name(opening)).to_string()));
    let opening = Opening::all().find(|opening| opening.name() == search.opening);
    let results: Vec<_> = RESULTS.iter().take(if has_player { 6 } else { 4 }).copied().collect();
    let result = RESULTS[search.result as usize];
    let years = collection.years.map(|whole @ [first, last]| {
        let (all, [from, to]) = ((first..=last).rev().collect::<Vec<_>>(), search.years.unwrap_or(whole));
        let set = move |search: &mut Search, years| search.years = Some(years).filter(|&years| years != whole);
        html! {
            <>
                { pick(("from", say!(words, "library-from")), &all, |year| year.to_string().into(), from, setter(chosen, move |search, year| set(search, [year, to.max(year)]))) }
                { pick(("to", say!(words, "library-to")), &all, |year| year.to_string().into(), to, setter(chosen, move |search, year| set(search, [from.min(year), year]))) }
            </>
        }
    });
    let is_set = Search { player: String::new(), as_black: None, count: 0, ..search.clone() } != Search::default();
    html! {
        <>
            { search_field(say!(words, "games-whose"), &search.player, setter(chosen, |search, player| search.player = player)) }
            if has_player {
                { colour_choice(words, search.as_black, setter(chosen, |search, as_black| search.as_black = as_black)) }
            }
            <details class="fold">
                <summary>{ say!(words, "games-filter") }<span class="aside set">{ is_set.then(|| say!(words, "library-filtered")) }</span></summary>
                { search_field(say!(words, "details-event"), &search.event, setter(chosen, |search, event| search.event = event)) }
                { years }
                { pick(("opening", say!(words, "library-opening")), &openings, |opening| opening.map_or_else(any, |opening| words.say(&opening_name(opening))), opening, setter(chosen, |search, opening: Option<Opening>| search.opening = opening.map_or("", Opening::name).into())) }
                { pick(("result", say!(words, "games-result")), &results, |(_, choice)| say!(words, "library-result-choice", choice = choice), result, setter(chosen, |search, (result, _)| search.result = result)) }
            </details>
        </>
    }
}
