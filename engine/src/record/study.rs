//! Variations and notes: adding to a record without changing which game it tells of.

use super::{Ending, NodeId, Note, ROOT, Record, Rules};

/// The most moves in one record, variations included.
pub const MOST_MOVES: usize = 5000;

/// A line that leaves the main one, or a note. The main line and its additions, in order, make up the whole tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Addition<M> {
    /// How many moves it shares with the main line.
    pub shared: usize,
    /// The moves after those.
    pub moves: Vec<M>,
    /// The note on the position that they reach.
    pub note: Note,
}

impl<P: Rules> Record<P> {
    /// Shows a node, and follows the favoured moves from there.
    pub fn visit(&mut self, node: NodeId) {
        self.line = self.tree.path(node);
        self.cursor = self.line.len();
        self.line.extend(self.tree.continuation(node));
        self.in_variation = self.line.last().copied() != self.tree.continuation(ROOT).last();
        self.cursor = self.cursor.min(self.played());
    }

    /// Goes back to the main line, at the move where the line followed leaves it.
    pub fn leave_variation(&mut self) {
        self.visit(self.node(self.cursor.min(self.shared(&self.line))));
    }

    /// The same game, on its main line.
    pub fn main(&self) -> Self {
        let mut main = self.clone();
        main.leave_variation();
        main
    }

