//! For this project's own crates, by the module that each item is from. Anything here may change in any release.

pub mod rules {
    pub use crate::rules::{Board, Rules, Symmetry};

    use crate::{Color, Position, Square};

    /// Both sides, the one that opens first.
    pub const SIDES: [Color; 2] = [Color::Black, Color::White];

    /// Whether a square is one of the four corners.
    pub fn is_corner(square: Square) -> bool {
        crate::rules::board::CORNERS & square.bit() != 0
    }

    /// The discs of a position as its mover sees them.
    pub fn board_of(position: &Position) -> Board {
        position.board
    }

    /// The position with these discs, in which `mover` is next in turn and passes if it must. Under the classic rules
    /// the sides hold `stock`, or else share the discs that are not on the board.
    pub fn position_of(
        disc: impl Fn(Square) -> Option<Color>,
        mover: Color,
        rules: crate::RuleSet,
        stock: Option<[u8; 2]>,
    ) -> Position {
        let unsettled = Position::unsettled(disc, mover);
        match stock.filter(|_| rules == crate::RuleSet::Classic) {
            Some(stock) => Position { rules, stock: Some(stock), ..unsettled }.settled(),
            None => unsettled.under(rules),
        }
    }
}

pub mod record {
    pub use crate::record::{
        Addition, Ending, Header, LONGEST_LABEL, LONGEST_TAG, MOST_MOVES, Mark, Marks, NodeId, Note, ROOT, Record,
        Step, Tag,
    };

    /// The record behind a game.
    pub fn record_of(game: crate::Game) -> Record<crate::Position> {
        *game.record
    }
}

pub mod notation {
    pub use crate::notation::{
        AnyParsed, Archive, Document, Fault, Format, MAX_TEXT, Names, NotText, Omissions, Parsed, Sheet, Written,
        calendar, encodings, find_link, is_ringo, is_wthor, link_rules, read_document, read_link, read_record,
        read_study, salvage, under, unpack_study, write_link, write_study, write_study_link,
    };
}

pub mod openings {
    pub use crate::openings::{CONTINUES, LAST, Opening, book_value};
}

pub mod eval {
    pub use crate::eval::{
        Features, HEAD_SCALE, HEADS, Head, LAYOUT, ROW_SCALE, Row, WIDTH, access, decode, encode, head_number,
        row_numbers,
    };
}

pub mod search {
    pub use crate::search::{
        Comparison, Effort, Task, balanced_opening, check_solvable, compare, has_book,
        probcut::error_terms,
        promise::{FITTED, Prospects, Terms, WEIGHTS as ORDERING_WEIGHTS},
        proof_cost, shares, static_value, tree_value,
        tuning::{MOST_SOLVED, probe_depth},
    };
}

pub mod review {
    pub use crate::review::{Grade, Judgement, Moment, Review, Standing, Tally, identity, report};
}

pub mod coach {
    pub use crate::coach::{
        Contrast, Fact, IDEAS, Point, StableGap, Stop, dangerous_squares, explain, frontier, idea, is_between,
        is_natural, points, replies, reserve_squares, stable_discs, stop,
    };
}

/// What training and the worker need of Ringo's search.
pub mod siege {
    pub use crate::search::ringo::{
        ALL_ROWS, HEAVIEST, NARROW, PIECE, ROWS, Task, UNIT, WIDE, Weights, compare, inputs,
    };
}
