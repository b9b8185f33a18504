//! The modes, on top of a table. No browser is needed here.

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
    /// A move that the page makes.
    Play(P::Move),
    /// The visitor's way back to where they began.
    Restart,
    /// Back to the game that the attributes give.
    Reset,
    /// On to these moves, with so many shown, and without a word to the page.
    Resume(Vec<P::Move>, usize),
    /// A puzzle's opponent makes its move.
    Reply,
}

/// What the page is told of.
#[derive(Clone, Debug, PartialEq)]
pub enum News<M> {
    /// The position shown or the moves are no longer the same.
    Changed,
    /// The move of this number was made.
    Moved(usize),
    GameOver,
    Solved,
    Mistake(M),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Widget<P: Playable> {
    setup: Setup<P>,
    pub look: Look,
    pub table: Table<P>,
    /// What the game began from. A page that only repeats the board's moves in an attribute leaves this as it is.
    begun: Setup<P>,
    /// The game that "Start again" took away, and the number of that event.
    wiped: Option<(Game<P>, u32)>,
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
    let mine = (setup.mode == Mode::Remote).then_some(setup.side.unwrap_or(Color::Black));
    Game { header, mine, ..Game::new(GameId(seed), players, record) }
}

impl<P: Playable> Widget<P> {
    pub fn new(setup: Setup<P>, look: Look, seed: u64) -> Self {
        Self {
            table: Table::new(game(&setup, &look, seed)),
            begun: setup.clone(),
            setup,
            look,
            wiped: None,
            revealed: None,
        }
    }

    /// Takes new attributes. A game that is the one on the board, or leads on from it, does not start again.
    pub fn configure(&mut self, setup: Setup<P>, look: Look) -> Vec<News<P::Move>> {
        self.table.game.set_level(look.level);
        self.look = look;
        let (before, table) = (std::mem::replace(&mut self.setup, setup), self.table.clone());
        if before == self.setup {
            return Vec::new();
        }
        let (mode, old, new) = (self.mode(), &table.game.record, game(&self.setup, &self.look, 0).record);
        let is_same_board = (before.mode, before.side, old.start()) == (mode, self.setup.side, new.start());
        let leads_on = is_same_board && mode != Mode::Puzzle && new.transcript().starts_with(&old.transcript());
        let is_longer = new.played() > old.played();
        if leads_on && !is_longer && mode != Mode::View {
            return Vec::new();
        }
        self.reset();
        if leads_on {
            // A visitor who is looking through the moves is left where they are.
            let is_looking = mode == Mode::View && before.at.is_some() || !table.is_at_latest();
            if is_looking && before.at == self.setup.at {
                self.table.game.record.look_at(old.cursor());
            }
            match self.record().cursor().checked_sub(old.cursor()) {
                Some(0) => (self.table.event, self.table.events) = (table.event.clone(), table.events),
                Some(moves) if moves == 1 || is_longer => self.table.event = Event::Moved,
                _ => {}
            }
        }
        let has_ended = leads_on && mode != Mode::View && self.record().ending().is_some();
        [self.change_since(old), has_ended.then_some(News::GameOver)].into_iter().flatten().collect()
    }

    fn reset(&mut self) {
        (self.begun, self.wiped) = (self.setup.clone(), None);
        self.restart();
    }

    fn restart(&mut self) {
        self.table.replace(game(&self.begun, &self.look, self.table.game.id.0.wrapping_add(1)));
        self.revealed = None;
    }

    fn change_since(&self, before: &Record<P>) -> Option<News<P::Move>> {
        let state = |record: &Record<P>| (*record.shown(), record.cursor(), record.transcript());
        (state(before) != state(self.record())).then_some(News::Changed)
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
        match &self.setup.link {
            Some(link) if self.mode() == Mode::View => link.clone(),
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
                self.record().played() != self.begun.record.cursor()
                    || self.record().latest() != self.begun.record.shown()
            }
        }
    }

    pub fn may_undo(&self) -> bool {
        self.table.game.undo_target().is_some() || self.wiped.is_some()
    }

    /// Whether the page is to make the next move.
    fn awaits_page(&self) -> bool {
        let turn = self.record().latest().turn();
        self.mode() == Mode::Remote && turn.is_some() && turn != self.table.game.mine
    }

