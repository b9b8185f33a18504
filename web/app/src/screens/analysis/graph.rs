//! The score through a game. A slider lies over the picture, so it can be clicked, dragged and used by keyboard.

use reversi_board::{say, words::use_words};
use reversi_engine::internal::{
    record::Record,
    review::{Grade, Review},
};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::kind::Studied;

#[derive(Properties, PartialEq)]
pub struct GraphProps<P: Studied> {
    /// On its main line.
    pub record: Record<P>,
    pub review: Review<P::Move>,
    pub on_look: Callback<usize>,
}

#[function_component]
pub fn Graph<P: Studied>(GraphProps { record, review, on_look }: &GraphProps<P>) -> Html {
    let (words, scores, cursor) = (use_words(), review.scores(record), record.cursor());
    let moves = scores.len() - 1;
    let height = |score: i32| -P::height(score);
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
        Some(score) => words.say(&P::tell_score(cursor, score)),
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
            <input type="range" min="0" max={moves.to_string()} value={cursor.to_string()} aria-label={words.say(&P::name_graph())} aria-valuetext={spoken} {oninput} />
        </div>
    }
}
