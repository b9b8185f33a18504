//! The explorer's tab: what has been played in the position shown, how that went, and in which games.

use reversi_board::{
    say,
    table::Input,
    text,
    words::{Words, signed, use_words},
};
use reversi_engine::{
    Color, Position, Square,
    internal::{notation::Written, openings::Opening},
};
use reversi_protocol::library::{Collection, Explore, Explored, LibraryJob, Totals};
use yew::prelude::*;

use super::PartProps;
use crate::{
    model::library::Explored as Whose,
    platform::browser,
    route::{Route, Source},
    session::{
        library::{Answered, ask, trouble_text, use_collections},
        use_session,
    },
    ui::{Note, button, search_field, select, use_latest},
    widgets::{AddLine, colour_choice, dotted, listed_games, opening_name, result_bar},
};

/// How many games are listed at first, and added by "Show more".
const PAGE: usize = 10;

#[function_component]
pub(super) fn ExplorerPanel(props: &PartProps<Position>) -> Html {
    let (words, session, collections) = (use_words(), use_session(), use_collections());
    let (record, chosen) = (props.analysis.record(), use_state(|| session.store.library_marks().explored));
    let position = *record.shown();
    let choose = use_callback((chosen.setter(), session.store.clone()), |whose: Whose, (chosen, store)| {
        store.change_library_marks(|marks| marks.explored = Some(whose.clone()));
        chosen.set(Some(whose));
    });
    let known = collections.clone().and_then(Result::ok).unwrap_or_default();
    let whose = Whose::among((*chosen).clone(), &known);
    let more = use_state(|| (position, PAGE));
    let count = if more.0 == position { more.1 } else { PAGE };

    // The player's own games may change with anything that is stored.
    let version = known
        .iter()
        .find(|known| Some(known.id) == whose.collection)
        .map_or(session.revision.into(), |known| known.stamp);
    let question = collections.as_ref().map(|_| (position, whose.clone(), count, version, words.clone()));
    let answer = use_latest(question, async move |question| {
        let (position, Whose { collection, player, as_black }, count, _, words) = question?;
        let asked = Explore { as_black, position: position.state(), count };
        let explored: Answered<Explored> = match collection {
            Some(id) => ask(&LibraryJob::Explore(id, player, asked)).await,
            None => session.explore_own(&words, asked).await,
        };
        Some((position, explored))
    });
    let (answered, is_fresh) =
        answer.as_ref().map_or((None, false), |(answer, is_fresh)| ((**answer).as_ref(), *is_fresh));
    let explored = answered.and_then(|(asked, explored)| Some((asked, explored.as_ref().ok()?)));
    let trouble = answered
        .and_then(|(_, explored)| explored.as_ref().err())
        .or(collections.as_ref().and_then(|listed| listed.as_ref().err()));
    let players = explored.and_then(|(_, explored)| explored.players.as_deref());
    use_effect_with(answered.is_some(), |&has_come| {
        if has_come {
            browser::reveal(".explorer .named");
        }
    });
    let view = props.analysis.view_number();

    html! {
        <div class="tab explorer" aria-busy={(!is_fresh).then_some("true")}>
            <details class="fold">
                <summary>
                    { source_name(&words, &whose, &known, players) }
                    <span class="aside">{ explored.map(|(_, explored)| say!(words, "games-count", count = explored.totals.games)) }</span>
                </summary>
                { source_fields(&words, &whose, &known, players, &choose) }
            </details>
            <p class="aside named">{ Opening::of(record).map(|opening| words.say(&opening_name(opening))) }</p>
            if let Some(&trouble) = trouble {
                <Note urgent=true><p>{ words.say(&trouble_text(trouble)) }</p></Note>
            }
            if let Some((asked, explored)) = explored {
                { table(props, &words, asked, explored) }
                if explored.totals.games == 0 {
                    <p class="aside">{ say!(words, "explorer-none") }</p>
                }
                <div class="buttons"><AddLine record={record.clone()} /></div>
                { listed_games(&words, &explored.games, explored.totals.games as usize, |link| Route::Explorer(Source::Link(format!("{link}&view={view}"))), (move |_| more.set((position, count + 2 * PAGE))).into()) }
            } else if trouble.is_none() {
                <p class="aside late" role="status">{ say!(words, "loading") }</p>
            }
            if collections.is_some() && known.is_empty() {
                <p><a href={Route::Library(None).href()}>{ say!(words, "explorer-get-games") }</a></p>
            }
        </div>
    }
}

type Players<'a> = Option<&'a [(String, usize)]>;

