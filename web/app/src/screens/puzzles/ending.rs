//! An ending being played out, against the best defence. No browser is needed here.

use reversi_board::{
    board::Scene,
    engine::{Answer, Found, Job, Valued},
    game::{Game, GameId, Players},
    hints::Switches,
    table::{Event, Input, Table},
    text,
    words::Text,
};
use reversi_engine::{
    Color, Level, Position, RuleSet, Square,
    internal::record::{Mark, Record},
};
use reversi_words::reasons;

use crate::{
    model::puzzles::{MOST_EMPTIES, Puzzle},
    widgets::coaching,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub puzzle: Puzzle,
    pub table: Table,
    /// The exact value of every move, and the position that they are for.
    solved: Option<(Position, Found)>,
    /// What was asked for before the values came.
    waiting: Option<Action>,
    /// The moves tried in this position that do not win.
    refuted: Vec<Square>,
    remark: Vec<Text>,
    /// Whether there has been a wrong move or any help.
    pub is_spoilt: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Choose(Square),
    Hint,
    Reveal,
    Answered(Job, Answer),
    RetryEngine,
}

impl Ending {
    pub fn new(puzzle: Puzzle) -> Self {
        let players =
            Players::Computer { human: puzzle.position.turn().unwrap_or(Color::Black), level: Level::STRONGEST };
        let table = Table::new(Game::new(GameId(0), players, Record::new(puzzle.position)));
        Self { puzzle, table, solved: None, waiting: None, refuted: Vec::new(), remark: Vec::new(), is_spoilt: false }
    }

    fn position(&self) -> Position {
        *self.table.game.record.latest()
    }

    fn found(&self) -> Option<&Found> {
        self.solved.as_ref().filter(|(position, _)| *position == self.position()).map(|(_, found)| found)
    }

    /// Whether a move of the solver's wins. The boxed rules give a tie to White.
    fn wins(&self, valued: &Valued) -> bool {
        let start = self.puzzle.position;
        valued.discs > 0 || (valued.discs == 0 && start.rules() == RuleSet::Boxed && start.turn() == Some(Color::White))
    }

    /// How many first moves win, or 0 while that is not known. The collection's puzzles have one.
    fn winning_moves(&self) -> usize {
        let counted = self.found().map(|found| found.moves.iter().filter(|valued| self.wins(valued)).count());
        counted.unwrap_or(self.puzzle.rating.is_some().into())
    }

    pub fn is_own_turn(&self) -> bool {
        self.table.advised().is_some()
    }

    /// Whether the position, which then came from a link, has no win to find, or is too early to solve.
    pub fn is_unsound(&self) -> bool {
        let start = self.puzzle.position;
        let cannot_win = self.position() == start && self.found().is_some_and(|found| !self.wins(&found.moves[0]));
        start.turn().is_none() || start.empty_squares().len() > MOST_EMPTIES || cannot_win
    }

    pub fn is_won(&self) -> bool {
        self.position().turn().is_none() && !self.is_unsound()
    }

    /// Whether the puzzle counts as solved, as soon as that is settled.
    pub fn outcome(&self) -> Option<bool> {
        (self.is_spoilt || self.is_won()).then_some(!self.is_spoilt)
    }

    pub fn job(&self) -> Option<Job> {
        let wanted = self.position().turn().is_some() && self.found().is_none() && !self.is_unsound();
        (wanted && !self.table.engine_failed).then(|| Job::Solve { position: self.position() })
    }

