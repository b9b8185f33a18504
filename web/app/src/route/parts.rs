//! The addresses inside two screens. They are apart from [`Route`], so that the first build does without them.

use reversi_board::game::GameId;
use reversi_engine::{Color, Position, Square, internal::rules::Rules};

use super::Route;

#[derive(Clone, Debug, PartialEq)]
pub enum OpeningsAt {
    /// A colour's lines, after these moves.
    Lines(Color, Vec<Square>),
    Drill(Color),
}

impl OpeningsAt {
    pub fn parse(rest: &str) -> Self {
        let (side, rest) = rest.split_once('/').unwrap_or((rest, ""));
        let side = if side == "white" { Color::White } else { Color::Black };
        if rest == "drill" { Self::Drill(side) } else { Self::Lines(side, Position::split(rest).unwrap_or_default()) }
    }

    pub fn route(&self) -> Route {
        Route::Openings(match self {
            Self::Lines(Color::Black, moves) if moves.is_empty() => String::new(),
            Self::Lines(side, moves) => {
                format!("{side}/{}", Position::join(moves.clone())).trim_end_matches('/').into()
            }
            Self::Drill(side) => format!("{side}/drill"),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetsAt {
    All,
    Set(GameId),
    /// The task with this index.
    Task(GameId, usize),
    Worksheet(GameId),
    Projector(GameId),
}

impl SetsAt {
    pub fn parse(rest: &str) -> Self {
        let (id, rest) = rest.split_once('/').unwrap_or((rest, ""));
        match (id.parse(), rest, rest.parse::<usize>()) {
            (Err(_), ..) => Self::All,
            (Ok(id), "print", _) => Self::Worksheet(id),
            (Ok(id), "show", _) => Self::Projector(id),
            (Ok(id), _, Ok(number @ 1..)) => Self::Task(id, number - 1),
            (Ok(id), ..) => Self::Set(id),
        }
    }

    pub fn route(self) -> Route {
        Route::Sets(match self {
            Self::All => String::new(),
            Self::Set(id) => id.to_string(),
            Self::Task(id, index) => format!("{id}/{}", index + 1),
            Self::Worksheet(id) => format!("{id}/print"),
            Self::Projector(id) => format!("{id}/show"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_reads_back_from_its_address() {
        let (id, line) = (GameId(7), Position::split("f5d6").unwrap());
        for at in [SetsAt::All, SetsAt::Set(id), SetsAt::Task(id, 2), SetsAt::Worksheet(id), SetsAt::Projector(id)] {
            assert!(matches!(Route::parse(&at.route().href()), Route::Sets(rest) if SetsAt::parse(&rest) == at));
        }
        for side in [Color::Black, Color::White] {
            for at in
                [OpeningsAt::Lines(side, Vec::new()), OpeningsAt::Lines(side, line.clone()), OpeningsAt::Drill(side)]
            {
                assert!(
                    matches!(Route::parse(&at.route().href()), Route::Openings(rest) if OpeningsAt::parse(&rest) == at)
                );
            }
        }
    }
}
