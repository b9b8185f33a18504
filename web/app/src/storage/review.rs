//! The stored form of a review: a word for each move, such as `f5:12:0` or `c3:0:60:1`, with `=` after it if it is exact.

use std::str::FromStr;

use reversi_board::{game::Game, playable::Playable};
use reversi_engine::internal::{
    review::{Judgement, Review},
    search::Effort,
};
use serde::{Deserialize, Serialize};

use super::format;

/// No margin is wider, in tenths of a disc.
const WIDEST: i32 = 640;

#[derive(Serialize, Deserialize)]
struct StoredReview {
    engine: u32,
    effort: usize,
    /// The moves that it is about.
    moves: String,
    words: String,
}

pub fn write<P: Playable>(game: &Game<P>) -> Option<String> {
    let mut review = game.review.clone()?;
    review.fit(&game.record);
    let word = |judged: &Option<Judgement<P::Move>>| match judged {
        Some(Judgement { best, value, loss, exact, idea }) => {
            let idea = idea.map(|idea| format!(":{idea}")).unwrap_or_default();
            format!("{best:#}:{value}:{loss}{idea}{}", if *exact { "=" } else { "" })
        }
        None => "-".into(),
    };
    let (words, moves) = (review.moves.iter().map(word).collect::<Vec<_>>().join(" "), P::join(review.line));
    let stored = StoredReview { engine: review.engine, effort: review.effort, moves, words };
    review.moves.iter().any(Option::is_some).then(|| format::write_value(&stored))
}

/// Gives a game the review in a text, as far as it is of the game's moves.
pub fn attach<P: Playable>(game: &mut Game<P>, text: Option<&str>) {
    let read = || {
        let StoredReview { engine, effort, moves, words } = format::read_value(text?).ok()?;
        let mut review =
            read_words(effort, &words, Review { engine, line: P::split(&moves)?, ..Review::new(&game.record) })?;
        review.fit(&game.record);
        review.moves.iter().any(Option::is_some).then_some(review)
    };
    game.review = read().or(game.review.take());
}

/// Fills in a review that has only its line.
pub fn read_words<M: FromStr>(effort: usize, words: &str, blank: Review<M>) -> Option<Review<M>> {
    let judgement = |word: &str| {
        let mut parts = word.trim_end_matches('=').split(':');
        let (best, mut numbers) = (parts.next()?.parse().ok()?, parts.map(|part| part.parse::<i32>().ok()));
        let (value, loss, idea) = (numbers.next()??, numbers.next()??, numbers.next().flatten().map(|idea| idea as u8));
        let is_sound = (-WIDEST..=WIDEST).contains(&value) && (0..=2 * WIDEST).contains(&loss);
        is_sound.then_some(Judgement { best, value, loss, exact: word.ends_with('='), idea })
    };
    let moves = words.split(' ').map(|word| if word == "-" { Some(None) } else { judgement(word).map(Some) });
    let review = Review { effort, moves: moves.collect::<Option<_>>()?, ..blank };
    (review.moves.len() == review.line.len() && effort < Effort::STEPS.len()).then_some(review)
}
