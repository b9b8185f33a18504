//! The history of all saved games.

mod row;
mod state;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use reversi_board::{
    game::{GameId, Players},
    icon::Icon,
    say, text,
    words::{Words, use_words},
};
use reversi_engine::{
    Level, Position,
    internal::{notation::Format, record::Tag},
};
use row::Row;
use state::{Against, Filter, Label, Listing, Outcome, Viewer};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    model::{
        meeting::{Duel, Meeting},
        overview::Overview,
        people::PlayerId,
        preferences::Choices,
        ratings::Ratings,
        saved::{Saved, Summary},
    },
    platform::browser,
    route::Route,
    session::{Session, use_all_games, use_career, use_games, use_session},
    ui::{Dialog, button, recall, select, switch, tool_link, use_focus_rescue, use_place, use_question},
    widgets::{dotted, named, opening_name, record_tabs},
};

/// How many games are drawn at first, and added by "Show more".
const PAGE: usize = 20;
const EXPORTED_AT_ONCE: usize = 200;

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

    let locals: Vec<_> = session.locals().into_iter().map(|(id, _)| id).collect();
    let viewer = Viewer {
        player: whose.or(session.player()),
        only_own: whose.is_some(),
        first: session.store.device().first,
        locals,
    };
    let career = use_career();
    let overview = career.as_ref().map(|career| career.overview.clone()).unwrap_or_default();
    // Before any rated game, everyone would be first.
    let ranking = career.as_ref().map(|career| &*career.ratings).filter(|&ratings| *ratings != Ratings::default());
    let ranking = ranking.map(|ratings| ratings.ranking(session.people())).unwrap_or_default();
    let latest = Listing::new(&overview, None, &filter, &viewer);
    let all = use_all_games(!latest.fills(*shown));
    let listing = all.map_or(latest, |all| Listing::new(&overview, Some(&all), &filter, &viewer));
    let (games, seen) = (&listing.games, viewer.kinds(&overview).map(|(_, count)| count).sum::<usize>());
    use_games(games.iter().take(*shown).map(|game| game.id).collect());
    use_focus_rescue((seen, *doomed), "h1");

    let row = |summary: &Rc<Summary>| {
        let side = viewer.side(summary);
        let opponent = summary.facts.meeting.zip(side).and_then(|(meeting, side)| meeting.seat(!side));
        let place = ranking.iter().find(|&&(_, player)| Some(player) == opponent).map(|&(place, _)| place);
        // A rated game leaves only the history of whoever deletes it.
        let is_own_history = viewer.player.is_some() && viewer.player == session.player();
        let may_delete = !viewer.is_bound_by(summary, browser::now()) && (is_own_history || !summary.facts.is_rated());
        let next = summary
            .facts
            .meeting
            .filter(Meeting::has_next_round)
            .and_then(|_| session.store.summary(Duel::id_after(summary.id)));
        let next = next.and_then(|next| next.facts.meeting).filter(Meeting::is_called_off);
        html! { <Row key={summary.id.0} is_fetched={session.store.has_fetched(summary.id)} summary={summary.clone()} {side} outcome={viewer.outcome(summary)} {place} {next} on_delete={may_delete.then(|| on_delete.clone())} /> }
    };
    let export = {
        let wanted = Rc::new((session.clone(), words.clone(), (*filter).clone(), viewer.clone()));
        move |_| {
            let wanted = wanted.clone();
            spawn_local(async move {
                let (session, words, filter, viewer) = &*wanted;
                let games = filter.pick(&session.store.all_games().await, viewer);
                session.host.save_file(&as_pgn(session, words, &games).await, "reversi-games.pgn");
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
                { filters(&words, &chosen, listing.total()) }
                { against_levels(&words, &viewer, &overview) }
                <ul class="games">{ for games.iter().take(*shown).map(row) }</ul>
                <div class="buttons">
                    if !listing.fills(*shown) {
                        <p class="aside late" role="status">{ say!(words, "loading") }</p>
                    } else if games.is_empty() {
                        <p class="aside">{ say!(words, "games-none-match") }</p>
                    } else if listing.counts.is_some_and(|[_, ringo]| ringo > 0) {
                        <p class="aside">{ say!(words, "games-export-no-ringo") }</p>
                    }
                    if !matches!(listing.counts, Some([0, _])) {
                        { button(say!(words, "games-export"), false, export.into()) }
                    }
                    if listing.total() > Some(*shown) {
                        { button(say!(words, "games-more"), false, show_more.into()) }
                    }
                </div>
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

fn choose_player(
    words: &Words,
    session: &Session,
    locals: &[PlayerId],
    whose: &UseStateHandle<Option<PlayerId>>,
) -> Html {
    let choices: Vec<_> = [None].into_iter().chain(locals.iter().copied().map(Some)).collect();
    let names = choices
        .iter()
        .map(|choice| words.say(&choice.and_then(|id| session.name_of(id)).unwrap_or(text!("games-everyone"))));
    let (chosen, whose) = (choices.iter().position(|choice| choice == &**whose).unwrap_or(0), whose.setter());
    select(
        "whose",
        say!(words, "games-whose"),
        names.collect(),
        chosen,
        (move |index: usize| whose.set(choices[index])).into(),
    )
}

fn filters(words: &Words, filter: &UseStateHandle<Filter>, matching: Option<usize>) -> Html {
    fn setter<T: 'static>(filter: &UseStateHandle<Filter>, set: fn(&mut Filter, T)) -> Callback<T> {
        let filter = filter.clone();
        Callback::from(move |value| {
            let mut changed = (*filter).clone();
            set(&mut changed, value);
            filter.set(changed);
        })
    }
    let outcomes = Outcome::ALL.iter().filter(|(outcome, _)| *outcome != Outcome::Decided);
    let outcomes = outcomes.map(|&(_, choice)| say!(words, "games-result-choice", choice = choice)).collect();
    let opponents =
        Against::ALL.iter().map(|&(_, choice)| say!(words, "games-opponent-choice", choice = choice)).collect();
    let oninput = setter(filter, |filter, event: InputEvent| {
        filter.name = event.target_unchecked_into::<HtmlInputElement>().value()
    });
    let is_set = **filter != Filter::default();
    html! {
        <details class="fold">
            <summary>{ say!(words, "games-filter") }<span class={classes!("aside", is_set.then_some("set"))} role="status">{ matching.map(|count| say!(words, "games-count", count = count)) }</span></summary>
            { select("outcome", say!(words, "games-result"), outcomes, filter.outcome as usize, setter(filter, |filter, index: usize| filter.outcome = Outcome::ALL[index].0)) }
            { select("against", say!(words, "opponent"), opponents, filter.against as usize, setter(filter, |filter, index: usize| filter.against = Against::ALL[index].0)) }
            <label class="field"><span>{ say!(words, "games-name") }</span><input type="search" value={filter.name.clone()} {oninput} /></label>
            { switch(say!(words, "games-starred"), filter.starred, setter(filter, |filter, on| filter.starred = on)) }
        </details>
    }
}

fn against_levels(words: &Words, viewer: &Viewer, overview: &Overview) -> Html {
    let table = viewer.against_levels(overview);
    let row = |(&(is_ringo, level), counts): (&(bool, u8), &[usize; 3])| {
        let name = [
            is_ringo.then(|| text!("rules-name", rules = "ringo")),
            Level::new(level).map(|level| text!("level-name", level = level)),
        ];
        html! { <tr><th scope="row">{ dotted(words, name) }</th>{ for counts.map(|count| html! { <td>{ count }</td> }) }</tr> }
    };
    let heading = |choice: &str| html! { <th scope="col">{ say!(words, "games-result-choice", choice = choice) }</th> };
    html! {
        if !table.is_empty() {
            <details class="fold">
                <summary>{ say!(words, "games-levels") }</summary>
                <table class="figures">
                    <thead><tr><th scope="col">{ say!(words, "level") }</th>{ for ["win", "draw", "loss"].map(heading) }</tr></thead>
                    <tbody>{ for table.iter().map(row) }</tbody>
                </table>
            </details>
        }
    }
}

/// The earliest first, each with its date.
async fn as_pgn(session: &Session, words: &Words, games: &[Rc<Summary>]) -> String {
    let pgn = |Saved { game, started, .. }: Saved<Position>| {
        let mut document = named(&game, game.record.main(), words);
        if game.players != Players::Study {
            document.header.set(Tag::Date, &browser::date(started).replace('-', "."));
        }
        Format::Pgn.write(&document)
    };
    let (ids, mut texts) = (games.iter().rev().map(|summary| summary.id).collect::<Vec<_>>(), Vec::new());
    for ids in ids.chunks(EXPORTED_AT_ONCE) {
        let write = async || texts.extend(ids.iter().filter_map(|&id| session.store.saved(id)).map(pgn));
        session.store.in_passing(ids, write).await;
    }
    texts.join("\n")
}
