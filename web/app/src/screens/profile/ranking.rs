//! The ranking of the players that this device knows.

use reversi_board::{say, words::use_words};
use yew::prelude::*;

use super::graph::graph;
use crate::{
    model::{
        people::PlayerId,
        ratings::{FIRST_RATING, Ratings},
    },
    route::Route,
    session::{use_career, use_session},
    widgets::{avatar, record_tabs},
};

#[function_component]
pub fn RankingScreen() -> Html {
    let words = use_words();
    html! { <>{ record_tabs(&words, &Route::Ranking) }<h1 tabindex="-1">{ say!(words, "ranking") }</h1><Ranking /></> }
}

#[function_component]
fn Ranking() -> Html {
    let (words, session, career) = (use_words(), use_session(), use_career());
    let Some(career) = career else { return Html::default() };
    let (ratings, people) = (&*career.ratings, session.people());
    let ranking = ratings.ranking(people);
    let row = |&(place, id): &(usize, PlayerId)| {
        let (wins, losses) = ratings.history(id).map_or((0, 0), |history| (history.wins, history.losses));
        let card = people.iter().find(|(known, _)| *known == id).map(|(_, person)| avatar(&person.card));
        html! {
            <tr aria-current={(Some(id) == session.player()).then_some("true")}>
                <td>{ place }</td>
                <th scope="row"><a class="person" href={Route::Player(id).href()}>{ card }<span>{ session.name_of(id).map(|name| words.say(&name)) }</span></a></th>
                <td><strong>{ ratings.rating(id) }</strong></td>
                <td>{ format!("{wins}–{losses}") }</td>
            </tr>
        }
    };
    let headings = [
        say!(words, "ranking-place"),
        say!(words, "games-whose"),
        say!(words, "rating"),
        say!(words, "ranking-record"),
    ];
    html! {
        <>
            if *ratings == Ratings::default() {
                <p>{ say!(words, "ranking-none") }</p>
            }
            if !ranking.is_empty() {
                <table class="figures ranking">
                    <thead><tr>{ for headings.map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr></thead>
                    <tbody>{ for ranking.iter().map(row) }</tbody>
                </table>
            }
            if let Some(history) = session.player().and_then(|me| ratings.history(me)) {
                <h2>{ say!(words, "rating-yours") }</h2>
                { graph(&words, history) }
            }
            <p class="aside">{ say!(words, "ranking-explained", rating = FIRST_RATING.to_string()) }</p>
            <p><a class="button primary" href={Route::Friends(None).href()}>{ say!(words, "friends") }</a></p>
        </>
    }
}
