//! One queue for a player's opening lines, mistakes and missed puzzles. The serialised names are part of the stored format.

mod memory;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use memory::Memory;
use reversi_board::game::{Game, GameId};
use reversi_engine::{
    Color, Position, Square,
    internal::{
        coach::IDEAS,
        notation::write_link,
        record::Record,
        review::{Grade, Moment},
        rules::Rules,
    },
};
use serde::{Deserialize, Serialize};

use crate::model::{
    faults,
    progress::Progress,
    puzzles::{Collection, Puzzle},
    repertoire::{Lines, identity},
};

/// At half a minute each.
pub const CARDS_A_DAY: usize = 10;
/// So many of them may be lines, mistakes and missed puzzles that have not been asked before.
const MOST_NEW: usize = 6;
/// Past so many mistakes and puzzles, the best known are let go.
const MOST_KEPT: usize = 600;
const MISTAKES_A_GAME: usize = 3;

pub type CardId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Line,
    Mistake,
    Puzzle,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub kind: Kind,
    /// The parameters of a link to its position.
    link: String,
    /// For a mistake, the move that was played and the best.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    moves: String,
    /// What the mistake went against.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub idea: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    memory: Option<Memory>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    dropped: bool,
}

impl Card {
    fn new(kind: Kind, link: String, position: &Position) -> (CardId, Self) {
        let id = GameId::of(&format!("{} {}", kind as u8, identity(position))).0 >> 32;
        (id as u32, Self { kind, link, moves: String::new(), idea: String::new(), memory: None, dropped: false })
    }

    pub fn of_line(path: &[Square], position: &Position) -> (CardId, Self) {
        Self::new(Kind::Line, format!("moves={}", Position::join(path.to_vec())), position)
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> (CardId, Self) {
        Self::new(Kind::Puzzle, write_link(&puzzle.start()), &puzzle.position)
    }

    /// A side's key moments that are mistakes or worse, if the game has been reviewed.
    pub fn of_mistakes(game: &Game, side: Color) -> Vec<(CardId, Self)> {
        let (main, review) = (game.record.main(), game.review.as_ref().filter(|review| review.is_complete()));
        let card = |Moment { number, judged, .. }| {
            // It begins one move earlier, so that the last move is shown.
            let mut record = Record::new(*main.position_at(number.saturating_sub(2)));
            main.steps()
                .take(number - 1)
                .skip(number.saturating_sub(2))
                .try_for_each(|step| record.play(step.mv))
                .ok()?;
            let (id, card) = Self::new(Kind::Mistake, write_link(&record), record.latest());
            let idea = judged.idea.and_then(|idea| IDEAS.get(usize::from(idea))).copied().unwrap_or_default();
            Some((
                id,
                Self {
                    moves: Position::join([main.steps().nth(number - 1)?.mv, judged.best]),
                    idea: idea.into(),
                    ..card
                },
            ))
        };
        let moments = review.map(|review| review.key_moments(&main, Some(side), MISTAKES_A_GAME)).unwrap_or_default();
        moments.into_iter().filter(|moment| moment.grade >= Grade::Mistake).filter_map(card).collect()
    }

    /// The game up to its position.
    pub fn record(&self) -> Record<Position> {
        faults::open_record(&self.link).0
    }

    /// The move that was played and the best.
    pub fn mistake(&self) -> Option<[Square; 2]> {
        Position::split(&self.moves)?.try_into().ok()
    }

    /// Whether it has been asked before.
    pub fn is_known(&self) -> bool {
        self.memory.is_some()
    }

    /// In how many days it comes back, from its last answer.
    pub fn interval(&self) -> Option<u32> {
        Some(self.memory.filter(|_| !self.dropped)?.interval)
    }
}

/// What cards are made from.
pub struct Sources<'a> {
    /// Black's and White's.
    pub lines: &'a [Lines; 2],
    /// The latest first.
    pub mistakes: &'a [(CardId, Card)],
    pub progress: &'a Progress,
    pub puzzles: &'a Collection,
}

