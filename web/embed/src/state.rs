//! The four modes, on top of a table. No browser is needed here.

use reversi_board::{
    board::Scene,
    game::{Game, GameId, Players},
    hints::{Hints, Switches},
    playable::Playable,
    status::Spoken,
    table::{
        Event, Input, Table,
        commentary::{self, Status},
    },
    text,
    words::Text,
};
use reversi_engine::{
    Color,
    internal::{
        notation::write_link,
        record::{Ending, NodeId, Record},
    },
};

use crate::attributes::{Look, Mode, Setup};

#[derive(Clone, Debug)]
pub enum Action<P: Playable> {
    Table(Input<P>),
    /// Back to the game as it was given.
    Reset,
    /// A puzzle's opponent makes its move.
    Reply,
}

/// What the page is told of.
#[derive(Clone, Debug, PartialEq)]
pub enum News<M> {
    /// The move of this number was made.
    Moved {
        number: usize,
        by_computer: bool,
    },
    GameOver,
    Solved,
    Mistake(M),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Widget<P: Playable> {
    setup: Setup<P>,
    pub look: Look,
    pub table: Table<P>,
    /// The puzzle's position in which the next move was asked for.
    revealed: Option<P>,
}

fn game<P: Playable>(setup: &Setup<P>, look: &Look, seed: u64) -> Game<P> {
    // Outside `view`, what the author wrote after the move to show is not there to be redone.
    let mut record =
        if setup.mode == Mode::View { setup.record.clone() } else { setup.record.plain(setup.record.cursor()) };
    let human = setup.side.or(record.shown().turn()).unwrap_or(Color::Black);
    let players =
        if setup.mode == Mode::Computer { Players::Computer { human, level: look.level } } else { Players::Friends };
    let header = if setup.mode == Mode::View { setup.header.clone() } else { Default::default() };
    // Undo stops where the author's moves end.
    record.deal(record.cursor());
    Game { header, ..Game::new(GameId(seed), players, record) }
}

impl<P: Playable> Widget<P> {
    pub fn new(setup: Setup<P>, look: Look, seed: u64) -> Self {
        Self { table: Table::new(game(&setup, &look, seed)), setup, look, revealed: None }
    }

    pub fn configure(&mut self, setup: Setup<P>, look: Look) {
        self.table.game.set_level(look.level);
        self.look = look;
        if self.setup != setup {
            self.setup = setup;
            self.restart();
        }
    }

    fn restart(&mut self) {
        self.table.replace(game(&self.setup, &self.look, self.table.game.id.0.wrapping_add(1)));
        self.revealed = None;
    }

    pub fn mode(&self) -> Mode {
        self.setup.mode
    }

    pub fn record(&self) -> &Record<P> {
        &self.table.game.record
    }

    /// Nodes are numbered as they are added, so the visitor's come after the author's.
    fn is_given(&self, node: NodeId) -> bool {
        node <= self.setup.record.tree().size()
    }

    /// Whether the author's variations and comments are on show.
    pub fn is_study(&self) -> bool {
        self.mode() == Mode::View && self.setup.record.tree().is_annotated()
    }

    /// The fragment that opens the board's game in the app. A study opens whole, as its author gave it.
    pub fn link(&self) -> String {
        match &self.setup.study {
            Some(study) if self.mode() == Mode::View => {
                format!("{}&study={study}", write_link(&self.setup.record.main()))
            }
            _ => {
                let mut record = self.record().clone();
                record.deal(0);
                write_link(&record)
            }
        }
    }

    /// Whether the moves on the board are no longer the ones given.
    pub fn has_strayed(&self) -> bool {
        match self.mode() {
            Mode::View => !self.is_given(self.record().node(self.record().played())),
            _ => {
                self.record().played() != self.setup.record.cursor()
                    || self.record().latest() != self.setup.record.shown()
            }
        }
    }

    /// What is left of each of a puzzle's lines that has been followed so far.
    fn open_lines(&self) -> impl Iterator<Item = &[P::Move]> {
        let played: Vec<P::Move> = self.record().steps().skip(self.setup.record.cursor()).map(|step| step.mv).collect();
        self.setup.solutions.iter().filter_map(move |line| line.strip_prefix(&played[..]))
    }

    fn is_solved(&self) -> bool {
        self.open_lines().any(<[P::Move]>::is_empty)
    }

    /// A puzzle's next move, and whether it is the solver's.
    fn next_move(&self) -> Option<(P::Move, bool)> {
        let mv = *self.open_lines().next().filter(|_| !self.is_solved())?.first()?;
        Some((mv, self.record().latest().turn() == self.setup.record.shown().turn()))
    }

    pub fn awaits_reply(&self) -> bool {
        matches!(self.next_move(), Some((_, false)))
    }

    pub fn may_ask_best(&self) -> bool {
        if self.mode() == Mode::Puzzle { matches!(self.next_move(), Some((_, true))) } else { self.switches().best }
    }

