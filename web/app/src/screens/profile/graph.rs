//! A player's rating from game to game.

use reversi_board::{
    say,
    words::{Value, Words},
};
use yew::prelude::*;

use crate::model::ratings::{FIRST_RATING, RatingHistory, Step};

pub fn graph(words: &Words, history: &RatingHistory) -> Html {
    let steps = || [(0, FIRST_RATING)].into_iter().chain(history.steps.iter().map(|step| (step.number, step.rating)));
    let (low, high) =
        steps().fold((FIRST_RATING, FIRST_RATING), |(low, high), (_, rating)| (low.min(rating), high.max(rating)));
    let points: Vec<_> = steps().map(|(game, rating)| format!("{game},{}", high - rating)).collect();
    let games = history.games();
    let day = |step: Option<&Step>| step.map(|step| say!(words, "rating-day", date = Value::Time(step.at)));
    html! {
        <figure class="career" role="img" aria-label={say!(words, "rating-graph", count = games, low = low.to_string(), high = high.to_string(), rating = history.rating().to_string())}>
            <div class="aside"><span>{ high }</span><span>{ low }</span></div>
            <svg viewBox={format!("0 0 {games} {}", (high - low).max(1))} preserveAspectRatio="none">
                <path d={format!("M0 {}h{games}", high - FIRST_RATING)} />
                <polyline points={points.join(" ")} />
            </svg>
            <div class="aside"><span>{ day(history.steps.first()) }</span><span>{ day(history.steps.last()) }</span></div>
        </figure>
    }
}
