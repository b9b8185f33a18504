//! What is drawn over the round board's cells.

use reversi_engine::{
    Square,
    internal::record::{Mark, Marks},
    ringo::{Cell, Move},
};
use yew::prelude::*;

use super::{Ringo, board::RingoBoardProps, geometry};
use crate::playable::Playable;

/// What an analysis adds to the board.
#[derive(Clone, Default, PartialEq)]
pub struct Annotations {
    /// Each is on the square that has its cell's name, so the castle has none.
    pub marks: Marks,
    /// The move that should have been played in place of the last.
    pub better: Option<Move>,
    /// The moves that have been tried in vain.
    pub wrong: Vec<Move>,
    /// While there is one, a tap marks a cell and moves nothing.
    pub on_mark: Option<Callback<Square>>,
}

pub fn square_of(cell: Cell) -> Option<Square> {
    cell.to_string().parse().ok()
}

fn label((x, y): (i32, i32), class: Classes, text: String) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{ text }</text> }
}

fn ring((x, y): (i32, i32), class: Classes, radius: i32) -> Html {
    html! { <circle {class} cx={x.to_string()} cy={y.to_string()} r={radius.to_string()} /> }
}

fn cross((x, y): (i32, i32)) -> Html {
    html! { <path d={format!("M{} {}l18 18m0 -18l-18 18", x - 9, y - 9)} /> }
}

/// A line from a piece to where it lands, and a `head` there.
fn arrow(class: &'static str, mv: Move, head: impl Fn((i32, i32)) -> Html) -> Html {
    let [(x, y), to] = [mv.from, mv.to].map(geometry::centre);
    html! { <g {class}><path d={format!("M{x} {y}L{} {}", to.0, to.1)} />{ head(to) }</g> }
}

/// Under the pieces: the neutral zone's border, the castle's walls, the names, and the hints.
pub fn overlay(props: &RingoBoardProps, selected: Option<Cell>, moves: &[Move]) -> Html {
    let name = |at, text: String| label(at, Classes::new(), text);
    let sectors = (0..8).map(|sector| name(geometry::point(260, 2 * sector), char::from(b'a' + sector).into()));
    let rings = (1..=6).map(|ring| name(geometry::point(23 + 35 * ring, 3), ring.to_string()));
    let target = |&mv: &Move| {
        let at = geometry::centre(mv.to);
        match props.values.iter().find(|valued| valued.mv == mv) {
            Some(valued) => {
                let leading = (valued.discs == props.values[0].discs).then_some("leading");
                label(at, classes!("worth", leading), Ringo::tell_value(valued))
            }
            None => ring(at, classes!("target", mv.jumped().map(|_| "capture")), 8),
        }
    };
    let head = |at| ring(at, Classes::new(), 14);
    // The arrow's head would hide a value.
    let best = props.best.filter(|best| props.values.is_empty() || Some(best.from) != selected);
    html! {
        <svg class="rings overlay" viewBox={geometry::VIEW_BOX} aria-hidden="true">
            <path class="border" d={geometry::neutral_outline()} />
            <circle class="walls" r="37" pathLength="24" />
            { for sectors.chain(rings).filter(|_| props.coordinates) }
            { for props.annotations.wrong.iter().map(|&mv| arrow("wrong", mv, cross)) }
            { props.annotations.better.map(|mv| arrow("better", mv, head)) }
            { best.map(|mv| arrow("best", mv, head)) }
            { for moves.iter().filter(|mv| Some(mv.from) == selected).map(target) }
        </svg>
    }
}

/// Over the pieces.
pub fn marks(marks: &Marks) -> Html {
    let mark = |cell| {
        let at = geometry::centre(cell);
        Some(match marks.get(square_of(cell)?)? {
            Mark::Circle => ring(at, Classes::new(), 11),
            Mark::Cross => cross(at),
            Mark::Label(text) => label(at, Classes::new(), text.clone()),
        })
    };
    html! {
        if !marks.is_empty() {
            <svg class="rings overlay marks" viewBox={geometry::VIEW_BOX} aria-hidden="true">{ for geometry::cells().filter_map(mark) }</svg>
        }
    }
}
