//! What is said under the analysis board: the engine's line, and a move's grade and its reason.

use reversi_board::{
    engine::{Answer, Job},
    hints::Switches,
    say,
    table::commentary::{self, Status},
    text,
    words::Words,
};
use reversi_engine::internal::review::Grade;
use reversi_words::reasons::Explanation;
use yew::prelude::*;

use super::{
    PartProps,
    kind::Studied,
    review_panel::outcome,
    state::{Edit, Study},
};
use crate::widgets::coaching::use_answer;

/// How many moves of the best line are written out, or added as a variation.
pub const LINE: usize = 8;

/// The engine's best line, unless there is something more pressing.
pub fn status<P: Studied>(analysis: &Study<P>) -> Status {
    let (record, usual) = (analysis.record(), commentary::status(analysis, Switches::default()));
    let found = analysis.found().filter(|found| analysis.engine_on && !found.moves.is_empty());
    match (usual, found.zip(record.shown().turn())) {
        (Status::Plain(_), Some((found, side))) => Status::Plain(text!(
            "analysis-line",
            side = P::side_name(side),
            lead = P::tell_value(&found.moves[0]),
            kind = found.moves[0].kind.word(),
            depth = found.depth,
            line = record.shown().tell_line(&found.lines[0][..LINE.min(found.lines[0].len())]),
        )),
        (Status::Plain(_), None) => {
            Status::Plain(text!("status-looking", number = record.cursor(), total = record.played()))
        }
        (usual, _) => usual,
    }
}

/// Why the move shown is worse than the best, where there is a coach, and the best one's line.
pub type Reason<M> = (Option<Explanation>, Vec<M>);

/// It comes once the engine has compared the two.
#[hook]
pub fn use_reason<P: Studied>(analysis: &Study<P>) -> Option<Reason<P::Move>> {
    let step = analysis.record().shown_step().filter(|_| analysis.retry.is_none());
    let wanted = analysis.judgement().filter(|&(_, grade)| grade > Grade::Good).zip(step);
    let job = wanted.as_ref().map(|((judged, _), step)| Job::Compare {
        position: *step.before,
        played: step.mv,
        rival: Some(judged.best),
        effort: 0,
    });
    let (Answer::Compared(compared), (_, step)) = use_answer(job).zip(wanted)? else { return None };
    Some((step.before.explain(&compared), compared.best.into_iter().take(LINE).collect()))
}

/// The grade of the move shown, and the comment on it.
pub(super) fn verdict<P: Studied>(props: &PartProps<P>, reason: Option<&Reason<P::Move>>, words: &Words) -> Html {
    let record = props.analysis.record();
    let graded = props.analysis.judgement().zip(record.shown_step()).map(|((judged, grade), step)| {
        let better = (grade > Grade::Best).then(|| text!("review-better", square = judged.best.to_string()));
        let sentences: Vec<_> = reason.iter().flat_map(|(why, _)| why).flat_map(|why| why.sentences.clone()).chain(better).collect();
        html! {
            <p>
                <strong class={grade.word()}>
                    { format!("{} {}{} ", record.cursor(), step.mv, grade.sign()) }
                    { words.say(&P::tell_grade(&judged, grade).1) }
                </strong>
                { " " }{ words.say_all(&sentences) }{ " " }
                if let Some((_, line)) = reason {
                    <button type="button" class="inline" onclick={props.on(Edit::Instead(line.clone()))}>{ say!(words, "review-show-best") }</button>
                }
            </p>
        }
    });
    let comment = Some(record.note().comment()).filter(|comment| !comment.is_empty());
    let has_room = props.analysis.review().is_some()
        || record.tree().walk().any(|node| !record.tree().note(node).comment().is_empty());
    html! {
        if has_room {
            <div class="verdict" role="group" aria-label={say!(words, "verdict")} aria-live="polite" tabindex="0">
                { graded }
                // A review opens on the last move, and on a phone its summary is below the screen.
                if let Some(review) = props.analysis.review().filter(|_| props.analysis.is_at_latest() && record.shows_main_line()) {
                    if props.analysis.run.is_some() {
                        <p class="aside">{ say!(words, "review-running") }</p>
                    } else {
                        <div>{ outcome(props, review, "inline", words) }</div>
                    }
                }

                if let Some(comment) = comment {
                    <p class="comment">{ comment }</p>
                } else if props.analysis.review().is_some() && record.shows_main_line() && (1..=record.main().dealt()).contains(&record.cursor()) {
                    <p class="aside">{ say!(words, "review-dealt") }</p>
                } else if props.analysis.review().is_some() && props.analysis.judgement().is_none() {
                    <p class="aside">{ if record.shows_main_line() { say!(words, "review-step") } else { say!(words, "review-off-line") } }</p>
                }
            </div>
        }
    }
}
