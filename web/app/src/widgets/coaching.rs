//! The coach on the board, and its questions to the engine.

use reversi_board::{
    board::{Scene, Tint},
    engine::{Answer, Compared, Found, Job, Kind, Valued},
    host::Host,
    playable::Playable,
    text,
    words::Text,
};
use reversi_engine::{
    Position, Square,
    internal::{self, coach::Point},
};
use reversi_words::reasons::Explanation;
use yew::prelude::*;

/// A hint's idea is about the moves that lose at least so many discs.
const WORSE_BY: i32 = 2;

/// Draws on the position after the move played. The moves that follow are numbered from 2, by their places in the
/// sentence. A pass has no square and takes no number.
pub fn draw(why: &Explanation, scene: &mut Scene) {
    scene.tints.push((Tint::Area, why.area));
    scene.sequel.clone_from(&why.sequel);
}

/// A proven loss counts however small it is: under the classic and boxed rules, one disc can decide the game.
pub fn is_worse(valued: &Valued, best: &Valued) -> bool {
    valued.discs <= best.discs - if valued.kind == Kind::Exact { 1 } else { WORSE_BY }
}

pub fn is_any_move_good(Found { moves, .. }: &Found) -> bool {
    moves.len() > 1 && !moves.iter().any(|valued| is_worse(valued, &moves[0]))
}

/// What to look for in a position whose moves have all been valued.
pub fn idea(position: &Position, Found { moves, lines, .. }: &Found) -> Text {
    let worse: Vec<_> = moves.iter().zip(lines).filter(|(valued, _)| is_worse(valued, &moves[0])).collect();
    let idea =
        lines.first().and_then(|best| internal::coach::idea(position, best, worse.iter().map(|(_, line)| &line[..])));
    let otherwise = match moves.len() {
        1 => "forced",
        _ if worse.is_empty() => "any",
        _ => "counting",
    };
    text!("coach-idea", idea = idea.unwrap_or(otherwise))
}

/// The engine's last word on a job, once it has come. The job stops when it is no longer the one wanted.
#[hook]
pub fn use_answer<P: Playable>(job: Option<Job<P>>) -> Option<Answer<P::Move>> {
    let (host, answered) = (Host::get(), use_state(|| None));
    let remember = answered.setter();
    use_effect_with(job, move |&job| {
        let on_answer = move |answer| {
            if !matches!(answer, Answer::Progress(_)) {
                remember.set(job.zip(Some(answer)));
            }
        };
        let running = job.map(|job| job.start(&host.engine(), on_answer.into()));
        move || drop(running)
    });
    answered.as_ref().filter(|(asked, _)| Some(*asked) == job).map(|(_, answer)| answer.clone())
}

/// What is wrong with a move that is known to be worse than another, once the engine has compared the two.
#[hook]
pub fn use_point(mistake: Option<(Position, [Square; 2])>) -> Option<(Point, Compared)> {
    let job = mistake.map(|(position, [played, best])| Job::Compare { position, played, rival: Some(best), effort: 0 });
    let answer = use_answer(job);
    let found = use_memo((mistake, answer), |(mistake, answer)| {
        let (Some((position, [played, _])), Some(Answer::Compared(compared))) = (mistake, answer) else { return None };
        let point = internal::coach::points(position, &compared.played, &compared.best).first().copied();
        Some((point.unwrap_or(Point::counting(*played)), compared.clone()))
    });
    (*found).clone()
}

#[cfg(test)]
mod tests {
    use reversi_engine::internal::rules::Rules;

    use super::*;

    #[test]
    fn a_draw_is_not_about_as_good_as_a_win_by_one_disc() {
        let found = |kind| {
            let moves =
                Position::split("f5d3").unwrap().into_iter().zip([1, 0]).map(|(mv, discs)| Valued { mv, discs, kind });
            Found { moves: moves.collect(), lines: Vec::new(), depth: 1 }
        };
        assert_eq!([Kind::Estimate, Kind::Exact].map(|kind| is_any_move_good(&found(kind))), [true, false]);
    }
}