    /// What to say right after "Start again".
    fn wiping(&self) -> Option<Text> {
        self.wiped.as_ref().filter(|(_, event)| *event == self.table.events).map(|_| text!("status-restarted"))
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
            Mode::Remote if self.awaits_page() || !self.table.is_at_latest() => Switches::default(),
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
        let is_usual = matches!(usual, Status::Plain(_)) && !self.table.wants_best(self.switches());
        if let Some(wiping) = self.wiping() {
            return Status::Notable(wiping);
        }
        match self.mode() {
            Mode::Puzzle if self.is_solved() => Status::Over(text!("puzzle-solved"), text!("puzzle-praise")),
            Mode::Puzzle if matches!(self.table.event, Event::Refused(_)) => usual,
            Mode::Puzzle => Status::Plain(self.puzzle_prompt()),
            Mode::View if is_usual && self.has_strayed() => Status::Plain(text!("status-trying")),
            Mode::Remote if is_usual && self.table.is_at_latest() => {
                Status::Plain(if self.awaits_page() { text!("status-remote") } else { text!("status-your-turn") })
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
        spoken.sentences.extend(self.wiping());
        spoken
    }

    /// What an action would lead to.
    pub fn trial(&self, action: &Action<P>) -> (Self, Vec<News<P::Move>>) {
        let mut trial = self.clone();
        let news = trial.apply(action.clone());
        (trial, news)
    }

    pub fn apply(&mut self, action: Action<P>) -> Vec<News<P::Move>> {
        let before = self.record().clone();
        let moved = match action {
            Action::Resume(moves, at) => {
                self.resume(moves, at);
                return Vec::new();
            }
            Action::Play(mv) if self.mode() == Mode::Remote => {
                let played = self.table.append(mv).map(|()| self.record().played());
                played.map_err(|why| self.table.tell(Event::Refused(P::tell_refusal(mv, why)))).ok()
            }
            Action::Table(Input::Choose(mv)) | Action::Play(mv) => {
                if self.choose(mv).is_err() {
                    return vec![News::Mistake(mv)];
                }
                (self.table.event == Event::Moved).then_some(self.record().cursor())
            }
            action => {
                let may_move = matches!(action, Action::Reply | Action::Table(Input::Answered(..)));
                self.act(action);
                Some(self.record().played()).filter(|&now| may_move && now > before.played())
            }
        };
        let has_ended = moved == Some(self.record().played()) && self.record().ending() == Some(Ending::PlayedOut);
        let news = [
            self.change_since(&before),
            moved.map(News::Moved),
            has_ended.then_some(News::GameOver),
            (moved.is_some() && self.is_solved()).then_some(News::Solved),
        ];
        news.into_iter().flatten().collect()
    }

    fn resume(&mut self, moves: Vec<P::Move>, at: usize) {
        let (is_view, record) = (self.mode() == Mode::View, &mut self.table.game.record);
        record.look_at(0);
        moves.into_iter().try_for_each(|mv| if is_view { record.explore(mv) } else { record.play(mv) }).ok();
        record.look_at(at);
    }

    fn act(&mut self, action: Action<P>) {
        match (action, self.mode()) {
            (Action::Reset | Action::Restart, Mode::View) => {
                let last_given = self.record().steps().map(|step| step.node).filter(|&node| self.is_given(node)).last();
                let target = self.has_strayed().then(|| last_given.unwrap_or_default());
                self.restart();
                target.into_iter().for_each(|node| self.table.game.record.visit(node));
            }
            (Action::Reset, _) | (Action::Restart, Mode::Puzzle) => self.reset(),
            (Action::Restart, _) => {
                let game = Some(self.table.game.clone()).filter(Game::has_begun);
                self.restart();
                self.wiped = game.map(|game| (game, self.table.events)).or(self.wiped.take());
            }
            (Action::Play(_) | Action::Resume(..), _) => {}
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
            (Action::Table(Input::Undo), _) if self.table.game.undo_target().is_none() => {
                if let Some((mut game, _)) = self.wiped.take() {
                    game.set_level(self.look.level);
                    self.table.replace(game);
                }
            }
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
            Mode::Remote if !self.table.is_at_latest() => self.table.tell(Event::Refused(text!("illegal-looking"))),
            Mode::Remote if self.awaits_page() => self.table.tell(Event::Refused(text!("status-remote"))),
            _ => self.table.apply(Input::Choose(mv)),
        }
        Ok(())
    }
}
