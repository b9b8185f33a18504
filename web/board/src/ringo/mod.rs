//! Ringo on the table: its round board, and its words.

mod board;
mod geometry;
mod keys;
mod overlay;

use board::{Piece, RingoBoard};
pub use overlay::Annotations;
pub use reversi_engine::ringo::Position as Ringo;
use reversi_engine::{
    Color, Level, Position,
    internal::{
        record::{Record, Step},
        rules::Rules,
    },
    ringo::{Cell, End, Illegal, Move, even_starts},
};
use yew::prelude::*;

use crate::{
    engine::{Kind, Valued},
    game::{GENTLE, Players},
    playable::{Drawing, Playable},
    text,
    words::Text,
};

/// The steps of handicap that stand for a start which is even at the computer's level.
pub const EVEN: u8 = 7;
/// The players are warned when each has so many turns left to make progress in.
const FEW_TURNS: usize = 10;

/// Every piece of the start, followed to the cursor, so that each keeps its element and can slide.
fn pieces(record: &Record<Ringo>) -> Vec<Piece> {
    let of = |side| record.start().pieces(side).map(move |cell| Piece { side, cell, is_captured: false });
    let mut pieces: Vec<_> = of(Color::Black).chain(of(Color::White)).collect();
    for Step { mv, .. } in record.steps().take(record.cursor()) {
        for piece in pieces.iter_mut().filter(|piece| !piece.is_captured) {
            piece.is_captured = mv.jumped() == Some(piece.cell);
            piece.cell = if piece.cell == mv.from { mv.to } else { piece.cell };
        }
    }
    pieces
}

/// The board, with what an analysis adds to it.
pub fn draw(Drawing { record, hints, coordinates, on_choose, .. }: Drawing<Ringo>, annotations: Annotations) -> Html {
    let (position, last) = (*record.shown(), record.shown_step().map(|step| step.mv));
    html! {
        <RingoBoard {position} pieces={pieces(record)} {last} legal={hints.switches.legal} best={hints.best} values={hints.values.to_vec()}
            {annotations} {coordinates} {on_choose} />
    }
}

impl Playable for Ringo {
    const FINENESS: f64 = 10.0;

    fn draw(drawing: Drawing<Self>) -> Html {
        draw(drawing, Annotations::default())
    }

    fn thumbnail(record: &Record<Self>) -> Html {
        let cells =
            geometry::cells().map(|cell| html! { <path class={geometry::shade(cell)} d={geometry::outline(cell)} /> });
        let piece = |side: Color, cell: Cell| {
            let (x, y) = geometry::centre(cell);
            html! { <circle class={side.to_string()} cx={x.to_string()} cy={y.to_string()} r="19" /> }
        };
        let pieces =
            [Color::Black, Color::White].map(|side| record.shown().pieces(side).map(move |cell| piece(side, cell)));
        html! { <svg class="rings" viewBox={geometry::VIEW_BOX} aria-hidden="true">{ for cells.chain(pieces.into_iter().flatten()) }</svg> }
    }

    fn tell_move(&Step { mv, side, .. }: &Step<Self>) -> Text {
        let (side, from, to) = (Self::side_name(side), mv.from.to_string(), mv.to.to_string());
        match mv.jumped() {
            Some(cell) => text!("ringo-captured", side = side, from = from, to = to, cell = cell.to_string()),
            None => text!("ringo-moved", side = side, from = from, to = to),
        }
    }

    fn tell_end(&self) -> Text {
        text!("ringo-end", reason = self.reason())
    }

    fn tell_refusal(_: Move, why: Illegal) -> Text {
        let rule = match why {
            Illegal::GameOver => return text!("illegal-over"),
            Illegal::NoPiece => "no-piece",
            Illegal::LeavesCastle => "leaves-castle",
            Illegal::EntersCastle => "enters-castle",
            Illegal::Occupied => "occupied",
            Illegal::TooFar => "too-far",
            Illegal::Outward => "outward",
            Illegal::NoVictim => "no-victim",
            Illegal::NeutralVictim => "neutral-victim",
            Illegal::NeutralLimit => "neutral-limit",
        };
        text!("ringo-illegal", rule = rule)
    }

    fn tell_value(&Valued { discs: tenths, kind, .. }: &Valued<Move>) -> String {
        let sign = ["−", "", "+"][(tenths.signum() + 1) as usize];
        if kind == Kind::Exact {
            format!("{sign}∞")
        } else {
            format!("{sign}{}.{}", tenths.abs() / 10, tenths.abs() % 10)
        }
    }

    fn tell_count(&self, side: Color) -> Text {
        text!("ringo-summary", side = Self::side_name(side), count = self.count(side))
    }

    fn warning(&self) -> Option<Text> {
        let repeats = |mv| self.play(mv).is_ok_and(|next| next.end() == Some(End::Repetition));
        match self.turn()? {
            _ if self.turns_left() <= FEW_TURNS => Some(text!("ringo-few-turns", count = self.turns_left())),
            _ => (self.occurrences() > 1 || self.moves().into_iter().any(repeats)).then(|| text!("ringo-repeating")),
        }
    }

    fn in_hand(&self, _: Color) -> Option<usize> {
        None
    }

    /// A step is an attacker fewer, whoever has that side. Two people are taken to play like a middling level.
    fn handicapped(self, steps: u8, players: Players, seed: u64) -> Self {
        if steps != EVEN {
            return Self::start_with(7_usize.saturating_sub(steps.into())).unwrap_or(self);
        }
        let starts = even_starts(if let Players::Computer { level, .. } = players { level } else { GENTLE });
        starts[(seed >> 32) as usize % starts.len()]
    }

    /// The level may have been changed since an even start was dealt.
    fn has_handicap(&self, steps: u8, players: Players) -> bool {
        match steps {
            EVEN => Level::all().any(|level| even_starts(level).contains(self)),
            _ => Self::start().handicapped(steps, players, 0) == *self,
        }
    }

    fn waves(step: &Step<Self>) -> u8 {
        if step.mv.jumped().is_some() { 2 } else { 0 }
    }

    fn from_squares(_: Record<Position>) -> Option<Record<Self>> {
        None
    }
}

#[cfg(test)]
mod tests {
    use reversi_engine::{RuleSet, internal::notation::Written};

    use super::*;

    #[test]
    fn pieces_keep_their_identity_through_steps_and_captures() {
        let record = Ringo::read_game("b3,c5,k0/b2,e1 D e1xa1 b3xb1", RuleSet::Ringo).unwrap();
        let told: Vec<_> = pieces(&record)
            .iter()
            .map(|piece| format!("{}{}", piece.cell, if piece.is_captured { "x" } else { "" }))
            .collect();
        assert_eq!(told, ["b1", "c5", "k0x", "a1", "b2x"]);
    }

    #[test]
    fn a_repetition_is_warned_of_before_it_ends_the_game() {
        let warning = |moves: usize| {
            let text = format!("b6,h5/e1 A {}", &"b6c6e1e2c6b6e2e1".repeat(2)[..4 * moves]);
            Ringo::read_game(&text, RuleSet::Ringo).unwrap().latest().warning().is_some()
        };
        assert_eq!([3, 4, 7, 8].map(warning), [false, true, true, false]);
    }
}
