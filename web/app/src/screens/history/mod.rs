//! The history of all saved games.

mod filters;
mod many;
mod row;
mod state;
#[cfg(test)]
mod tests;

use std::{collections::BTreeSet, rc::Rc};

use filters::{against_levels, choose_player, filters};
use many::{Selection, export};
use reversi_board::{
    game::GameId,
    icon::Icon,
    say, text,
    words::{Words, use_words},
};
use row::Row;
use state::{Filter, Label, Listing};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    model::{
        meeting::{Duel, Meeting},
        people::PlayerId,
        ratings::Ratings,
        saved::Summary,
        viewer::{Against, Outcome},
    },
    platform::browser,
    route::Route,
    session::{use_all_games, use_career, use_games, use_session},
    ui::{Dialog, button, recall, tool_link, use_focus_rescue, use_place, use_question, use_task},
    widgets::{opening_name, record_tabs},
};

/// How many games are drawn at first, and added by "Show more".
const PAGE: usize = 20;

/// The filter, the number of rows and the player, as Back and a reload find them again.
type Place = ((Outcome, Against, bool, String), usize, Option<u64>);

fn say_label(words: &Words, label: Label) -> String {
    let text = match label {
        Label::Computer(level) => text!("player-computer", level = level),
        Label::Side(side) => text!("side", side = side),
        Label::Rules(rules) => text!("rules-name", rules = rules.to_string()),
        Label::Opening(opening) => opening_name(opening),
    };
    words.say(&text).to_string()
}

