//! Moving about the board by keyboard.

use reversi_engine::{Square, internal::rules::Symmetry};

/// Where a [named](crate::typing::key_name) key moves the focus from a place on the screen. A letter or digit goes
/// to that column or row of the board, so a move can be typed however the board is turned.
pub fn step(from: Square, key: &str, view: Symmetry) -> Option<Square> {
    let (column, row, square) = (from.column(), from.row(), view.square(from));
    let named = |column, row| Square::new(column, row).map(|square| view.source(square));
    let (column, row) = match key.as_bytes() {
        b"arrowleft" => (column.saturating_sub(1), row),
        b"arrowright" => (7.min(column + 1), row),
        b"arrowup" => (column, row.saturating_sub(1)),
        b"arrowdown" => (column, 7.min(row + 1)),
        b"home" => (0, row),
        b"end" => (7, row),
        b"pageup" => (column, 0),
        b"pagedown" => (column, 7),
        &[letter @ b'a'..=b'h'] => return named(letter - b'a', square.row()),
        &[digit @ b'1'..=b'8'] => return named(square.column(), digit - b'1'),
        _ => return None,
    };
    Square::new(column, row)
}

#[cfg(test)]
mod tests {
    #[test]
    fn keys_move_the_focus_and_stop_at_the_rim() {
        let after = |from: &str, key| {
            super::step(from.parse().unwrap(), key, Default::default()).map(|square| square.to_string())
        };
        for (from, key, to) in [
            ("d4", "arrowup", "d3"),
            ("a4", "arrowleft", "a4"),
            ("h8", "arrowright", "h8"),
            ("h8", "arrowdown", "h8"),
            ("d4", "end", "h4"),
            ("d4", "f", "f4"),
            ("f4", "5", "f5"),
        ] {
            assert_eq!(after(from, key).as_deref(), Some(to), "{key} on {from}");
        }
        assert_eq!(after("d4", "tab"), None);
    }
}
