//! The tab with the engine's best lines, how far it has looked, and how long it may think.

use reversi_board::{engine::Kind, say, table::Input, words::use_words};
use yew::prelude::*;

use super::{PartProps, kind::Studied, remarks::LINE, state::Action};
use crate::ui::switch;

/// How many of the best lines are listed.
const LINES: usize = 3;

#[function_component]
pub(super) fn EnginePanel<P: Studied>(props: &PartProps<P>) -> Html {
    let (words, analysis) = (use_words(), &props.analysis);
    let found = analysis.found().filter(|_| analysis.engine_on);
    let is_solved = found.is_some_and(|found| found.moves.iter().all(|valued| valued.kind == Kind::Exact));
    let progress = found.map(|found| match analysis.speed.filter(|_| analysis.is_thinking()) {
        _ if is_solved => say!(words, "engine-solved"),
        Some(speed) => {
            let tenths = (speed / 1e5).ceil() as u32;
            say!(words, "engine-speed", depth = found.depth, millions = tenths / 10, tenths = tenths % 10)
        }
        None => say!(words, "engine-depth", depth = found.depth),
    });
    // There are always as many rows, so that nothing moves as the lines come and go.
    let row = |index: usize| {
        let Some((valued, moves)) = found.and_then(|found| found.moves.get(index).zip(found.lines.get(index))) else {
            return html! { <li aria-hidden="true" /> };
        };
        html! {
            <li>
                <button type="button" onclick={props.on(Input::Choose(valued.mv))}>
                    <strong>{ P::tell_value(valued) }</strong>{ " " }
                    <span>{ words.say(&analysis.record().shown().tell_line(&moves[..LINE.min(moves.len())])) }</span>
                </button>
            </li>
        }
    };

    html! {
        <div class="tab engine">
            { switch(say!(words, "hints-values"), analysis.engine_on, props.with(Action::Engine)) }
            if analysis.engine_on {
                { switch(say!(words, "engine-endless"), analysis.is_endless, props.with(Action::Endless)) }
                <p class="aside progress">{ progress }</p>
                <ol aria-label={say!(words, "engine-lines")}>{ for (0..LINES).map(row) }</ol>
            }
            <p class="aside">{ words.say(&P::explain_values()) }</p>
        </div>
    }
}
