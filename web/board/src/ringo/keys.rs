//! Moving about the round board by keyboard.

use reversi_engine::ringo::Cell;

/// A sector and a ring. In the castle, the sector is the one by which it was entered.
pub type Place = (u8, u8);

/// Where a key moves the focus. Left and right go round, up and down go out and in, and a cell's name can be typed.
pub fn step((sector, ring): Place, key: &str) -> Option<Place> {
    Some(match key.as_bytes() {
        b"arrowleft" => ((sector + 7) % 8, ring),
        b"arrowright" => ((sector + 1) % 8, ring),
        b"arrowup" => (sector, 6.min(ring + 1)),
        b"arrowdown" => (sector, ring.saturating_sub(1)),
        b"k" | b"0" => (sector, 0),
        &[letter @ b'a'..=b'h'] => (letter - b'a', ring.max(1)),
        &[digit @ b'1'..=b'6'] => (sector, digit - b'0'),
        _ => return None,
    })
}

pub fn cell_of((sector, ring): Place) -> Cell {
    Cell::new(sector, ring).unwrap_or(Cell::CASTLE)
}
