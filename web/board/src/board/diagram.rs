//! A board to look at and not to play on.

use reversi_engine::Square;
use yew::prelude::*;

use super::Scene;

#[derive(Properties, PartialEq)]
pub struct DiagramProps {
    pub scene: Scene,
}

/// A picture of a scene, with the last move and what it flipped marked. The text beside it must say what it shows.
#[function_component]
pub fn Diagram(DiagramProps { scene }: &DiagramProps) -> Html {
    let draw = |square: Square| {
        let circle = |class: AttrValue, radius: &'static str| {
            let (x, y) = (10 * square.column() + 5, 10 * square.row() + 5);
            html! { <circle class={class} cx={x.to_string()} cy={y.to_string()} r={radius} /> }
        };
        let disc = scene.discs[square.index()].map(|side| circle(side.to_string().into(), "4.1"));
        let mark = match scene.last {
            Some(last) if last.square == square => Some(circle("placed".into(), "1.1")),
            Some(last) if last.flipped.contains(square) => Some(circle("flipped".into(), "1.7")),
            _ => scene.choice(square).filter(|choice| choice.marked).map(|_| circle("dot".into(), "1.4")),
        };
        disc.into_iter().chain(mark)
    };
    let lines: String = (1..8).map(|line| format!("M{line}0 0v80M0 {line}0h80")).collect();
    html! { <svg class="diagram" viewBox="0 0 80 80" aria-hidden="true"><path d={lines} />{ for Square::all().flat_map(draw) }</svg> }
}
