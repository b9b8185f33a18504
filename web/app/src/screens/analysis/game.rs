//! A game of any kind on the analysis board: its variations and comments, and where it lives. No browser is needed here.

use std::ops::Deref;

use reversi_board::{
    game::{Game, GameId, Origin, Players},
    playable::Playable,
    table::{Event, Input, Table},
    text,
    words::Text,
};
use reversi_engine::{
    Color, Position,
    internal::record::{Header, MOST_MOVES, Record},
};

use crate::storage::Change;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis<P: Playable = Position> {
    pub(super) table: Table<P>,
    /// Until it is saved, the game lives in the address.
    pub is_saved: bool,
    /// What is wrong with the link that it came from, or has become of the saved game.
    pub fault: Option<Text>,
    /// Counts the changes of the comment shown that were made in another tab.
    pub comments_adopted: u32,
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
    /// A move that is chosen becomes a variation.
    Table(Input<P>),
    /// Add these moves as a variation in place of the one shown, and show the first.
    Instead(Vec<P::Move>),
    Promote,
    Delete,
    Comment(String),
    Save,
    SetMine(Option<Color>),
    Stored(Change<P>),
}

impl<P: Playable> Analysis<P> {
    pub fn of_link(header: Header, record: Record<P>, fault: Option<Text>, entropy: u64) -> Self {
        let mut next_id = GameId(entropy);
        let table = Table::new(Game { header, ..Game::new(next_id.take(), Players::Study, record) });
        Self { table, is_saved: false, fault, comments_adopted: 0, next_id }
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
        let before = (!matches!(edit, Edit::Stored(_))).then(|| self.game.clone());
        self.act(edit);
        if let Some(before) = before.filter(|before| self.is_saved && !before.may_become(&self.game)) {
            self.detach(Origin::CopyOf(before.id));
        }
    }

    fn act(&mut self, edit: Edit<P>) {
        let table = &mut self.table;
        match edit {
            Edit::Table(Input::Choose(mv)) => self.explore(&[mv]),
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
            Edit::Save => self.is_saved = true,
            Edit::SetMine(side) => (table.game.mine, self.is_saved) = (side, true),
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
