//! What the review of one game says of one side.

use std::cmp::Ordering;

use reversi_engine::{
    Color, Position,
    internal::{
        coach::IDEAS,
        record::Record,
        review::{Grade, Review},
    },
};

use crate::model::preferences::{Choices, choices};

choices! {
    /// Twenty moves each.
    Stage { Opening = "opening", Middle = "middle", End = "end" }
}

impl Stage {
    pub fn of(position: &Position) -> Self {
        match position.empty_squares().len() {
            41.. => Self::Opening,
            21..=40 => Self::Middle,
            _ => Self::End,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graded {
    /// The discs lost in each stage in which the side has moved.
    pub lost: [Option<i32>; 3],
    pub accuracy: Option<u32>,
    /// Whether it had the move in a position that is proven to be won.
    pub had_won_ending: bool,
    /// What each mistake and blunder went against, where the coach can tell.
    pub ideas: Vec<&'static str>,
}

impl Graded {
    /// `None` unless the review is complete, and by this engine.
    pub fn of(record: &Record<Position>, review: &Review, side: Color) -> Option<Self> {
        (review.is_complete() && review.engine == Review::ENGINE).then_some(())?;
        let main = record.main();
        let mut graded = Self { accuracy: review.tally(&main, side).accuracy, ..Self::default() };
        for (number, _, judged, grade) in review.graded(&main).filter(|&(_, mover, ..)| mover == side) {
            let before = main.position_at(number - 1);
            *graded.lost[Stage::of(before) as usize].get_or_insert(0) += judged.discs_lost();
            graded.had_won_ending |= judged.exact && judged.prospects(before)[0] == Ordering::Greater;
            graded
                .ideas
                .extend(judged.idea.filter(|_| grade >= Grade::Mistake).and_then(|idea| IDEAS.get(usize::from(idea))));
        }
        Some(graded)
    }

    pub fn count(&self, idea: &str) -> usize {
        self.ideas.iter().filter(|own| **own == idea).count()
    }
}
