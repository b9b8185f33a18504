//! Retrying one's mistakes: each position again, until a good move is found. The game itself is left alone.

use reversi_board::{
    board::Scene,
    engine::{Answer, Compared, Job},
    game::{Game, Players},
    hints::Switches,
    table::{Event, Input, Table},
    text,
    words::Text,
};
use reversi_engine::{
    Position, Square,
    internal::{
        record::{Mark, Record},
        review::{Grade, Judgement, Review},
    },
};
use reversi_words::reasons;

#[derive(Clone, Debug, PartialEq)]
struct Mistake {
    number: usize,
    /// The game up to it.
    before: Record<Position>,
    played: Square,
    best: Square,
    /// The discs that the review found it to lose.
    lost: i32,
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Asking,
    /// The engine is judging this try.
    Checking(Square),
    /// The last try, which has been taken back.
    Missed(Compared),
    Solved(Square),
    Revealed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Retry {
    mistakes: Vec<Mistake>,
    index: usize,
    stage: Stage,
    effort: usize,
    pub table: Table,
}

impl Retry {
    /// The player's mistakes, blunders and any move that changed the result, or without these the inaccuracies.
    /// If no side is theirs, both sides'.
    pub fn new(game: &Game, review: &Review) -> Option<Self> {
        let main = game.record.main();
        let turning = review.turning_point(&main);
        let at_least = |least: Grade| {
            let own = review.graded(&main).filter(|&(number, side, _, grade)| {
                (grade >= least || Some(number) == turning) && game.my_side() != Some(!side)
            });
            let mistake = |number: usize, judged: Judgement| {
                let mut before = main.plain(number - 1);
                before.look_at(number - 1);
                Mistake {
                    number,
                    before,
                    played: review.line[number - 1],
                    best: judged.best,
                    lost: judged.discs_lost(),
                }
            };
            Some(own.map(|(number, _, judged, _)| mistake(number, judged)).collect::<Vec<_>>())
                .filter(|all| !all.is_empty())
        };
        let mistakes = at_least(Grade::Mistake).or_else(|| at_least(Grade::Inaccuracy))?;
        let record = mistakes[0].before.clone();
        let table =
            Table::new(Game { record, mine: game.my_side(), players: Players::Study, review: None, ..game.clone() });
        // The deepest review takes too long to wait for after each try.
        Some(Self { mistakes, index: 0, stage: Stage::Asking, effort: review.effort.min(1), table })
    }

    fn mistake(&self) -> &Mistake {
        &self.mistakes[self.index]
    }

    /// Which mistake this is, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.index + 1, self.mistakes.len())
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Solved(_) | Stage::Revealed)
    }

    pub fn has_missed(&self) -> bool {
        matches!(self.stage, Stage::Missed(_))
    }

    pub fn job(&self) -> Option<Job> {
        let (Stage::Checking(played), mistake) = (&self.stage, self.mistake()) else { return None };
        Some(Job::Compare {
            position: *mistake.before.latest(),
            played: *played,
            rival: Some(mistake.best),
            effort: self.effort,
        })
    }

    fn show(&mut self, stage: Stage) {
        self.table.game.record = self.mistake().before.clone();
        self.table.tell(Event::Quiet);
        self.stage = stage;
    }

    pub fn at(mut self, index: usize) -> Option<Self> {
        self.mistakes.get(index)?;
        self.index = index;
        self.show(Stage::Asking);
        Some(self)
    }

    /// Only a mistake that is done with is left.
    pub fn next(self) -> Option<Self> {
        let next = self.index + 1;
        if self.is_done() { self.at(next) } else { Some(self) }
    }

    pub fn reveal(&mut self) {
        self.show(Stage::Revealed);
        self.table.apply(Input::Choose(self.mistake().best));
    }

    /// The move that stands on the board once the mistake is done with.
    pub fn answer(&self) -> Option<Square> {
        self.table.game.record.shown_step().filter(|_| self.is_done()).map(|step| step.mv)
    }

    /// Puts such a move back.
    pub fn settle(&mut self, square: Square) {
        if self.table.game.record.play(square).is_ok() {
            self.stage = if square == self.mistake().best { Stage::Revealed } else { Stage::Solved(square) };
        }
    }

    pub fn apply(&mut self, input: Input) {
        match (input, &self.stage) {
            (Input::Choose(square), Stage::Asking | Stage::Missed(_)) => {
                self.table.apply(Input::Choose(square));
                if self.table.event == Event::Moved {
                    self.stage =
                        if square == self.mistake().best { Stage::Solved(square) } else { Stage::Checking(square) };
                }
            }
            (Input::Answered(job, Answer::Compared(compared)), &Stage::Checking(square)) if self.job() == Some(job) => {
                // The game's own move stays wrong, whatever a second search makes of it.
                let is_good = compared.judgement.grade(self.mistake().before.latest()) <= Grade::Good;
                if is_good && square != self.mistake().played {
                    self.stage = Stage::Solved(square);
                } else {
                    self.show(Stage::Missed(compared));
                }
            }
            _ => {}
        }
    }

    pub fn sentences(&self) -> Vec<Text> {
        let Mistake { number, before, played, best, lost } = self.mistake();
        match &self.stage {
            Stage::Asking => {
                let side = before.latest().turn().map(|side| side.to_string()).unwrap_or_default();
                vec![text!("retry-task", number = *number, square = *played, side = side)]
            }
            Stage::Checking(square) => vec![text!("retry-checking", square = *square)],
            Stage::Missed(compared) => {
                let count = if compared.played[0] == *played { *lost } else { compared.judgement.discs_lost() };
                let verdict = text!("retry-missed", square = compared.played[0], count = count);
                [verdict]
                    .into_iter()
                    .chain(reasons::without_spoiler(before.latest(), &compared.played, &compared.best))
                    .collect()
            }
            Stage::Solved(square) if square == best => vec![text!("retry-best", square = *best)],
            Stage::Solved(square) => vec![text!("retry-good", square = *square, best = *best)],
            Stage::Revealed => vec![text!("hint-best", square = *best)],
        }
    }

    pub fn scene(&self) -> Scene {
        let is_asking = matches!(self.stage, Stage::Asking | Stage::Missed(_));
        let mut scene = self.table.scene(Switches { legal: is_asking, flips: is_asking, ..Switches::default() });
        scene.marks.set(self.mistake().played, is_asking.then_some(Mark::Cross));
        if let Stage::Missed(compared) = &self.stage {
            scene.marks.set(compared.played[0], Some(Mark::Cross));
        }
        scene
    }
}
