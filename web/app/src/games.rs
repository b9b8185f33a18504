//! The list of saved games.

use reversi_board::{
    game::{GameId, Players},
    icon::Icon,
    narration,
    picture::{Picture, diagram},
    say, text,
    words::{Value, use_words},
};
use reversi_engine::Color;
use yew::prelude::*;

use crate::{
    route::{Route, Source},
    storage::{Saved, use_store},
    ui::{Dialog, tool_link},
};

/// How many games are drawn at first, and added by "Show more".
const PAGE: usize = 20;

#[function_component]
pub fn GamesScreen() -> Html {
    let (words, store) = (use_words(), use_store());
    let games = use_state(|| store.games().into_iter().filter(|saved| saved.game.has_begun()).collect::<Vec<_>>());
    let shown = use_state(|| PAGE);
    let doomed = use_state(|| None::<GameId>);
    let set_doomed = use_callback(doomed.setter(), |id, doomed| doomed.set(id));

    let delete = {
        let (games, doomed) = (games.clone(), *doomed);
        move |_| {
            doomed.into_iter().for_each(|id| store.delete(id));
            games.set(games.iter().filter(|saved| Some(saved.game.id) != doomed).cloned().collect());
        }
    };
    let show_more = {
        let shown = shown.clone();
        move |_| shown.set(*shown + PAGE)
    };
    let row = |Saved { game, updated, .. }: &Saved| {
        let (id, mut record) = (game.id, game.record.main());
        record.look_at(record.played());
        let (state, detail) = match narration::ending(&record) {
            Some(ending) => (narration::verdict(&record, game.players.you()), ending),
            None if game.players == Players::Study => {
                (text!("games-study"), text!("games-moves", count = record.played()))
            }
            None => (text!("games-unfinished"), text!("games-moves", count = record.played())),
        };
        let [black, white] = [Color::Black, Color::White].map(|side| game.name(side));
        let route = if game.players == Players::Study { Route::Analysis(Source::Saved(id)) } else { Route::Game(id) };
        html! {
            <li key={id.0}>
                <a href={route.href()}>
                    { diagram(&record, Picture::default()) }
                    <span>
                        <span><strong>{ words.say(&state) }</strong>{ " " }{ words.say(&detail) }</span>
                        <span>{ say!(words, "games-players", black = black, white = white) }</span>
                        <span class="aside">{ say!(words, "games-date", date = Value::Time(*updated)) }</span>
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