#[function_component]
pub fn HistoryScreen() -> Html {
    let (words, session, kept) = (use_words(), use_session(), use_memo((), |()| recall::<Place>()));
    let chosen = use_state(|| match (*kept).clone() {
        Some(((outcome, against, starred, name), ..)) => Filter { outcome, against, starred, name, labels: Vec::new() },
        None => Filter::default(),
    });
    let shown = use_state(|| (*kept).as_ref().map_or(PAGE, |&(_, shown, _)| shown));
    let own = || session.player().filter(|_| session.person().is_some_and(|person| person.is_profile()));
    let whose = use_state(|| (*kept).as_ref().map_or_else(own, |&(.., whose)| whose.map(PlayerId)));
    let place = (chosen.outcome, chosen.against, chosen.starred, chosen.name.clone());
    use_place::<Place>(&(place, *shown, whose.map(|player| player.0)));
    let filter = use_memo(((*chosen).clone(), words.clone()), |(chosen, words)| Filter {
        labels: Label::matching(&chosen.name, |label| say_label(words, label)),
        ..chosen.clone()
    });
    let doomed = use_question(None, |id: GameId| session.store.summary(id).is_some());
    let set_doomed = use_callback(doomed.setter(), |id, doomed| doomed.set(id));
    let on_delete = use_callback(set_doomed.clone(), |id, set_doomed| set_doomed.emit(Some(id)));

    let (viewer, task) = (session.viewer(*whose), use_task());
    // `None` unless games are being selected.
    let selected = use_state(|| None::<Rc<BTreeSet<GameId>>>);
    let select = use_callback(selected.setter(), |ids, selected| selected.set(ids));
    let on_toggle = use_callback((selected.clone(), select.clone()), |id, (selected, select)| {
        select.emit(selected.as_ref().map(|ids| Rc::new(&**ids ^ &BTreeSet::from([id]))));
    });
    let career = use_career();
    let overview = career.as_ref().map(|career| career.overview.clone()).unwrap_or_default();
    // Before any rated game, everyone would be first.
    let ranking = career.as_ref().map(|career| &*career.ratings).filter(|&ratings| *ratings != Ratings::default());
    let ranking = ranking.map(|ratings| ratings.ranking(session.people())).unwrap_or_default();
    let latest = Listing::new(&overview, None, &filter, &viewer);
    let all = use_all_games(!latest.fills(*shown) || selected.is_some());
    let listing = all.map_or(latest, |all| Listing::new(&overview, Some(&all), &filter, &viewer));
    let (games, seen) = (&listing.games, viewer.kinds(&overview).map(|(_, count)| count).sum::<usize>());
    use_games(games.iter().take(*shown).map(|game| game.id).collect());
    use_focus_rescue((seen, *doomed, selected.is_some()), "h1");

    let row = |summary: &Rc<Summary>| {
        let side = viewer.side(summary);
        let opponent = summary.facts.meeting.zip(side).and_then(|(meeting, side)| meeting.seat(!side));
        let place = ranking.iter().find(|&&(_, player)| Some(player) == opponent).map(|&(place, _)| place);
        let may_delete = viewer.may_delete(summary, session.player(), browser::now());
        let selection = selected.as_ref().map(|ids| (ids.contains(&summary.id), on_toggle.clone()));
        let next = summary
            .facts
            .meeting
            .filter(Meeting::has_next_round)
            .and_then(|_| session.store.summary(Duel::id_after(summary.id)));
        let next = next.and_then(|next| next.facts.meeting).filter(Meeting::is_called_off);
        html! { <Row key={summary.id.0} is_fetched={session.store.has_fetched(summary.id)} summary={summary.clone()} {side} outcome={viewer.outcome(summary)} {place} {next} {selection} on_delete={may_delete.then(|| on_delete.clone())} /> }
    };
    let export = {
        let wanted = Rc::new((session.clone(), words.clone(), task.clone(), (*filter).clone(), viewer.clone()));
        move |_| {
            let wanted = wanted.clone();
            spawn_local(async move {
                let (session, words, task, filter, viewer) = &*wanted;
                export(&session.store, words, task, &filter.pick(&session.store.all_games().await, viewer)).await;
            });
        }
    };
    let show_more = {
        let shown = shown.clone();
        move |_| shown.set(*shown + PAGE)
    };
    let is_rated = |id| games.iter().any(|summary| summary.id == id && summary.facts.is_rated());
    let store = session.store.clone();

    html! {
        <>
            { record_tabs(&words, &Route::Games) }
            <div class="heading">
                <h1 tabindex="-1">{ say!(words, "games") }</h1>
                { tool_link(Icon::IMPORT, say!(words, "import"), &Route::Import) }
            </div>
            if viewer.locals.len() > 1 {
                { choose_player(&words, &session, &viewer.locals, &whose) }
            }
            if career.is_none() {
                <p class="aside late" role="status">{ say!(words, "loading") }</p>
            } else if seen == 0 {
                <p>{ say!(words, "games-empty") }</p>
                <p><a class="button primary" href={Route::Home.href()}>{ say!(words, "play-now") }</a></p>
            } else {
                { filters(&words, &chosen, listing.total) }
                { against_levels(&words, &viewer, &overview) }
                if let Some(ids) = &*selected {
                    <Selection games={games.clone()} ids={ids.clone()} viewer={viewer.clone()} on_change={select.clone()} />
                } else if games.len() > 1 {
                    <div class="buttons">{ button(say!(words, "games-select"), false, select.reform(|_| Some(Rc::default()))) }</div>
                }
                <ul class="games">{ for games.iter().take(*shown).map(row) }</ul>
                <div class="buttons">
                    if !listing.fills(*shown) {
                        <p class="aside late" role="status">{ say!(words, "loading") }</p>
                    } else if games.is_empty() {
                        <p class="aside">{ say!(words, "games-none-match") }</p>
                    }
                    if listing.total != Some(0) {
                        { button(say!(words, "games-export"), false, export.into()) }
                    }
                    if listing.total > Some(*shown) {
                        { button(say!(words, "games-more"), false, show_more.into()) }
                    }
                </div>
                { task.view(&words, say!(words, "games-export")) }
            }
            if let Some(id) = *doomed {
                <Dialog title={say!(words, "delete-title")} on_close={set_doomed.reform(|()| None)}>
                    if is_rated(id) {
                        <p>{ say!(words, "delete-rated") }</p>
                    }
                    <div class="buttons">
                        <button>{ say!(words, "delete-keep") }</button>
                        <button class="primary" onclick={move |_| store.delete(id)}>{ say!(words, "delete") }</button>
                    </div>
                </Dialog>
            }
        </>
    }
}
