//! Ringo on the analysis screen. Its review counts the chance to win: half a point of it for each tenth of a disc.

use reversi_board::{
    engine::Compared,
    hints::{Hints, Switches},
    ringo::{Annotations, Ringo, draw},
    table::Input,
    text,
    words::Text,
};
use reversi_engine::{
    internal::{
        review::{Grade, Judgement, Standing},
        rules::Rules,
    },
    ringo::Move,
};
use reversi_words::reasons::Explanation;
use yew::prelude::*;

use super::{
    PartProps,
    kind::Studied,
    retry_view::{RetryProps, RetryView},
    state::Action,
};

fn percent(score: i32) -> i32 {
    (101 + score) / 2
}

impl Studied for Ringo {
    /// The best move always has its arrow, since only a chosen piece shows its values.
    fn board(part: &PartProps<Self>, switches: Switches, coordinates: bool, _: Option<&Explanation>) -> Html {
        let (analysis, hints) = (&part.analysis, part.analysis.hints(switches));
        let hints = Hints { best: hints.values.first().map(|best| best.mv), ..hints };
        let annotations = Annotations {
            marks: analysis.record().note().marks.clone(),
            better: analysis.better(),
            on_mark: analysis.is_drawing().then(|| part.with(Action::Draw)),
            ..Annotations::default()
        };
        draw(analysis.drawing(hints, coordinates, &|_| {}, part.with(Input::Choose)), annotations)
    }

    fn retry_view(props: RetryProps<Self>) -> Html {
        let (exercise, on_choose) = (&props.retry.exercise, props.part.with(Input::Choose));
        let hints = exercise.table.hints(Switches { legal: exercise.is_asking(), ..Switches::default() });
        let annotations = Annotations { wrong: exercise.crossed().into(), ..Annotations::default() };
        let board = draw(exercise.table.drawing(hints, true, &|_| {}, on_choose), annotations);
        let (table, sentences) = (exercise.table.clone(), exercise.bare_sentences(props.retry.task()));
        html! { <RetryView<Ringo> of={props} {table} {sentences}>{ board }</RetryView<Ringo>> }
    }

    fn explorer(_: PartProps<Self>) -> Html {
        Html::default()
    }

    fn sheet(_: &PartProps<Self>) -> Html {
        Html::default()
    }

    fn shares(&self, workers: usize) -> Vec<Vec<Move>> {
        let moves = self.legal_moves();
        (0..workers.min(moves.len()))
            .map(|first| moves.iter().skip(first).step_by(workers).copied().collect())
            .collect()
    }

    fn explain(&self, _: &Compared<Move>) -> Option<Explanation> {
        None
    }

    fn tell_line(&self, moves: &[Move]) -> Text {
        text!("ringo-line", moves = moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }

    fn explain_values() -> Text {
        text!("ringo-values-explained")
    }

    fn tell_grade(judged: &Judgement<Move>, grade: Grade) -> (String, Text) {
        let [before, after] = [judged.value, judged.value - judged.loss].map(percent);
        (format!("{}%", before - after), text!("ringo-grade", grade = grade.word(), before = before, after = after))
    }

    fn tell_standing(Standing { leader, lead, .. }: Standing) -> Text {
        let ahead = |side| text!("ringo-ahead", side = Self::side_name(side), percent = percent(lead));
        leader.map_or(text!("review-even", exact = 0), ahead)
    }

    fn name_graph() -> Text {
        text!("ringo-graph")
    }

    fn height(score: i32) -> i32 {
        score
    }

    fn tell_score(number: usize, score: i32) -> Text {
        text!("ringo-graph-value", number = number, percent = percent(score))
    }
}
