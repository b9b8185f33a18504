//! Reversi on the analysis screen.

use reversi_board::{
    board::{Board, Tint},
    engine::Compared,
    hints::{Switches, bare_scene},
    table::Input,
    text,
    words::{Text, signed, use_words},
};
use reversi_engine::{
    Position, Square,
    internal::{
        review::{Grade, Judgement, Standing},
        search::shares,
    },
};
use reversi_words::{
    line::line,
    reasons::{self, Explanation},
};
use yew::prelude::*;

use super::{
    PartProps,
    explorer::ExplorerPanel,
    kind::Studied,
    retry_view::{RetryProps, RetryView},
    state::Action,
};
use crate::widgets::{
    GameSheet,
    coaching::{self, use_point},
    lesson_link,
};

/// A lead of this many tenths of a disc is drawn half way to the graph's edge, since small leads matter most.
const HALF_WAY: i32 = 140;

impl Studied for Position {
    fn board(part: &PartProps<Self>, switches: Switches, coordinates: bool, why: Option<&Explanation>) -> Html {
        let (analysis, record) = (&part.analysis, part.analysis.record());
        let mut scene = analysis.scene(switches);
        scene.marks.clone_from(&record.note().marks);
        if analysis.numbers_on {
            scene.numbered = record.steps().take(record.cursor()).map(|step| step.mv).collect();
        }
        scene.tints.extend(analysis.better().map(|square| (Tint::Better, [square].into_iter().collect())));
        why.into_iter().for_each(|why| coaching::draw(why, &mut scene));
        let on_choose = if analysis.is_drawing() { part.with(Action::Draw) } else { part.with(Input::Choose) };
        html! { <Board {scene} {coordinates} view={analysis.view} {on_choose} /> }
    }

    fn retry_view(props: RetryProps<Self>) -> Html {
        html! { <CoachedRetry ..props /> }
    }

    fn explorer(part: PartProps<Self>) -> Html {
        html! { <ExplorerPanel ..part /> }
    }

    fn sheet(part: &PartProps<Self>) -> Html {
        html! { <GameSheet game={part.analysis.game.clone()} /> }
    }

    fn shares(&self, workers: usize) -> Vec<Vec<Square>> {
        shares(self, workers).into_iter().map(|moves| moves.into_iter().collect()).collect()
    }

    fn explain(&self, compared: &Compared) -> Option<Explanation> {
        Some(reasons::explain(self, &compared.played, &compared.best))
    }

    fn tell_line(&self, moves: &[Square]) -> Text {
        line(self, moves)
    }

    fn explain_values() -> Text {
        text!("values-explained")
    }

    fn tell_grade(judged: &Judgement, grade: Grade) -> (String, Text) {
        (judged.discs_lost().to_string(), text!("grade", grade = grade.word(), count = judged.discs_lost()))
    }

    fn tell_standing(standing @ Standing { leader, exact, .. }: Standing) -> Text {
        match leader {
            Some(side) if standing.discs() > 0 => {
                text!("review-ahead", side = side, count = standing.discs(), exact = u32::from(exact))
            }
            Some(_) => text!("review-boxed-tie"),
            None => text!("review-even", exact = u32::from(exact)),
        }
    }

    fn name_graph() -> Text {
        text!("graph")
    }

    fn height(score: i32) -> i32 {
        100 * score / (score.abs() + HALF_WAY)
    }

    fn tell_score(number: usize, score: i32) -> Text {
        text!("graph-value", number = number, lead = signed((score + 5 * score.signum()) / 10))
    }
}

#[function_component]
fn CoachedRetry(props: &RetryProps<Position>) -> Html {
    let (words, retry, exercise) = (use_words(), &props.retry, &props.retry.exercise);
    let (position, [played, best]) = retry.mistake();
    let point = use_point(Some(retry.mistake())).filter(|_| exercise.is_done());
    let is_asked_why = retry.is_asked_why && point.is_some();

    let (mut scene, mut sentences, mut table) =
        (exercise.scene(), exercise.sentences(retry.task()), exercise.table.clone());
    match &point {
        // The game's own move comes back on the board, for the reason to be drawn.
        Some((point, compared)) if is_asked_why => {
            let why = reasons::behind(point, &position, &compared.played, &compared.best);
            table.game.record = exercise.before().clone();
            table.game.record.play(played).ok();
            scene = bare_scene(&table.game.record);
            coaching::draw(&why, &mut scene);
            scene.tints.push((Tint::Better, [best].into_iter().collect()));
            sentences = why.sentences;
        }
        Some((point, _)) => sentences.extend([text!("retry-game-move"), reasons::undrawn_remark(point, played)]),
        None => {}
    }
    let more = point.as_ref().map(|(point, _)| lesson_link(&words, point.idea)).unwrap_or_default();
    html! {
        <RetryView<Position> of={props.clone()} {table} {sentences} {more} has_reason={point.is_some() && !is_asked_why}>
            <Board {scene} coordinates=true view={props.part.analysis.view} on_choose={props.part.with(Input::Choose)} />
        </RetryView<Position>>
    }
}
