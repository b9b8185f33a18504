//! A game of any kind on the analysis board: its variations and comments, and where it lives. No browser is needed here.

use std::{ops::Deref, rc::Rc};

use reversi_board::{
    game::{Game, GameId, Origin, Players},
    playable::Playable,
    table::{Event, Input, Table},
    text,
    words::Text,
};
use reversi_engine::{
    Color, Position, Square,
    internal::record::{Header, MOST_MOVES, Mark, NodeId, Record},
};

use crate::{
    model::{
        details::Details,
        undo::{Undo, Way},
    },
    storage::Change,
};

/// A game as it was, and whether it was saved.
#[derive(Clone, Debug)]
pub struct Version<P: Playable>(Rc<(Game<P>, bool)>);

impl<P: Playable> PartialEq for Version<P> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis<P: Playable = Position> {
    pub(super) table: Table<P>,
    /// Until it is saved, the game lives in the address.
    pub is_saved: bool,
    /// What is wrong with the link that it came from, or has become of the saved game.
    pub fault: Option<Text>,
    /// Counts the changes of the comment shown that were not typed here.
    pub comments_adopted: u32,
    /// Of its moves and notes.
    pub undo: Undo<Version<P>>,
    /// The node whose comment is being typed, all of which is one change.
    typing_at: Option<NodeId>,
    next_id: GameId,
}

impl<P: Playable> Deref for Analysis<P> {
    type Target = Table<P>;

    fn deref(&self) -> &Table<P> {
        &self.table
    }
}

#[derive(Clone, Debug)]
pub enum Edit<P: Playable = Position> {
    /// A move that is chosen becomes a variation. Undo and redo are of the edits.
    Table(Input<P>),
    /// Add these moves as a variation in place of the one shown, and show the first.
    Instead(Vec<P::Move>),
    Promote,
    Delete,
    Comment(String),
    Mark(Square, Option<Mark>),
    Save,
    SetMine(Option<Color>),
    /// They have been stored.
    Described(Details),
    Stored(Change<P>),
}

impl<P: Playable> Analysis<P> {
    pub fn of_link(header: Header, record: Record<P>, fault: Option<Text>, entropy: u64) -> Self {
        let mut next_id = GameId(entropy);
        let table = Table::new(Game { header, ..Game::new(next_id.take(), Players::Study, record) });
        Self { table, is_saved: false, fault, comments_adopted: 0, undo: Undo::default(), typing_at: None, next_id }
    }

    /// A game that could still be played on is analysed in a copy.
    pub fn of_saved(game: Game<P>, entropy: u64) -> Self {
        let main = game.record.main();
        let mut analysis = Self::of_link(Header::default(), main.plain(main.played()), None, entropy);
        if game.players == Players::Study || (main.ending().is_some() && main.played() == main.known()) {
            (analysis.table.game, analysis.is_saved) = (game, true);
        } else {
            analysis.table.game.mine = game.my_side();
        }
        analysis
    }

    pub fn record(&self) -> &Record<P> {
        &self.game.record
    }

    /// What would change a fixed game goes on in a copy.
    pub fn apply(&mut self, edit: Edit<P>) {
        let (before, was_saved) = (self.game.clone(), self.is_saved);
        let typing_at = matches!(edit, Edit::Comment(_)).then(|| self.record().shown_node());
        let (is_own, is_undo) = (
            !matches!(edit, Edit::Stored(_) | Edit::Described(_)),
            matches!(edit, Edit::Table(Input::Undo | Input::Redo)),
        );
        self.act(edit);
        if is_own && self.is_saved && before.id == self.game.id && !before.may_become(&self.game) {
            self.detach(Origin::CopyOf(before.id));
        }
        let has_changed = before.record.tree() != self.record().tree();
        let is_redescribed = before.header != self.game.header || !before.record.is_same_game(self.record());
        if !is_own && (has_changed || is_redescribed) {
            // Going back past another tab's change, or past new details, would wipe it.
            (self.undo, self.typing_at) = (Undo::default(), None);
        } else if has_changed {
            let was_typing = std::mem::replace(&mut self.typing_at, typing_at) == typing_at && typing_at.is_some();
            if !is_undo && !was_typing {
                self.undo.record(Version((before, was_saved).into()));
            }
        }
    }

