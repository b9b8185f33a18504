//! Where each cell lies. The castle is at the origin and the neutral zone at the top; `ringo.css` has the same numbers.

use reversi_engine::ringo::Cell;

pub const VIEW_BOX: &str = "-270 -270 540 540";
const WIDTH: f64 = 540.0;
const CASTLE: i32 = 40;
const RING: i32 = 35;
/// The sine of each sixteenth of a turn, in thousandths.
const SINES: [i32; 16] = [0, 383, 707, 924, 1000, 924, 707, 383, 0, -383, -707, -924, -1000, -924, -707, -383];

/// Ring by ring from the rim, and then the castle.
pub fn cells() -> impl Iterator<Item = Cell> {
    (1..=6).rev().flat_map(|ring| (0..8).filter_map(move |sector| Cell::new(sector, ring))).chain([Cell::CASTLE])
}

/// The point so far from the origin, so many sixteenths of a turn clockwise from the top.
pub fn point(radius: i32, sixteenths: u8) -> (i32, i32) {
    let along = |sixteenths: u8| (radius * SINES[usize::from(sixteenths % 16)] + 500).div_euclid(1000);
    (along(sixteenths), -along(sixteenths + 4))
}

fn rim(ring: u8) -> i32 {
    CASTLE + RING * i32::from(ring)
}

pub fn centre(cell: Cell) -> (i32, i32) {
    if cell == Cell::CASTLE { (0, 0) } else { point(rim(cell.ring()) - RING / 2, 2 * cell.sector()) }
}

/// An SVG path.
pub fn outline(cell: Cell) -> String {
    if cell == Cell::CASTLE {
        return format!("M0 {CASTLE}A1 1 0 0 1 0 -{CASTLE}A1 1 0 0 1 0 {CASTLE}z");
    }
    wedge(cell.sector(), rim(cell.ring() - 1), rim(cell.ring()))
}

pub fn neutral_outline() -> String {
    wedge(0, CASTLE, rim(6))
}

fn wedge(sector: u8, inner: i32, outer: i32) -> String {
    let (first, last) = (2 * sector + 15, 2 * sector + 1);
    let [a, b, c, d] = [(outer, first), (outer, last), (inner, last), (inner, first)].map(|(radius, angle)| {
        let (x, y) = point(radius, angle);
        format!("{x} {y}")
    });
    format!("M{a}A{outer} {outer} 0 0 1 {b}L{c}A{inner} {inner} 0 0 0 {d}z")
}

/// The classes that colour a cell.
pub fn shade(cell: Cell) -> &'static str {
    match (cell == Cell::CASTLE, cell.is_neutral(), (cell.sector() + cell.ring()).is_multiple_of(2)) {
        (true, ..) => "castle",
        (_, true, true) => "neutral dark",
        (_, true, false) => "neutral",
        (_, false, true) => "dark",
        (_, false, false) => "light",
    }
}

/// The cell under a point, unless that is not `wanted` and the centre of one that is lies within `reach`. The middle of
/// a cell is always its own. Lengths are shares of the board's width, from its middle.
pub fn cell_meant((across, down): (f64, f64), reach: f64, wanted: &[Cell]) -> Option<Cell> {
    let (x, y, reach) = ((across * WIDTH) as i32, (down * WIDTH) as i32, ((reach * WIDTH) as i32).min(RING - 3));
    let distance = |&cell: &Cell| (centre(cell).0 - x).pow(2) + (centre(cell).1 - y).pow(2);
    let under = cell_at(x, y);
    let near = wanted.iter().copied().min_by_key(distance).filter(|cell| distance(cell) < reach.pow(2));
    under.filter(|cell| wanted.contains(cell)).or(near).or(under)
}

fn cell_at(x: i32, y: i32) -> Option<Cell> {
    let ring = (0..=6).find(|&ring| i64::from(x).pow(2) + i64::from(y).pow(2) < i64::from(rim(ring)).pow(2))?;
    let alignment = |&sector: &u8| {
        let (along_x, along_y) = point(1000, 2 * sector);
        x * along_x + y * along_y
    };
    Cell::new((0..8).max_by_key(alignment)?, ring)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cell_is_found_under_its_own_centre_and_none_beyond_the_rim() {
        for cell in cells() {
            let ((x, y), others) = (centre(cell), cells().filter(|&other| other != cell).collect::<Vec<_>>());
            assert_eq!(cell_meant((f64::from(x) / WIDTH, f64::from(y) / WIDTH), 1.0, &others), Some(cell));
        }
        assert_eq!(cell_meant((0.49, 0.0), 0.0, &[]), None);
    }

    #[test]
    fn a_near_miss_goes_to_a_cell_that_is_wanted() {
        let [c3, c4] = ["c3", "c4"].map(|name| name.parse::<Cell>().unwrap());
        let meant = |reach, wanted: &[Cell]| cell_meant((0.28, 0.0), reach, wanted).unwrap();
        assert_eq!([meant(0.06, &[c3]), meant(0.0, &[c3]), meant(0.06, &[c3, c4])], [c3, c4, c4]);
    }
}
