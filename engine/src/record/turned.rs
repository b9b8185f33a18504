//! A game on a board that has been turned.

use super::{Addition, Record};
use crate::rules::{Position, Square, Symmetry};

impl Record<Position> {
    /// The same game with its variations and marks, on its main line. Comments stay as they were written.
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let (main, image) = (self.main(), |square: Square| symmetry.square(square));
        let mut turned = Self::new(self.start().turned(symmetry));
        for square in self.tree.moves_to(main.node(main.known())) {
            turned.play(image(square)).expect("the rules are the same on every side");
        }
        turned.resume_at(main.played());
        turned.deal(main.dealt());
        main.ending().into_iter().for_each(|ending| turned.declare(ending));
        for Addition { shared, moves, mut note } in self.additions() {
            let marks = std::mem::take(&mut note.marks);
            note.marks.extend(marks.iter().map(|(square, mark)| (image(square), mark.clone())));
            turned.add(Addition { shared, moves: moves.into_iter().map(image).collect(), note });
        }
        turned.look_at(main.cursor());
        turned
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{Parsed, write_study};

    #[test]
    fn variations_marks_and_the_ending_turn_with_the_moves() {
        let read = |text| Parsed::first(text).game.unwrap();
        let game = read("(;GM[2]RE[B+R];B[f5](;W[d6]CR[c3]C[Tiger next])(;W[f6]))");
        let half = Symmetry::QUARTER_TURN.after(Symmetry::QUARTER_TURN);
        let expected = read("(;GM[2]RE[B+R];B[c4](;W[e3]CR[f6]C[Tiger next])(;W[c3]))");
        assert_eq!(write_study(&game.turned(half).into()), write_study(&expected.clone().into()));
        assert_eq!(game.turned(half), expected);
    }
}
