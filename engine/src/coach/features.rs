//! What a player looks for on the board.

use crate::rules::{
    Bitboard, Board, Color, Position, Square,
    board::{C_SQUARES, CORNERS, X_SQUARES, with_neighbours},
};

/// The discs as one side sees them, whoever is to move.
pub(super) fn view(position: &Position, side: Color) -> Board {
    Board { mover: position.discs(side).0, other: position.discs(!side).0 }
}

/// The X- and C-squares beside an empty corner.
pub(super) fn beside_empty_corners(board: Board) -> u64 {
    with_neighbours(CORNERS & board.empty()) & (X_SQUARES | C_SQUARES)
}

/// A side's discs that can never be flipped. It may miss some, and never names a wrong one.
pub fn stable_discs(position: &Position, side: Color) -> Bitboard {
    Bitboard(view(position, !side).stable_others())
}

/// The legal moves beside an empty corner.
pub fn dangerous_squares(position: &Position) -> Bitboard {
    Bitboard(position.legal_moves().0 & beside_empty_corners(position.board))
}

/// The squares that a side can play and its opponent cannot, apart from those beside an empty corner. Once a side is
/// out of discs, there is nothing to keep them for.
pub fn reserve_squares(position: &Position, side: Color) -> Bitboard {
    let board = view(position, side);
    let only_own = moves_of(position, side).0 & !moves_of(position, !side).0;
    Bitboard(if both_have_discs(position) { only_own & !beside_empty_corners(board) } else { 0 })
}

/// Where the opponent could play after a legal move.
pub fn replies(position: &Position, square: Square) -> Bitboard {
    position
        .play(square)
        .ok()
        .filter(|after| after.mover != position.mover)
        .map(|after| after.legal_moves())
        .unwrap_or_default()
}

/// A side's discs that touch an empty square.
pub fn frontier(position: &Position, side: Color) -> Bitboard {
    Bitboard(position.discs(side).0 & with_neighbours(position.board.empty()))
}

/// The squares that a side could play if it were its turn.
pub(super) fn moves_of(position: &Position, side: Color) -> Bitboard {
    Position { board: view(position, side), mover: side, ..*position }.legal_moves()
}

/// Those of them that are not beside an empty corner.
pub(super) fn safe_moves(position: &Position, side: Color) -> Bitboard {
    Bitboard(moves_of(position, side).0 & !beside_empty_corners(position.board))
}

/// Those of them that take a corner.
pub(super) fn corner_moves(position: &Position, side: Color) -> Bitboard {
    Bitboard(moves_of(position, side).0 & CORNERS)
}

/// A side's discs beside an empty corner.
pub(super) fn exposed_discs(position: &Position, side: Color) -> Bitboard {
    Bitboard(position.discs(side).0 & beside_empty_corners(position.board))
}

/// Whether neither side has placed all its discs, as one can under the classic rules.
pub(super) fn both_have_discs(position: &Position) -> bool {
    position.stock.is_none_or(|stock| !stock.contains(&0))
}

/// The groups of empty squares that touch, diagonally too.
pub(super) fn regions(position: &Position) -> impl Iterator<Item = Bitboard> {
    let mut left = position.board.empty();
    std::iter::from_fn(move || {
        let seed = Some(left & left.wrapping_neg()).filter(|&seed| seed != 0);
        let grow = |&region: &u64| Some(with_neighbours(region) & left).filter(|&grown| grown != region);
        let region = std::iter::successors(seed, grow).last()?;
        left ^= region;
        Some(Bitboard(region))
    })
}

/// Whether a square of an edge lies between two of a side's discs on that edge.
pub fn is_between(position: &Position, side: Color, square: Square) -> bool {
    let (column, row) = (square.column(), square.row());
    let owns = |column, row| Square::new(column, row).is_some_and(|square| position.discs(side).contains(square));
    (matches!(row, 0 | 7) && owns(column.wrapping_sub(1), row) && owns(column + 1, row))
        || (matches!(column, 0 | 7) && owns(column, row.wrapping_sub(1)) && owns(column, row + 1))
}
