//! What the table, its words and its board need to know about a kind of game, and the answers for Reversi.

use reversi_engine::{
    Color, IllegalMove, Position, RuleSet, Square,
    internal::{
        notation::Written,
        record::{Record, Step},
        rules::{Rules, position_of},
    },
};
use yew::prelude::*;

use crate::{
    board::{Board, BoardProps, LastMove, Scene},
    engine::Valued,
    game::Players,
    hints::{self, Hints},
    picture::{Picture, diagram},
    text,
    words::{Text, signed},
};

/// Runs some code with the type of position that a rule set is played with: `by_rules!(rules, P => replay::<P>(text))`.
/// It is the one place that chooses between them. A screen chooses at its door, and is generic from there on.
#[macro_export]
macro_rules! by_rules {
    ($rules:expr, $position:ident => $code:expr) => {
        if $rules == ::reversi_engine::RuleSet::Ringo {
            type $position = $crate::ringo::Ringo;
            $code
        } else {
            type $position = ::reversi_engine::Position;
            $code
        }
    };
}

/// How a board is to be drawn.
pub struct Drawing<'a, P: Rules> {
    pub record: &'a Record<P>,
    pub hints: Hints<'a, P::Move>,
    /// Whether the last move is seen being made.
    pub animate: bool,
    pub coordinates: bool,
    /// Adds marks and the like to a square board.
    pub decorate: &'a dyn Fn(&mut Scene),
    /// Any move, legal or not, so that the owner can say why not.
    pub on_choose: Callback<P::Move>,
}

impl From<Drawing<'_, Position>> for BoardProps {
    fn from(Drawing { record, hints, animate, coordinates, decorate, on_choose }: Drawing<Position>) -> Self {
        let mut scene = hints::scene(record, hints, animate);
        decorate(&mut scene);
        Self { scene, coordinates, view: Default::default(), on_choose }
    }
}

pub trait Playable: Written {
    /// In how many steps the engine's values count a disc or a piece.
    const FINENESS: f64;

    fn draw(drawing: Drawing<Self>) -> Html;

    /// A small picture of the position at the cursor.
    fn thumbnail(record: &Record<Self>) -> Html;

    /// A move and what it did.
    fn tell_move(step: &Step<Self>) -> Text;

    /// How a game that has been played out ended.
    fn tell_end(&self) -> Text;

    /// Why a move is refused.
    fn tell_refusal(mv: Self::Move, why: Self::Illegal) -> Text;

    /// A move's value, with its sign.
    fn tell_value(valued: &Valued<Self::Move>) -> String;

    /// A side's name and what it has on the board.
    fn tell_count(&self, side: Color) -> Text;

    /// Something that the side to move must not miss.
    fn warning(&self) -> Option<Text>;

    /// How many discs a side has yet to place, where that is limited.
    fn in_hand(&self, side: Color) -> Option<usize>;

    /// This start with a handicap of so many steps, for a game between these players. The seed deals one of several.
    fn handicapped(self, steps: u8, players: Players, seed: u64) -> Self;

    /// Whether a game that began here had this handicap.
    fn has_handicap(&self, steps: u8, players: Players) -> bool;

    /// How many ticks follow the sound of a move.
    fn waves(step: &Step<Self>) -> u8;

    /// The reverse of [`on_squares`](Written::on_squares).
    fn from_squares(record: Record<Position>) -> Option<Record<Self>>;
}

impl Playable for Position {
    const FINENESS: f64 = 1.0;

    fn draw(drawing: Drawing<Self>) -> Html {
        let props = BoardProps::from(drawing);
        html! { <Board ..props /> }
    }

    fn thumbnail(record: &Record<Self>) -> Html {
        diagram(record, Picture::default())
    }

    fn tell_move(&Step { mv, side, before, after, .. }: &Step<Self>) -> Text {
        match before.flips(mv).len() {
            0 => text!("placed", side = side, square = mv),
            count => {
                let [black, white] = [Color::Black, Color::White].map(|side| after.count(side));
                text!("moved", side = side, square = mv, count = count, black = black, white = white)
            }
        }
    }

    fn tell_end(&self) -> Text {
        let first = self.winner().unwrap_or(Color::Black);
        let (more, fewer) = (self.count(first), self.count(!first));
        match self.rules() {
            RuleSet::Boxed if more == fewer => text!("ending-boxed-tie", more = more, fewer = fewer),
            RuleSet::Standard if more + fewer < 64 => {
                text!("ending-early", more = more, fewer = fewer, high = self.score(first), low = self.score(!first))
            }
            _ => text!("ending-count", more = more, fewer = fewer),
        }
    }

    fn tell_refusal(square: Square, why: IllegalMove) -> Text {
        match why {
            IllegalMove::GameOver => text!("illegal-over"),
            IllegalMove::Occupied => text!("illegal-occupied", square = square),
            IllegalMove::NoNeighbour => text!("illegal-no-neighbour", square = square),
            IllegalMove::NotInCentre => text!("illegal-not-in-centre"),
            _ => text!("illegal-no-line", square = square),
        }
    }

    fn tell_value(valued: &Valued) -> String {
        signed(valued.discs)
    }

    fn tell_count(&self, side: Color) -> Text {
        text!("player-summary", side = side, count = self.count(side))
    }

    fn warning(&self) -> Option<Text> {
        None
    }

    fn in_hand(&self, side: Color) -> Option<usize> {
        self.discs_left(side)
    }

    /// A step is a corner for the player, or else for Black, in the order that is usual in Japan.
    fn handicapped(self, steps: u8, players: Players, _: u64) -> Self {
        let favoured = players.you().unwrap_or(Color::Black);
        let corners = &[0, 63, 7, 56][..usize::from(steps).min(4)];
        let disc = |square: Square| if corners.contains(&square.index()) { Some(favoured) } else { self.disc(square) };
        if steps == 0 { self } else { position_of(disc, Color::Black, self.rules(), None) }
    }

    fn has_handicap(&self, steps: u8, players: Players) -> bool {
        steps <= 4 && Self::start_of(self.rules()).is_some_and(|usual| usual.handicapped(steps, players, 0) == *self)
    }

    fn waves(step: &Step<Self>) -> u8 {
        let last = LastMove { square: step.mv, flipped: step.before.flips(step.mv), animate: true };
        last.flipped.into_iter().map(|square| last.distance(square)).max().unwrap_or(0)
    }

    fn from_squares(record: Record<Position>) -> Option<Record<Self>> {
        Some(record)
    }
}
