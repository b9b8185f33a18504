//! What a review adds up to, and the buttons that start, stop and use it.

use reversi_board::{
    narration, say,
    table::Input,
    words::{Text, Words, use_words},
};
use reversi_engine::{
    Color,
    internal::{
        record::{Ending, Record},
        review::{Grade, Review, Tally},
        rules::SIDES,
    },
};
use yew::prelude::*;

use super::{
    PartProps,
    kind::Studied,
    retry::{Retry, Scope},
    state::{Action, Edit},
};
use crate::{
    model::preferences::{Choices, choices},
    platform::browser,
    ui::{button, segments},
    widgets::DepartureNote,
};

choices! {
    Mine { Black = "black", White = "white", Neither = "neither" }
}

#[function_component]
pub(super) fn ReviewPanel<P: Studied>(props: &PartProps<P>) -> Html {
    let (words, analysis) = (use_words(), &props.analysis);
    let (review, is_complete) = (analysis.review(), analysis.review().is_some_and(Review::is_complete));
    let start = match review {
        None => say!(words, "review-start"),
        Some(_) if is_complete => say!(words, "review-deeper"),
        Some(_) => say!(words, "review-resume"),
    };
    let can_retry =
        analysis.run.is_none() && review.and_then(|review| Retry::new(&analysis.game, review, Scope::All)).is_some();
    let mine = analysis
        .game
        .my_side()
        .map_or(Mine::Neither, |side| if side == Color::Black { Mine::Black } else { Mine::White });
    let name = |choice: &str| {
        let side = SIDES.into_iter().find(|side| side.to_string() == choice);
        say!(words, "review-mine-choice", choice = side.map_or(choice, |side| P::side_name(side)))
    };
    let set_mine = props.with(|mine: Mine| Edit::SetMine(SIDES.get(mine as usize).copied()));

    html! {
        <div class="tab">
            if let (Some(run), Some(review)) = (&analysis.run, review) {
                <div class="field">
                    <progress aria-label={say!(words, "review-progress")} max={review.gradable().len().to_string()} value={review.gradable().len().saturating_sub(run.left.len()).to_string()} />
                    { button(say!(words, "cancel"), false, props.on(Action::CancelReview)) }
                </div>
            }
            if let Some(review) = review {
                { summary(props, review, &words) }
            } else {
                <p class="aside">{ say!(words, "review-explained") }</p>
            }
            if review.is_some() && analysis.game.players.you().is_none() {
                { segments(say!(words, "review-mine"), mine, name, set_mine) }
            }
            <div class="buttons">
                if analysis.next_effort().is_some() {
                    { button(start, !is_complete, props.on(Action::Review)) }
                }
                if can_retry {
                    { button(say!(words, "print-moments"), false, props.on(Action::StartRetry(Scope::Key))) }
                    { button(say!(words, "retry"), true, props.on(Action::StartRetry(Scope::All))) }
                }
            </div>
            if let Some((record, side)) = P::on_squares(analysis.record()).zip(analysis.game.my_side()) {
                <DepartureNote record={record.main()} {side} />
            }
        </div>
    }
}

/// For a game that was not decided on the board: how it ended, and who was ahead there.
fn declared<P: Studied>(review: &Review<P::Move>, main: &Record<P>) -> Vec<Text> {
    let ending = narration::ending(main).filter(|_| main.ending() != Some(Ending::PlayedOut));
    let said = |(ending, standing)| vec![narration::verdict(main, None), ending, P::tell_standing(standing)];
    ending.zip(review.standing(main)).map(said).unwrap_or_default()
}

/// How the game was decided. The move at which the result changed is a button of this class that shows it.
pub(super) fn outcome<P: Studied>(
    props: &PartProps<P>,
    review: &Review<P::Move>,
    class: &'static str,
    words: &Words,
) -> Html {
    let main = props.analysis.record().main();
    let turning = review.turning_point(&main).and_then(|number| Some((number, main.steps().nth(number - 1)?)));
    let declared = declared(review, &main);
    html! {
        <>
            if !declared.is_empty() {
                <p>{ words.say_all(&declared) }</p>
            }
            if let Some((number, step)) = turning {
                <button type="button" {class} onclick={props.on(Input::Visit(step.node)).reform(|event| { browser::reveal(".board"); event })}>
                    { say!(words, "review-turning", number = number, side = P::side_name(step.side), square = step.mv.to_string(), over = u32::from(main.ending().is_some())) }
                </button>
            } else if declared.is_empty() && review.is_complete() {
                <p>{ say!(words, "review-no-turning", over = u32::from(main.ending().is_some())) }</p>
            }
        </>
    }
}

fn summary<P: Studied>(props: &PartProps<P>, review: &Review<P::Move>, words: &Words) -> Html {
    let main = props.analysis.record().main();
    let tallies = SIDES.map(|side| review.tally(&main, side));
    let row = |class: &'static str, label: AttrValue, figure: &dyn Fn(&Tally) -> String| {
        let cells = tallies.iter().map(|tally| html! { <td>{ figure(tally) }</td> });
        html! { <tr><th scope="row" {class}>{ label }</th>{ for cells }</tr> }
    };
    let count = |grade: Grade| {
        row(grade.word(), say!(words, "review-count", grade = grade.word()), &|tally| tally.count(grade).to_string())
    };
    let heading = |side: Color| html! { <th scope="col"><span class={classes!("disc", side.to_string())} />{ say!(words, "side", side = P::side_name(side)) }</th> };
    html! {
        <>
            <div role="status">{ outcome(props, review, "wordy", words) }</div>
            <table class="tally">
                <thead><tr><td />{ for SIDES.map(heading) }</tr></thead>
                <tbody>
                    { row("", say!(words, "review-accuracy"), &|tally| tally.accuracy.map_or("–".into(), |share| format!("{share}%"))) }
                    if P::on_squares(&main).is_some() {
                        { row("", say!(words, "review-lost"), &|tally| tally.discs_lost.to_string()) }
                    }
                    { for [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(count) }
                </tbody>
            </table>
        </>
    }
}