    pub fn sentences(&self) -> Vec<Text> {
        let side = self.table.game.players.you().unwrap_or(Color::Black);
        let pass = reversi_board::narration::passer(&self.table.game.record).map(|side| {
            match self.position().discs_left(side) {
                Some(0) => text!("pass-no-discs", side = side),
                _ => text!("pass", side = side),
            }
        });
        match &self.table.event {
            _ if self.is_unsound() => vec![text!("puzzle-unsound")],
            _ if self.table.engine_failed => vec![text!("engine-failed")],
            _ if self.is_won() => {
                let [own, other] = [side, !side].map(|side| self.position().discs(side).len());
                // Only the collection's puzzles come back.
                let again = (self.is_spoilt && self.puzzle.rating.is_some()).then(|| text!("puzzle-again"));
                let won = text!("puzzle-won", helped = u32::from(self.is_spoilt), own = own, other = other);
                [won].into_iter().chain((own == other).then(|| text!("puzzle-boxed-tie"))).chain(again).collect()
            }
            Event::Refused(why) => vec![why.clone()],
            _ if !self.remark.is_empty() => self.remark.clone(),
            _ if self.table.game.record.played() == 0 => {
                vec![text!("puzzle-win", side = side, count = self.winning_moves())]
            }
            _ => pass.into_iter().chain([text!("puzzle-go-on")]).collect(),
        }
    }

    pub fn has_just_missed(&self) -> bool {
        !self.refuted.is_empty()
    }

    pub fn scene(&self) -> Scene {
        let is_asking = self.is_own_turn() && !self.is_unsound();
        let mut scene = self.table.scene(Switches { legal: is_asking, flips: is_asking, ..Switches::default() });
        scene.marks.extend(self.refuted.iter().map(|&square| (square, Mark::Cross)));
        scene
    }

    pub fn apply(&mut self, action: Action) {
        let Some(found) =
            self.found().cloned().filter(|_| matches!(action, Action::Choose(_) | Action::Hint | Action::Reveal))
        else {
            return self.apply_without_values(action);
        };
        match action {
            _ if self.is_unsound() => {}
            Action::Choose(square) => self.choose(square, &found),
            Action::Hint => {
                (self.remark, self.is_spoilt) = (vec![coaching::idea(&self.position(), &found)], true);
                self.table.tell(Event::Quiet);
            }
            _ => {
                self.choose(found.moves[0].mv, &found);
                self.is_spoilt = true;
            }
        }
    }

    fn apply_without_values(&mut self, action: Action) {
        match action {
            Action::RetryEngine => self.table.apply(Input::RetryEngine),
            Action::Answered(job, _) if self.job() != Some(job) => {}
            Action::Answered(_, Answer::Failed) => self.table.engine_failed = true,
            Action::Answered(_, Answer::Moves(found)) if self.is_own_turn() => {
                self.solved = Some((self.position(), found));
                self.waiting.take().into_iter().for_each(|action| self.apply(action));
            }
            // The table takes the best move as the answer to its own question.
            Action::Answered(_, answer @ Answer::Moves(_)) => {
                self.table
                    .game_job()
                    .into_iter()
                    .for_each(|job| self.table.apply(Input::Answered(job, answer.clone())));
            }
            Action::Answered(..) => {}
            asked => self.waiting = Some(asked).filter(|_| self.is_own_turn()),
        }
    }

    /// Any move that keeps the win is right.
    fn choose(&mut self, square: Square, found: &Found) {
        match found.moves.iter().position(|valued| valued.mv == square && !self.wins(valued)) {
            Some(index) => {
                let verdict = text!("puzzle-loses", square = square, count = -found.moves[index].discs);
                let is_lost_tie = found.moves[index].discs == 0 && self.position().rules() == RuleSet::Boxed;
                let verdict = if is_lost_tie { text!("puzzle-loses-tie", square = square) } else { verdict };
                let why = reasons::without_spoiler(&self.position(), &found.lines[index], &found.lines[0]);
                (self.remark, self.is_spoilt) = ([verdict].into_iter().chain(why).collect(), true);
                self.refuted.push(square);
                self.table.tell(Event::Quiet);
            }
            None => {
                self.table.apply(Input::Choose(square));
                if self.table.event == Event::Moved {
                    (self.remark, self.refuted) = (Vec::new(), Vec::new());
                }
            }
        }
    }
}
