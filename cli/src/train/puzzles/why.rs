//! What a puzzle's move achieves, as the app's message `puzzle-why` takes it.

use std::fmt;

use reversi_engine::{Square, internal::coach::Fact};

pub struct Why {
    pub kind: &'static str,
    /// The square that the sentence is about, or the move that the solution is compared with.
    pub square: Square,
    pub count: usize,
}

impl Why {
    pub fn at(kind: &'static str, square: Square) -> Self {
        Self { kind, square, count: 0 }
    }

    /// From a fact about a `rival` of the solution.
    pub fn of(fact: Fact, rival: Square) -> Option<Self> {
        Some(match fact {
            Fact::MissedCorner(corner, 1) => Self::at("takes-corner", corner),
            Fact::MissedCorner(corner, _) => Self::at("wins-corner", corner),
            Fact::GivesCorner(..) => Self::at("guards-corner", rival),
            Fact::MissedPass(_) => Self::at("forces-pass", rival),
            Fact::Pass(_) => Self::at("avoids-pass", rival),
            Fact::Parity(region) => Self::at("parity", region.into_iter().next()?),
            Fact::Tempo(_) => Self::at("tempo", rival),
            Fact::MissedStable(_) => Self::at("gains-stable", rival),
            Fact::GivesStable(_) => Self::at("denies-stable", rival),
            Fact::Replies(_, count) => Self { count, ..Self::at("replies", rival) },
            Fact::Mobility(_) => Self::at("choices", rival),
            _ => return None,
        })
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.kind, self.square, self.count)
    }
}
