//! Games between named people. Their screen and the network both work on what is stored, and keep no copy.

use reversi_board::{
    by_rules,
    game::{Game, GameId},
    playable::Playable,
};
use reversi_engine::{Color, internal::record::Tag};

use super::{Store, game_key};
use crate::model::{
    meeting::{Act, Duel, SIDES, Via},
    saved::Saved,
};

impl Store {
    pub fn duel(&self, id: GameId) -> Option<Duel> {
        self.hold(&game_key(id));
        by_rules!(self.rules(id)?, P => self.duel_on::<P>(id))
    }

    fn duel_on<P: Playable>(&self, id: GameId) -> Option<Duel> {
        let Saved { game, facts, .. } = self.saved::<P>(id)?;
        let names = SIDES.map(|side| game.header.get(Tag::of(side)).into());
        let mut duel = Duel::new(id, game.record.start().rule_set(), names, facts.meeting?);
        duel.mine = game.mine;
        duel.with_moves(&game.record.main().transcript())
    }

    /// Whether anything at all is stored under an id.
    pub fn is_taken(&self, id: GameId) -> bool {
        self.get(&game_key(id)).is_some()
    }

    /// Writes over an earlier state of the same game, and never over another game or a result.
    pub fn save_duel(&self, duel: &Duel, now: u64) {
        by_rules!(duel.rules, P => self.save_duel_on::<P>(duel, now, false));
    }

    /// The same, but also over a result that the opponent has shown not to be the one that both have come to.
    pub fn correct_duel(&self, duel: &Duel, now: u64) {
        by_rules!(duel.rules, P => self.save_duel_on::<P>(duel, now, true));
    }

    /// A game by link stays with the player of the game that it follows, whoever is playing in this tab.
    fn new_duel<P: Playable>(&self, game: Game<P>, via: Via, now: u64) -> Saved<P> {
        let before = self.summary(Duel::id_before(game.id)).map(|before| before.facts);
        let mut saved = self.newly_saved(game, now);
        if let Some(before) = before.filter(|before| via == Via::Link && before.meeting.is_some()) {
            saved.facts.owner = before.owner;
        }
        saved
    }

    fn save_duel_on<P: Playable>(&self, duel: &Duel, now: u64, corrects: bool) -> Option<()> {
        let game = duel.game::<P>()?;
        let mut saved = match self.load_game::<P>(duel.id) {
            None => self.new_duel(game.clone(), duel.meeting.via, now),
            Some(stored) => stored.ok().filter(|stored| stored.facts.meeting.is_some())?,
        };
        // While the moves and the result stay, so do the notes and the review.
        let is_final = saved.is_final() && !corrects;
        if !saved.game.record.is_same_game(&game.record) {
            if is_final {
                return Some(());
            }
            (saved.game, saved.updated) = (game.clone(), now);
        }
        for tag in SIDES.map(Tag::of) {
            if !is_final || saved.game.header.get(tag).is_empty() {
                saved.game.header.set(tag, game.header.get(tag));
            }
        }
        if !is_final {
            saved.game.mine = game.mine.or(saved.game.mine);
        }
        if duel.meeting.is_called_off() && saved.facts.meeting.is_some_and(|before| !before.is_called_off()) {
            saved.updated = now;
        }
        saved.facts.meeting = Some(duel.meeting);
        saved.facts.owner = saved.facts.owner.filter(|_| duel.meeting.seats == [None; 2]);
        self.put_game(&saved);
        Some(())
    }

    /// Notes that the link of a game by link has been copied or shared.
    pub fn note_sent(&self, id: GameId) {
        self.change_facts(id, &|facts| facts.meeting.iter_mut().for_each(|meeting| meeting.unsent = false));
    }

    /// Has a side do something in the game as it is stored now, if it may.
    pub fn act(&self, id: GameId, side: Color, act: &Act, now: u64) {
        self.duel(id).and_then(|duel| duel.after(side, act)).inspect(|next| self.save_duel(next, now));
    }
}
