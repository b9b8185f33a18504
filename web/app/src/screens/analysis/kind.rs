//! What the analysis screen must know of a kind of game, beyond what a table does.

use reversi_board::{engine::Compared, hints::Switches, playable::Playable, words::Text};
use reversi_engine::internal::review::{Grade, Judgement, Standing};
use reversi_words::reasons::Explanation;
use yew::prelude::*;

use super::{PartProps, retry_view::RetryProps};

pub trait Studied: Playable {
    /// The board, with the values, the marks, and what the review says of the move shown.
    fn board(part: &PartProps<Self>, switches: Switches, coordinates: bool, why: Option<&Explanation>) -> Html;

    /// The screen of a mistake that is being retried.
    fn retry_view(props: RetryProps<Self>) -> Html;

    /// The explorer's tab, where there is one.
    fn explorer(part: PartProps<Self>) -> Html;

    /// What is printed in place of the screen.
    fn sheet(part: &PartProps<Self>) -> Html;

    /// The legal moves, dealt out among so many workers at most.
    fn shares(&self, workers: usize) -> Vec<Vec<Self::Move>>;

    /// The coach's reason why a move is worse than the best.
    fn explain(&self, compared: &Compared<Self::Move>) -> Option<Explanation>;

    /// Some moves from here.
    fn tell_line(&self, moves: &[Self::Move]) -> Text;

    /// What the engine's values mean.
    fn explain_values() -> Text;

    /// What a move loses as a figure, and its grade as a sentence.
    fn tell_grade(judged: &Judgement<Self::Move>, grade: Grade) -> (String, Text);

    /// How the board stood at the end of a game that was not played out.
    fn tell_standing(standing: Standing) -> Text;

    fn name_graph() -> Text;

    /// How far from the graph's middle a review's score is drawn, from −100 to 100.
    fn height(score: i32) -> i32;

    /// A review's score after so many moves.
    fn tell_score(number: usize, score: i32) -> Text;
}