fn source_name(words: &Words, whose: &Whose, collections: &[Collection], players: Players) -> String {
    let named = |name: &str| text!("player-named", name = name);
    let collection = collections.iter().find(|known| Some(known.id) == whose.collection);
    let player = players.map(|players| if let [(name, _)] = players { named(name) } else { named(&whose.player) });
    let side = whose.as_black.filter(|_| collection.is_none() || player.is_some());
    let side = side.map(|is_black| text!("side", side = if is_black { Color::Black } else { Color::White }));
    dotted(words, [Some(collection.map_or(text!("games"), |collection| named(&collection.name))), player, side])
}

fn source_fields(
    words: &Words,
    whose: &Whose,
    collections: &[Collection],
    players: Players,
    choose: &Callback<Whose>,
) -> Html {
    fn setter<T: 'static>(
        whose: &Whose,
        choose: &Callback<Whose>,
        set: impl Fn(Whose, T) -> Whose + 'static,
    ) -> Callback<T> {
        let whose = whose.clone();
        choose.reform(move |value| set(whose.clone(), value))
    }
    let ids: Vec<_> = collections.iter().map(|known| Some(known.id)).chain([None]).collect();
    let names = collections.iter().map(|known| known.name.clone().into()).chain([say!(words, "games")]).collect();
    let chosen = ids.iter().position(|&id| id == whose.collection).unwrap_or(0);
    let set_player = setter(whose, choose, |whose, player| Whose { player, ..whose });
    let offer = |(name, games): &(String, usize)| {
        let (label, name) = (format!("{name} · {}", say!(words, "games-count", count = *games)), name.clone());
        button(label.into(), false, set_player.reform(move |_| name.clone()))
    };
    html! {
        <>
            { select("source", say!(words, "explorer-source"), names, chosen, setter(whose, choose, move |whose, index: usize| Whose { collection: ids[index], ..whose })) }
            if whose.collection.is_some() {
                { search_field(say!(words, "games-whose"), &whose.player, set_player.clone()) }
            }
            if let Some(players @ ([] | [_, _, ..])) = players {
                <p class="aside" role="status">{ say!(words, "explorer-players", count = players.len()) }</p>
                <div class="buttons">{ for players.iter().map(offer) }</div>
            }
            if whose.collection.is_none() || !whose.player.trim().is_empty() {
                { colour_choice(words, whose.as_black, setter(whose, choose, |whose, as_black| Whose { as_black, ..whose })) }
            }
            <p class="aside">{ say!(words, "explorer-explained") }{ " " }<a href={Route::Library(None).href()}>{ say!(words, "library") }</a></p>
        </>
    }
}

/// The answer to a position that has just been left stays until the next has come, and takes no taps.
fn table(props: &PartProps<Position>, words: &Words, asked: &Position, explored: &Explored) -> Html {
    let (analysis, side) = (&props.analysis, asked.turn().unwrap_or(Color::Black));
    let is_shown = asked == analysis.record().shown();
    let row = |(name, Totals { games, wins, draws, scored, margins }): &(String, Totals)| {
        let square = name.parse::<Square>().ok().filter(|_| is_shown);
        let value = analysis.values().iter().find(|valued| analysis.engine_on && Some(valued.mv) == square);
        let margin = if side == Color::Black { *margins } else { -margins };
        let tenths = (*scored > 0).then(|| (10.0 * margin as f64 / f64::from(*scored)).round() as i32);
        let mean = tenths.map(|tenths| {
            let sign = ["−", "", "+"][(tenths.signum() + 1) as usize];
            say!(words, "explorer-mean", sign = sign, whole = tenths.abs() / 10, tenths = tenths.abs() % 10)
        });
        html! {
            <tr onclick={square.map(|square| props.on(Input::Choose(square)))}>
                <td><button type="button">{ name }</button></td>
                <td>{ games }</td>
                <td>{ result_bar(words, [wins[side as usize], *draws, wins[!side as usize]].map(|count| count as usize)) }</td>
                <td>{ mean }</td>
                <td>{ value.map(|valued| signed(valued.discs)) }</td>
            </tr>
        }
    };
    let columns = ["move", "games", "results", "score", "engine"];
    html! {
        <table class="figures" aria-label={say!(words, "analysis-tab-choice", choice = "explorer")}>
            <thead><tr>{ for columns.map(|column| html! { <th scope="col">{ say!(words, "explorer-column", column = column, side = side) }</th> }) }</tr></thead>
            <tbody>{ for explored.moves.iter().map(row) }</tbody>
        </table>
    }
}