/// A card of a day's practice, and whether it was got at the first try.
pub type Turn = (CardId, Option<bool>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Deck {
    cards: BTreeMap<CardId, Card>,
    /// The day that `turns` is for.
    day: u32,
    turns: Vec<Turn>,
}

impl Deck {
    pub fn card(&self, id: CardId) -> Option<&Card> {
        self.cards.get(&id)
    }

    /// Tomorrow's count as today's for a player who has travelled west.
    pub fn turns(&self, today: u32) -> &[Turn] {
        if (today..=today.saturating_add(1)).contains(&self.day) { &self.turns } else { &[] }
    }

    /// Once it has, the day's cards stay as they are.
    pub fn has_begun(&self, today: u32) -> bool {
        self.turns(today).iter().any(|(_, outcome)| outcome.is_some())
    }

    /// The least known first, so that what was missed never waits behind a backlog.
    pub fn due(&self, day: u32) -> Vec<CardId> {
        let live = self.cards.iter().filter(|(_, card)| !card.dropped);
        let mut due: Vec<_> =
            live.filter_map(|(&id, card)| Some((id, card.memory.filter(|memory| memory.is_due(day))?))).collect();
        due.sort_by_key(|(_, memory)| (memory.interval, std::cmp::Reverse(memory.last)));
        due.into_iter().take(CARDS_A_DAY).map(|(id, _)| id).collect()
    }

    /// Chooses the day's cards: what is due, then what is new, then puzzles.
    pub fn plan(&mut self, today: u32, sources: &Sources) {
        if self.has_begun(today) {
            return;
        }
        let questions = |side: Color| sources.lines[side as usize].questions(side);
        let mut lines: Vec<_> = [Color::Black, Color::White].into_iter().flat_map(questions).collect();
        lines.sort_by_key(|(path, _)| path.len());
        let lines: Vec<_> = lines.iter().map(|(path, position)| Card::of_line(path, position)).collect();
        self.forget(&lines);

        let missed = sources.progress.missed.iter().rev().filter_map(|&(id, _)| sources.puzzles.with_id(id));
        let kinds = [sources.mistakes.to_vec(), lines, missed.map(Card::of_puzzle).collect()];
        let unknown =
            |cards: Vec<(CardId, Card)>| cards.into_iter().filter(|(id, _)| !self.cards.contains_key(id)).enumerate();
        let mut new: Vec<_> = kinds.into_iter().flat_map(unknown).collect();
        // Each kind in turn.
        new.sort_by_key(|&(place, _)| place);
        let fresh =
            sources.puzzles.for_practice(sources.progress, &self.ideas(), today).into_iter().map(Card::of_puzzle);

        let mut chosen = self.due(today);
        for (id, card) in new.into_iter().take(MOST_NEW).map(|(_, card)| card).chain(fresh) {
            if chosen.len() < CARDS_A_DAY && !self.cards.contains_key(&id) {
                chosen.push(id);
                self.cards.insert(id, card);
            }
        }
        (self.day, self.turns) = (today, chosen.into_iter().map(|id| (id, None)).collect());
    }

    /// Lets go of the cards that were never answered, of lines that have left the repertoire, and of any surplus.
    fn forget(&mut self, lines: &[(CardId, Card)]) {
        let lines: std::collections::BTreeSet<_> = lines.iter().map(|&(id, _)| id).collect();
        self.cards
            .retain(|id, card| (card.is_known() || card.dropped) && (card.kind != Kind::Line || lines.contains(id)));
        let others = self.cards.iter().filter(|(_, card)| card.kind != Kind::Line);
        let mut others: Vec<_> = others.map(|(&id, card)| (card.interval(), id)).collect();
        others.sort_unstable();
        others.iter().skip(MOST_KEPT).for_each(|(_, id)| drop(self.cards.remove(id)));
    }

    /// What each mistake went against.
    fn ideas(&self) -> Vec<&str> {
        self.cards.values().map(|card| card.idea.as_str()).filter(|idea| !idea.is_empty()).collect()
    }

    /// Only a card's first outcome of the day counts, and this gives whether it was that. A new puzzle that is solved at
    /// once does not come back.
    pub fn answer(&mut self, id: CardId, is_right: bool, today: u32) -> bool {
        let turn = self.turns.iter_mut().find(|turn| **turn == (id, None));
        let Some(((_, outcome), card)) = turn.zip(self.cards.get_mut(&id)) else { return false };
        *outcome = Some(is_right);
        if !is_right || card.is_known() || card.kind != Kind::Puzzle {
            card.memory = Some(Memory::after(card.memory, is_right, today));
        }
        true
    }

    /// A line that was missed in a drill comes back tomorrow.
    pub fn miss(&mut self, (id, card): (CardId, Card), today: u32) {
        let card = self.cards.entry(id).or_insert(card);
        if card.memory.is_none_or(|memory| (memory.last, memory.interval) != (today, 1)) {
            card.memory = Some(Memory::after(card.memory, false, today));
        }
    }

    pub fn drop_card(&mut self, id: CardId) {
        self.cards.get_mut(&id).into_iter().for_each(|card| card.dropped = true);
        self.turns.retain(|&(own, _)| own != id);
    }

    /// Of two answers to a card, the later stands. The day's practice that has gone further does too.
    pub fn merge(&mut self, other: Self) {
        let reach =
            |deck: &Self| (deck.has_begun(deck.day), deck.day, deck.turns.iter().filter_map(|turn| turn.1).count());
        if reach(&other) > reach(self) {
            (self.day, self.turns) = (other.day, other.turns);
        }
        for (id, theirs) in other.cards {
            let own = self.cards.entry(id).or_insert(theirs.clone());
            let latest = [theirs.memory, own.memory].into_iter().flatten().max_by_key(|memory| memory.last);
            (own.memory, own.dropped) = (latest, own.dropped || theirs.dropped);
        }
    }
}