    /// Goes back or forward to another version. What it has gained besides moves and notes stays.
    fn travel(&mut self, way: Way<Version<P>>) {
        let Some(Version(version)) = way(&mut self.undo, Version((self.table.game.clone(), self.is_saved).into()))
        else {
            return;
        };
        let ((mut game, is_saved), now) = (Rc::unwrap_or_clone(version), &self.table.game);
        if game.id != now.id {
            self.is_saved = is_saved;
        } else if game.record.is_same_game(&now.record) || game.review.is_none() {
            (game.review, game.mine) = (now.review.clone(), now.mine);
        }
        self.table.game = game;
        self.table.tell(Event::Jumped);
        self.comments_adopted += 1;
    }

    fn act(&mut self, edit: Edit<P>) {
        let table = &mut self.table;
        match edit {
            Edit::Table(Input::Choose(mv)) => self.explore(&[mv]),
            Edit::Table(Input::Undo) => self.travel(Undo::undo),
            Edit::Table(Input::Redo) => self.travel(Undo::redo),
            Edit::Table(input) => table.apply(input),
            Edit::Instead(moves) => {
                table.apply(Input::Step(-1));
                let first = table.game.record.cursor() + 1;
                self.explore(&moves);
                self.table.game.record.look_at(first);
            }
            Edit::Promote => table.game.record.promote(),
            Edit::Delete => {
                table.game.record.delete();
                table.tell(Event::Jumped);
            }
            Edit::Comment(text) => {
                table.game.record.note_mut().set_comment(&text);
                self.is_saved = true;
            }
            Edit::Mark(square, mark) => {
                table.game.record.note_mut().marks.set(square, mark);
                self.is_saved = true;
            }
            Edit::Save => self.is_saved = true,
            Edit::SetMine(side) => (table.game.mine, self.is_saved) = (side, true),
            Edit::Described(details) => {
                details.apply(&mut table.game);
                self.is_saved = true;
            }
            Edit::Stored(Change::Replaced(theirs)) if !table.game.stems_from(&theirs) => {}
            Edit::Stored(Change::Replaced(theirs)) => {
                self.comments_adopted += u32::from(theirs.record.note() != table.game.record.note());
                if theirs.record.is_same_game(&table.game.record) {
                    table.game = *theirs
                } else {
                    table.follow(*theirs)
                }
            }
            Edit::Stored(Change::Deleted) => {
                self.fault = Some(text!("game-deleted"));
                self.detach(Origin::Here);
                self.undo = Undo::default();
            }
        }
    }

    fn explore(&mut self, moves: &[P::Move]) {
        if self.record().tree().walk().count() + moves.len() > MOST_MOVES + 1 {
            return self.table.tell(Event::Refused(text!("fault", kind = "too-many", number = 0, written = "")));
        }
        moves.iter().for_each(|&mv| self.table.apply(Input::Explore(mv)));
        self.fault = None;
    }

    /// Goes on in a study of its own, which lives in the address until it is worth saving.
    fn detach(&mut self, origin: Origin) {
        let game = &mut self.table.game;
        (game.mine, game.players, game.origin, game.id) = (game.my_side(), Players::Study, origin, self.next_id.take());
        self.is_saved = false;
    }
}

#[cfg(test)]
mod tests {
    use reversi_board::ringo::Ringo;
    use reversi_engine::{RuleSet, internal::notation::Written};

    use super::*;

    #[test]
    fn a_ringo_game_takes_a_variation_and_a_comment_and_is_copied_before_it_changes() {
        let record = Ringo::read_game("b6,h5/e1 A b6c6 e1e2", RuleSet::Ringo).unwrap();
        let game = Game { origin: Origin::Imported, ..Game::new(GameId(7), Players::Study, record) };
        let mut analysis = Analysis::of_saved(game, 1);
        analysis.apply(Edit::Instead(vec!["e1d1".parse().unwrap()]));
        analysis.apply(Edit::Comment("Sideways".into()));
        assert_eq!((analysis.game.id, analysis.record().main().transcript()), (GameId(7), "b6c6e1e2".into()));
        analysis.apply(Edit::Promote);
        assert_eq!(
            (analysis.game.origin, analysis.record().main().transcript(), analysis.record().note().comment()),
            (Origin::CopyOf(GameId(7)), "b6c6e1d1".into(), "Sideways")
        );
    }
}
