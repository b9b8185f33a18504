//! The stored form of a review: a word for each move, such as `f5:12:0`, with `=` after it if it is exact.

use reversi_engine::{
    Position,
    internal::{Effort, Judgement, Record, Review},
};

/// No margin is wider, in tenths of a disc.
const WIDEST: i32 = 640;

pub fn write(review: &Review, record: &Record<Position>) -> Option<(usize, String)> {
    let mut review = review.clone();
    review.fit(record);
    let word = |judged: &Option<Judgement>| match judged {
        Some(Judgement { best, value, loss, exact }) => {
            format!("{best}:{value}:{loss}{}", if *exact { "=" } else { "" })
        }
        None => "-".into(),
    };
    let words: Vec<_> = review.moves.iter().map(word).collect();
    review.moves.iter().any(Option::is_some).then(|| (review.effort, words.join(" ")))
}

pub fn read((effort, words): &(usize, String), record: &Record<Position>) -> Option<Review> {
    let judgement = |word: &str| {
        let [best, value, loss] = word.trim_end_matches('=').split(':').collect::<Vec<_>>()[..] else { return None };
        let (best, value, loss) = (best.parse().ok()?, value.parse().ok()?, loss.parse().ok()?);
        let is_sound = (-WIDEST..=WIDEST).contains(&value) && (0..=2 * WIDEST).contains(&loss);
        is_sound.then_some(Judgement { best, value, loss, exact: word.ends_with('=') })
    };
    let moves = words.split(' ').map(|word| if word == "-" { Some(None) } else { judgement(word).map(Some) });
    let review = Review { effort: *effort, moves: moves.collect::<Option<_>>()?, ..Review::new(record) };
    (review.moves.len() == review.line.len() && *effort < Effort::STEPS.len()).then_some(review)
}
