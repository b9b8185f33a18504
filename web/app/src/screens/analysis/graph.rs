//! The score through a game. A slider lies over the picture, so it can be clicked, dragged and used by keyboard.

use reversi_board::{
    say,
    words::{signed, use_words},
};
use reversi_engine::{
    Position,
    internal::{
        record::Record,
        review::{Grade, Review},
    },
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// A lead of this many tenths of a disc is drawn half way to the edge, since small leads matter most.
const HALF_WAY: i32 = 140;

#[derive(Properties, PartialEq)]
pub struct GraphProps {
    /// On its main line.
    pub record: Record<Position>,
    pub review: Review,
    pub on_look: Callback<usize>,
}

#[function_component]
pub fn Graph(GraphProps { record, review, on_look }: &GraphProps) -> Html {
    let (words, scores, cursor) = (use_words(), review.scores(record), record.cursor());
    let moves = scores.len() - 1;
    let height = |score: i32| -100 * score / (score.abs() + HALF_WAY);
    let known: Vec<_> = scores.iter().enumerate().filter_map(|(at, score)| Some((at, height((*score)?)))).collect();
    let curve: String = known.iter().map(|(at, height)| format!("L{at} {height}")).collect();
    // A dealt start has no scores.
    let [start, end] = [known.first(), known.last()].map(|point| point.map_or(0, |&(at, _)| at));
    let dots = |wanted: Grade| {
        let graded = review.graded(record).filter(|&(.., grade)| grade == wanted);
        let dots: String = graded.filter_map(|(at, ..)| Some(format!("M{at} {}v0", height(scores[at]?)))).collect();
        html! { <path class={classes!("dots", wanted.word())} d={dots} /> }
    };
    let line =
        |class: &'static str, at: Option<usize>| html! { <path {class} d={at.map(|at| format!("M{at} -100v200"))} /> };
    let spoken = match scores[cursor] {
        Some(score) => say!(words, "graph-value", number = cursor, lead = signed((score + 5 * score.signum()) / 10)),
        None => say!(words, "status-looking", number = cursor, total = moves),
    };
    let oninput = on_look
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize);

    html! {
        <div class="graph">
            <svg viewBox={format!("0 -100 {moves} 200")} preserveAspectRatio="none" aria-hidden="true">
                <path class="white" d={format!("M{start} -100{curve}L{end} -100z")} />
                <path class="black" d={format!("M{start} 100{curve}L{end} 100z")} />
                <path class="even" d={format!("M0 0h{moves}")} />
                { line("turning", review.turning_point(record)) }
                { line("cursor", Some(cursor)) }
                { for [Grade::Mistake, Grade::Blunder].map(dots) }
            </svg>
            <input type="range" min="0" max={moves.to_string()} value={cursor.to_string()} aria-label={say!(words, "graph")} aria-valuetext={spoken} {oninput} />
        </div>
    }
}
