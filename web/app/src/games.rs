//! The list of saved games.

use reversi_board::{
    game::{GameId, Players},
    icon::Icon,
    narration,
    playable::Playable,
    ringo::Ringo,
    say, text,
    words::{Text, Value, use_words},
};
use reversi_engine::{Color, Position, RuleSet};
use yew::prelude::*;

use crate::{
    route::{Route, Source},
    storage::{Saved, Store, use_store},
    ui::{Dialog, tool_link},
};

/// How many games are drawn at first, and added by "Show more".
const PAGE: usize = 20;

/// What the list shows of a game of either kind.
#[derive(Clone)]
struct Summary {
    id: GameId,
    route: Route,
    /// Drawn only if the game is among those shown.
    picture: std::rc::Rc<dyn Fn() -> Html>,
    state: [Text; 2],
    /// The players, and the rules unless they are the usual ones.
    players: Vec<Text>,
    updated: u64,
}

fn summaries<P: Playable>(store: &Store) -> impl Iterator<Item = Summary> {
    store.games::<P>().into_iter().filter(|saved| saved.game.has_begun()).map(|Saved { game, updated, .. }| {
        let (id, is_study, mut record) = (game.id, game.players == Players::Study, game.record.main());
        record.look_at(record.played());
        let (moves, rules) = (text!("games-moves", count = record.played()), record.start().rule_set());
        let state = match narration::ending(&record) {
            Some(ending) => [narration::verdict(&record, game.players.you()), ending],
            None => [if is_study { text!("games-study") } else { text!("games-unfinished") }, moves],
        };
        let names = text!("games-players", black = game.name(Color::Black), white = game.name(Color::White));
        let rules = (rules != RuleSet::Standard).then(|| text!("rules-name", rules = rules.to_string()));
        let route = if is_study { Route::Analysis(Source::Saved(id)) } else { Route::Game(id) };
        let picture = std::rc::Rc::new(move || P::thumbnail(&record));
        Summary { id, route, picture, state, players: [names].into_iter().chain(rules).collect(), updated }
    })
}

#[function_component]
pub fn GamesScreen() -> Html {
    let (words, store) = (use_words(), use_store());
    let games = use_state(|| {
        let mut games: Vec<_> = summaries::<Position>(&store).chain(summaries::<Ringo>(&store)).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.updated));
        games
    });
    let shown = use_state(|| PAGE);
    let doomed = use_state(|| None::<GameId>);
    let set_doomed = use_callback(doomed.setter(), |id, doomed| doomed.set(id));

    let delete = {
        let (games, doomed) = (games.clone(), *doomed);
        move |_| {
            doomed.into_iter().for_each(|id| store.delete(id));
            games.set(games.iter().filter(|game| Some(game.id) != doomed).cloned().collect());
        }
    };
    let show_more = {
        let shown = shown.clone();
        move |_| shown.set(*shown + PAGE)
    };
    let row = |&Summary { id, ref route, ref picture, ref state, ref players, updated }: &Summary| {
        html! {
            <li key={id.0}>
                <a href={route.href()}>
                    { picture() }
                    <span>
                        <span><strong>{ words.say(&state[0]) }</strong>{ " " }{ words.say(&state[1]) }</span>
                        <span>{ players.iter().map(|text| words.say(text).to_string()).collect::<Vec<_>>().join(" · ") }</span>
                        <span class="aside">{ say!(words, "games-date", date = Value::Time(updated)) }</span>
                    </span>
                </a>
                <button type="button" class="quiet" aria-label={say!(words, "delete")} onclick={set_doomed.reform(move |_| Some(id))}>
                    { Icon::Delete.draw() }
                </button>
            </li>
        }
    };

    html! {
        <>
            <div class="heading">
                <h1 tabindex="-1">{ say!(words, "games") }</h1>
                { tool_link(Icon::Import, say!(words, "import"), &Route::Import) }
            </div>
            if games.is_empty() {
                <p>{ say!(words, "games-empty") }</p>
                <p><a class="button primary" href={Route::Home.href()}>{ say!(words, "play-now") }</a></p>
            } else {
                <ul class="games">{ for games.iter().take(*shown).map(row) }</ul>
            }
            if games.len() > *shown {
                <button type="button" onclick={show_more}>{ say!(words, "games-more") }</button>
            }
            if doomed.is_some() {
                <Dialog title={say!(words, "delete-title")} on_close={set_doomed.reform(|()| None)}>
                    <div class="buttons">
                        <button>{ say!(words, "delete-keep") }</button>
                        <button class="primary" onclick={delete}>{ say!(words, "delete") }</button>
                    </div>
                </Dialog>
            }
        </>
    }
}
