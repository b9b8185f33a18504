use reversi_engine::internal::review::{Judgement, Review};

use super::*;
use crate::model::puzzles::tests::collection;

const FIRST_DAY: u32 = 20_800;

struct Learner {
    deck: Deck,
    lines: [Lines; 2],
    mistakes: Vec<(CardId, Card)>,
    progress: Progress,
    puzzles: Collection,
}

impl Learner {
    fn new(lines: &[Vec<Square>]) -> Self {
        let mut black = Lines::default();
        black.add(&Position::start(), lines).unwrap();
        let (deck, progress) = Default::default();
        Self { deck, lines: [black, Lines::default()], mistakes: Vec::new(), progress, puzzles: collection() }
    }

    fn with_tiger() -> Self {
        Self::new(&[Position::split("f5d6c3d3c4f4f6").unwrap()])
    }

    fn plan(&mut self, day: u32) -> Vec<CardId> {
        let Self { deck, lines, mistakes, progress, puzzles } = self;
        deck.plan(day, &Sources { lines, mistakes, progress, puzzles });
        deck.turns(day).iter().map(|&(id, _)| id).collect()
    }

    /// Gives the day's cards.
    fn practise(&mut self, day: u32, misses: &[CardId]) -> Vec<CardId> {
        let ids = self.plan(day);
        for &id in &ids {
            let (is_right, card) = (!misses.contains(&id), self.deck.card(id).unwrap().clone());
            if self.deck.answer(id, is_right, day) && card.kind == Kind::Puzzle {
                self.puzzles.find(*card.record().latest()).record(&mut self.progress, is_right);
            }
        }
        ids
    }

    fn line(&self, index: usize) -> CardId {
        let (path, position) = &self.lines[0].questions(Color::Black)[index];
        Card::of_line(path, position).0
    }

    fn count(&self, ids: &[CardId], kind: Kind) -> usize {
        ids.iter().filter(|&&id| self.deck.card(id).unwrap().kind == kind).count()
    }
}

fn many_lines() -> Vec<Vec<Square>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut next = |position: &mut Position, _| {
        rng.choice(position.moves()).inspect(|&square| *position = position.play(square).unwrap())
    };
    (0..30).map(|_| (0..13).scan(Position::start(), &mut next).collect()).collect()
}

#[test]
fn over_30_days_a_missed_line_comes_back_the_next_day_and_a_known_one_ever_later() {
    let mut learner = Learner::new(&many_lines());
    let (known, shaky) = (learner.line(0), learner.line(1));
    let (mut known_on, mut shaky_on) = (Vec::new(), Vec::new());
    for day in 0..30 {
        let ids =
            learner.practise(FIRST_DAY + day, if day < 3 || day == 5 { std::slice::from_ref(&shaky) } else { &[] });
        assert_eq!(ids.len(), CARDS_A_DAY);
        known_on.extend(ids.contains(&known).then_some(day));
        shaky_on.extend(ids.contains(&shaky).then_some(day));
    }
    let gaps: Vec<_> = known_on.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(gaps.len() >= 2 && gaps.is_sorted_by(|a, b| a < b), "{known_on:?}");
    assert_eq!(shaky_on[..6], [0, 1, 2, 3, 5, 6]);
}

#[test]
fn a_month_away_brings_one_days_cards_with_the_missed_one_first() {
    let mut learner = Learner::new(&many_lines());
    (0..6).for_each(|day| drop(learner.practise(FIRST_DAY + day, &[])));
    let missed = learner.plan(FIRST_DAY + 6)[3];
    learner.practise(FIRST_DAY + 6, &[missed]);
    let ids = learner.plan(FIRST_DAY + 40);
    assert_eq!((ids.len(), ids[0], learner.count(&ids, Kind::Line)), (CARDS_A_DAY, missed, CARDS_A_DAY));
}

#[test]
fn travelling_west_gives_no_second_practice_and_a_wrong_clock_loses_no_card() {
    for wrong in [3, FIRST_DAY + 4000] {
        let mut learner = Learner::with_tiger();
        let ids = learner.practise(FIRST_DAY, &[]);
        assert_eq!((learner.plan(FIRST_DAY - 1), learner.deck.answer(ids[0], false, FIRST_DAY - 1)), (ids, false));
        learner.practise(wrong, &[]);
        let ids = learner.practise(FIRST_DAY + 1, &[]);
        assert_eq!((ids.len(), learner.count(&ids, Kind::Line)), (CARDS_A_DAY, 3), "{wrong}");
        let memory = learner.deck.card(learner.line(0)).unwrap().memory.unwrap();
        assert!(memory.last == FIRST_DAY + 1 && memory.interval < 120, "{memory:?}");
    }
}

#[test]
fn a_day_mixes_the_kinds_and_a_dropped_card_stays_away() {
    let mut learner = Learner::with_tiger();
    let mut game = Game::new(GameId(1), reversi_board::game::Players::Friends, faults::open_record("moves=f5f4e3f6").0);
    let judged =
        |best: &str, loss| Some(Judgement { best: best.parse().unwrap(), value: 0, loss, exact: false, idea: Some(1) });
    let moves = vec![judged("f5", 0), judged("d6", 60), judged("e3", 0), judged("d2", 20)];
    game.review = Some(Review { moves, ..Review::new(&game.record) });
    learner.mistakes = Card::of_mistakes(&game, Color::White);
    let [(mistake, card)] = &learner.mistakes.clone()[..] else { panic!("{:?}", learner.mistakes) };
    assert_eq!(
        (card.record().transcript(), card.mistake().map(Position::join), &*card.idea),
        ("f5".into(), Some("f4d6".into()), "corner")
    );
    let missed = learner.puzzles.daily(1).unwrap().clone();
    missed.record(&mut learner.progress, false);

    let ids = learner.plan(FIRST_DAY);
    assert_eq!(ids[..3], [*mistake, learner.line(0), Card::of_puzzle(&missed).0]);
    assert_eq!([Kind::Line, Kind::Mistake, Kind::Puzzle].map(|kind| learner.count(&ids, kind)), [3, 1, 6]);
    learner.deck.drop_card(*mistake);
    assert!((0..9).all(|day| !learner.practise(FIRST_DAY + day, &[]).contains(mistake)));
    learner.lines = Default::default();
    let ids = learner.plan(FIRST_DAY + 99);
    assert_eq!(learner.count(&ids, Kind::Line), 0);
}

#[test]
fn two_devices_keep_the_later_answer_and_either_ones_drop() {
    let (mut early, mut late) = (Learner::with_tiger(), Learner::with_tiger());
    let (first, second) = (early.line(0), early.line(1));
    early.practise(FIRST_DAY, &[]);
    early.deck.drop_card(second);
    late.practise(FIRST_DAY + 1, &[first]);
    for (mut own, other) in [(early.deck.clone(), late.deck.clone()), (late.deck, early.deck)] {
        own.merge(other);
        assert_eq!((own.due(FIRST_DAY + 2), own.has_begun(FIRST_DAY + 1)), (vec![first], true));
        assert!(!own.due(FIRST_DAY + 9).contains(&second));
    }
}