    /// A puzzle's hints never come from the engine.
    pub fn switches(&self) -> Switches {
        match self.mode() {
            Mode::Puzzle if self.may_ask_best() => Switches { best: false, values: false, ..self.look.hints },
            Mode::Puzzle => Switches::default(),
            _ => self.table.advised().map_or_else(Switches::default, |_| self.look.hints),
        }
    }

    fn revealed_move(&self) -> Option<P::Move> {
        Some(self.next_move().filter(|_| self.revealed == Some(*self.record().shown()))?.0)
    }

    pub fn hints(&self) -> Hints<'_, P::Move> {
        let hints = self.table.hints(self.switches());
        Hints { best: self.revealed_move().or(hints.best), ..hints }
    }

    /// Adds the author's marks.
    pub fn decorate(&self, scene: &mut Scene) {
        scene.marks.clone_from(&self.record().note().marks);
        if self.record().shown() == self.setup.record.shown() {
            scene.marks.extend(self.look.marks.iter().map(|(mv, mark)| (mv, mark.clone())));
        }
    }

    pub fn status(&self) -> Status {
        let usual = commentary::status(&self.table, self.switches());
        match self.mode() {
            Mode::Puzzle if self.is_solved() => Status::Over(text!("puzzle-solved"), text!("puzzle-praise")),
            Mode::Puzzle if matches!(self.table.event, Event::Refused(_)) => usual,
            Mode::Puzzle => Status::Plain(self.puzzle_prompt()),
            Mode::View
                if self.has_strayed()
                    && matches!(usual, Status::Plain(_))
                    && !self.table.wants_best(self.switches()) =>
            {
                Status::Plain(text!("status-trying"))
            }
            _ => usual,
        }
    }

    fn puzzle_prompt(&self) -> Text {
        match (self.revealed_move(), self.setup.record.shown().turn()) {
            (Some(mv), _) => text!("hint-best", square = mv.to_string()),
            (None, Some(side)) if !self.has_strayed() => text!("puzzle-task", side = P::side_name(side)),
            _ => text!("puzzle-right"),
        }
    }

    pub fn spoken(&self) -> Spoken {
        let mut spoken = Spoken::of(&self.table, self.switches());
        if self.mode() == Mode::Puzzle && !matches!(self.table.event, Event::Refused(_)) {
            spoken.sentences.push(if self.is_solved() { text!("puzzle-solved") } else { self.puzzle_prompt() });
        }
        spoken
    }

    pub fn apply(&mut self, action: Action<P>) -> Vec<News<P::Move>> {
        let played = self.record().played();
        let (moved, by_computer) = match action {
            Action::Table(Input::Choose(mv)) => {
                if self.choose(mv).is_err() {
                    return vec![News::Mistake(mv)];
                }
                ((self.table.event == Event::Moved).then_some(self.record().cursor()), false)
            }
            action => {
                let may_move = matches!(action, Action::Reply | Action::Table(Input::Answered(..)));
                self.act(action);
                (Some(self.record().played()).filter(|&now| may_move && now > played), true)
            }
        };
        let Some(number) = moved else { return Vec::new() };
        let ended = number == self.record().played() && self.record().ending() == Some(Ending::PlayedOut);
        let news = [
            Some(News::Moved { number, by_computer }),
            ended.then_some(News::GameOver),
            self.is_solved().then_some(News::Solved),
        ];
        news.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action<P>) {
        match (action, self.mode()) {
            (Action::Reset, Mode::View) => {
                let last_given = self.record().steps().map(|step| step.node).filter(|&node| self.is_given(node)).last();
                let target = self.has_strayed().then(|| last_given.unwrap_or_default());
                self.restart();
                target.into_iter().for_each(|node| self.table.game.record.visit(node));
            }
            (Action::Reset, _) => self.restart(),
            (Action::Reply, _) => self
                .next_move()
                .into_iter()
                .filter(|&(_, own)| !own)
                .for_each(|(mv, _)| self.table.apply(Input::Choose(mv))),
            (Action::Table(Input::AskBest), Mode::Puzzle) => {
                self.revealed = Some(*self.record().shown());
                self.table.tell(Event::Quiet);
            }
            (Action::Table(_), Mode::Puzzle) => {}
            (Action::Table(Input::Undo), Mode::View) => self.table.apply(Input::Step(-1)),
            (Action::Table(input), _) => self.table.apply(input),
        }
    }

    /// The error is a legal move that does not solve the puzzle.
    fn choose(&mut self, mv: P::Move) -> Result<(), P::Move> {
        let record = self.record();
        let is_right = self.open_lines().any(|line| line.first() == Some(&mv));
        match self.mode() {
            Mode::View => self.table.apply(Input::Explore(mv)),
            Mode::Puzzle if self.is_solved() => self.table.tell(Event::Refused(text!("puzzle-solved"))),
            Mode::Puzzle if self.awaits_reply() => self.table.tell(Event::Refused(text!("illegal-not-your-turn"))),
            Mode::Puzzle if !is_right && record.latest().moves().contains(&mv) => {
                self.table.tell(Event::Refused(text!("puzzle-wrong", square = mv.to_string())));
                return Err(mv);
            }
            _ => self.table.apply(Input::Choose(mv)),
        }
        Ok(())
    }
}