    /// The nodes of the game itself, whichever line is followed.
    fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.tree.continuation(ROOT).take(self.played)
    }

    /// How the game itself ended, whichever line is followed.
    pub fn main_ending(&self) -> Option<Ending> {
        let end = self.tree.position(self.main_line().last().unwrap_or(ROOT));
        self.declared.or(end.turn().is_none().then_some(Ending::PlayedOut))
    }

    /// Whether two records have the same start, moves and ending, whatever their variations, notes and cursors.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let game = |record: &Self| {
            let moves = record.tree.moves_to(record.main_line().last().unwrap_or(ROOT));
            (*record.start(), moves, record.declared)
        };
        game(self) == game(other)
    }

    /// Whether the line followed is not the main one.
    pub fn is_in_variation(&self) -> bool {
        self.in_variation
    }

    /// Whether the position shown is on the main line.
    pub fn shows_main_line(&self) -> bool {
        self.cursor <= self.shared(&self.line)
    }

    pub(super) fn shared(&self, path: &[NodeId]) -> usize {
        self.tree.continuation(ROOT).zip(path).take_while(|(main, own)| main == *own).count()
    }

    /// Plays a move at the cursor as a variation. Only at the end of the main line does it lengthen the game.
    pub fn explore(&mut self, mv: P::Move) -> Result<(), P::Illegal> {
        let next = self.cursor + 1;
        let node = self.edit(|record| record.tree.grow(record.shown_node(), mv))?;
        if self.node(next) == node {
            self.look_at(next)
        } else {
            self.visit(node)
        }
        Ok(())
    }

    /// Moves the variation of the position shown up one level, in place of the line that it branches from.
    pub fn promote(&mut self) {
        self.edit(|record| record.line[..record.cursor].iter().rev().any(|&node| record.tree.favour(node)));
        self.visit(self.shown_node());
    }

    /// Deletes the move that led to the position shown, and all that follows it.
    pub fn delete(&mut self) {
        let (node, parent) = (self.shown_node(), self.node(self.cursor.saturating_sub(1)));
        self.edit(|record| record.tree.cut(node));
        self.visit(parent);
    }

    /// The first moves of the line followed as a game of their own, without variations or notes.
    pub fn plain(&self, moves: usize) -> Self {
        let mut plain = Self::new(*self.start());
        for step in self.steps().take(moves) {
            plain.play(step.mv).ok();
        }
        self.ending().filter(|_| moves >= self.played()).into_iter().for_each(|ending| plain.declare(ending));
        plain.deal(self.dealt.min(self.shared(&self.line)));
        plain.look_at(self.cursor);
        plain
    }

    /// A change of the main line makes it another game: all of it counts as played, and a declared ending goes.
    fn edit<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let before: Vec<_> = self.tree.continuation(ROOT).collect();
        let result = change(self);
        let after: Vec<_> = self.tree.continuation(ROOT).collect();
        if before.last() != after.last() {
            (self.played, self.declared, self.dealt) = (after.len(), None, self.dealt.min(self.shared(&before)));
        }
        result
    }

    /// The note on the position shown.
    pub fn note(&self) -> &Note {
        self.tree.note(self.shown_node())
    }

    /// The note on the position shown, to be changed.
    pub fn note_mut(&mut self) -> &mut Note {
        self.tree.note_mut(self.shown_node())
    }

    /// The node that these moves lead to from the start, if the tree has it.
    fn find(&self, moves: &[P::Move]) -> Option<NodeId> {
        moves.iter().try_fold(ROOT, |node, &mv| {
            self.tree.children(node).iter().copied().find(|&child| self.tree.origin(child) == Some((node, mv)))
        })
    }

    /// Shows what another record of the game shows, as far as this one has that line.
    pub fn look_as(&mut self, other: &Self) {
        if let Some(end) = self.find(&other.tree.moves_to(other.node(other.known()))) {
            self.visit(end);
            self.look_at(other.cursor);
        }
    }

    /// Takes over the lines and notes that `other` has gained or changed since it was `base`. Where both have changed
    /// a note, both texts are kept. The game itself stays as it is.
    pub fn take_changes(&mut self, base: &Self, other: &Self) {
        let blank = Note::default();
        for theirs in other.tree.walk() {
            let (moves, note) = (other.tree.moves_to(theirs), other.tree.note(theirs));
            let before = base.find(&moves).map(|node| base.tree.note(node));
            if before == Some(note) {
                continue;
            }
            let shared = self.tree.continuation(ROOT).zip(&moves);
            let shared =
                shared.take_while(|&(node, &mv)| self.tree.origin(node).is_some_and(|(_, own)| own == mv)).count();
            let Some(node) = self.add(Addition { shared, moves: moves[shared..].into(), note: Note::default() }) else {
                continue;
            };
            let own = self.tree.note_mut(node);
            if own == before.unwrap_or(&blank) {
                own.clone_from(note);
                continue;
            }
            own.marks.extend(note.marks.iter().map(|(square, mark)| (square, mark.clone())));
            if note.comment().contains(own.comment()) {
                own.set_comment(note.comment());
            } else if !own.comment().contains(note.comment()) {
                own.add_comment(note.comment());
            }
        }
    }

    /// The way to a node, without its note.
    pub fn address(&self, node: NodeId) -> Addition<P::Move> {
        let shared = self.shared(&self.tree.path(node));
        Addition { shared, moves: self.tree.moves_to(node).split_off(shared), note: Note::default() }
    }

    /// All that the tree holds besides the moves of its main line.
    pub fn additions(&self) -> impl Iterator<Item = Addition<P::Move>> {
        self.tree
            .walk()
            .filter(|&node| self.tree.children(node).is_empty() || !self.tree.note(node).is_empty())
            .map(|node| Addition { note: self.tree.note(node).clone(), ..self.address(node) })
            .filter(|addition| !addition.moves.is_empty() || !addition.note.is_empty())
    }

    /// Puts an addition back, and gives the node that it reaches. `None` if it does not fit this game.
    pub fn add(&mut self, Addition { shared, moves, note }: Addition<P::Move>) -> Option<NodeId> {
        let mut node = std::iter::once(ROOT).chain(self.tree.continuation(ROOT)).nth(shared)?;
        if !moves.is_empty() && self.tree.children(node).is_empty() {
            return None;
        }
        for mv in moves {
            node = self.tree.grow(node, mv).ok()?;
        }
        if !note.is_empty() {
            *self.tree.note_mut(node) = note;
        }
        Some(node)
    }
}
