//! A player's rating from game to game.

use reversi_board::{
    say,
    words::{Value, Words},
};
use yew::prelude::*;

use crate::model::ratings::{FIRST_RATING, RatingHistory};

/// More would not show.
const MOST_POINTS: usize = 1000;

pub fn graph(words: &Words, history: &RatingHistory) -> Html {
    let ratings: Vec<_> = [FIRST_RATING].into_iter().chain(history.steps.iter().map(|&(_, rating)| rating)).collect();
    let (low, high) =
        ratings.iter().fold((FIRST_RATING, FIRST_RATING), |(low, high), &rating| (low.min(rating), high.max(rating)));
    let points: Vec<_> = ratings
        .iter()
        .enumerate()
        .rev()
        .step_by(ratings.len().div_ceil(MOST_POINTS))
        .rev()
        .map(|(game, rating)| format!("{game},{}", high - rating))
        .collect();
    let games = history.steps.len();
    let day = |step: Option<&(u64, i32)>| step.map(|&(at, _)| say!(words, "rating-day", date = Value::Time(at)));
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
