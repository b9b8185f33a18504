//! The coach in a game: a warning after a bad move, and a hint in three steps. No browser is needed here.

use reversi_board::{
    board::{Scene, Tint},
    engine::{Answer, Compared, Found, Job},
    text,
    words::Text,
};
use reversi_engine::{
    Position, Square,
    internal::review::{Grade, Judgement},
};
use reversi_words::reasons::Explanation;

use crate::widgets::coaching;

/// A game that stays this far ahead, or was this far behind, in tenths of a disc, is not worth stopping.
const DECIDED: i32 = 300;

/// [`reversi_words::reasons::explain`]. It is passed in, so that a build without the coach does not link it.
pub type Explainer = fn(&Position, &[Square], &[Square]) -> Explanation;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Coach {
    #[default]
    Quiet,
    /// The move just made in this position is being judged.
    Checking(Position, Square),
    /// With the reason, once it has been asked for.
    Warning(Position, Compared, Option<Explanation>),
    /// A hint has been asked for so many times in this position.
    Hint(Position, u8, Option<Found>),
}

/// A blunder, or a mistake that changes who should win.
fn deserves_warning(position: &Position, judged: &Judgement) -> bool {
    let ([best, own], grade) = (judged.prospects(position), judged.grade(position));
    let matters = judged.value > -DECIDED && judged.value - judged.loss < DECIDED;
    matters
        && (grade == Grade::Blunder
            || (own < best && grade >= if judged.exact { Grade::Inaccuracy } else { Grade::Mistake }))
}

fn quarter(square: Square) -> (bool, bool) {
    (square.row() >= 4, square.column() >= 4)
}

fn hint_job(position: Position) -> Job {
    Job::Hint { position, every_move: true }
}

impl Coach {
    pub fn job(&self) -> Option<Job> {
        match *self {
            Self::Checking(position, played) => Some(Job::Compare { position, played, rival: None, effort: 0 }),
            Self::Hint(position, _, None) => Some(hint_job(position)),
            _ => None,
        }
    }

    /// Whether the computer should wait with its reply.
    pub fn holds_the_game(&self) -> bool {
        matches!(self, Self::Checking(..) | Self::Warning(..))
    }

    /// An answer counts only if its question is still being asked. If the engine fails, the game goes on.
    pub fn answered(&mut self, job: Job, answer: Answer) {
        *self = match (&*self, answer) {
            (_, Answer::Progress(_)) => return,
            (&Self::Hint(position, step, _), Answer::Moves(found)) if job == hint_job(position) => {
                Self::Hint(position, step, Some(found))
            }
            _ if self.job() != Some(job) => return,
            (&Self::Checking(position, _), Answer::Compared(compared))
                if deserves_warning(&position, &compared.judgement) =>
            {
                Self::Warning(position, compared, None)
            }
            _ => Self::Quiet,
        };
    }

    /// The answer that would make a hint agree with the values on the board, which come from a search of their own. A
    /// hint that has not been given yet waits until they have settled.
    pub fn agreement(&self, values: Option<&Found>, is_settled: bool) -> Option<(Job, Answer)> {
        let (Self::Hint(position, _, own), Some(values)) = (self, values) else { return None };
        let is_due = own.as_ref().map_or(is_settled, |own| own != values);
        (is_due && values.moves.len() == position.legal_moves().len())
            .then(|| (hint_job(*position), Answer::Moves(values.clone())))
    }

    pub fn hint(&mut self, position: Position) {
        match self {
            Self::Hint(asked, step, found) if *asked == position => *step = 3.min(*step + u8::from(found.is_some())),
            _ => *self = Self::Hint(position, 1, None),
        }
    }

    /// Whether the hint has another step. There is none toward a move that is no better than the rest.
    pub fn has_more(&self) -> bool {
        matches!(self, Self::Hint(_, 1 | 2, Some(found)) if !coaching::is_any_move_good(found))
    }

    pub fn explain(&mut self, explain: Explainer) {
        if let Self::Warning(position, compared, why) = self {
            *why = Some(explain(position, &compared.played, &compared.best));
        }
    }

    pub fn sentences(&self) -> Vec<Text> {
        match self {
            Self::Quiet | Self::Checking(..) => Vec::new(),
            Self::Warning(_, Compared { judgement, played, .. }, None) => {
                vec![text!("coach-warning", square = played[0], count = judgement.discs_lost())]
            }
            Self::Warning(_, compared, Some(why)) => why
                .sentences
                .iter()
                .cloned()
                .chain([text!("review-better", square = compared.judgement.best)])
                .collect(),
            Self::Hint(position, step, found) => vec![match (step, found.as_ref().zip(self.best())) {
                (_, None) => text!("hint-wait"),
                (1, Some((found, _))) => coaching::idea(position, found),
                (2, Some((_, best))) => {
                    let (is_low, is_right) = quarter(best);
                    let area = ["top-left", "top-right", "bottom-left", "bottom-right"]
                        [2 * usize::from(is_low) + usize::from(is_right)];
                    text!("coach-area", area = area)
                }
                (_, Some((_, best))) => text!("hint-best", square = best),
            }],
        }
    }

    fn best(&self) -> Option<Square> {
        if let Self::Hint(_, _, Some(found)) = self { Some(found.moves.first()?.mv) } else { None }
    }

    pub fn draw(&self, scene: &mut Scene) {
        match (self, self.best()) {
            (Self::Warning(_, compared, Some(why)), _) => {
                coaching::draw(why, scene);
                scene.tints.push((Tint::Better, [compared.judgement.best].into_iter().collect()));
            }
            (Self::Hint(_, 2, _), Some(best)) => {
                scene
                    .tints
                    .push((Tint::Area, Square::all().filter(|&square| quarter(square) == quarter(best)).collect()));
            }
            (Self::Hint(_, 3, _), Some(best)) => {
                scene.choices.iter_mut().for_each(|choice| choice.best = choice.square == best)
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use reversi_board::engine::{Kind, Valued};

    use super::*;

    fn found(order: [&str; 4]) -> Found {
        let moves = order.map(|square| square.parse().unwrap());
        let valued = moves.into_iter().zip([4, 0, 0, 0]).map(|(mv, discs)| Valued { mv, discs, kind: Kind::Estimate });
        Found { moves: valued.collect(), lines: moves.map(|mv| vec![mv]).into(), depth: 9 }
    }

    #[test]
    fn a_hint_follows_the_values_on_the_board() {
        let (own, shown, start) = (found(["d3", "c4", "f5", "e6"]), found(["f5", "c4", "d3", "e6"]), Position::start());
        assert_eq!(Coach::Hint(start, 3, None).agreement(Some(&shown), false), None);
        let mut coach = Coach::Hint(start, 3, Some(own));
        let (job, answer) = coach.agreement(Some(&shown), false).unwrap();
        coach.answered(job, answer);
        assert_eq!(coach.sentences(), [text!("hint-best", square = "f5")]);
        assert_eq!(coach.agreement(Some(&shown), true), None);
    }

    #[test]
    fn a_blunder_gets_no_warning_where_one_side_leads_by_30_discs_regardless() {
        let best = "f5".parse().unwrap();
        let warns = |value| {
            deserves_warning(&Position::start(), &Judgement { best, value, loss: 100, exact: false, idea: None })
        };
        assert_eq!([-300, -299, 399, 400].map(warns), [false, true, true, false]);
    }
}
