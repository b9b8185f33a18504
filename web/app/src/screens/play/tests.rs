use fastrand::Rng;
use reversi_board::{
    engine::{Answer, Found, Job, Kind, Valued},
    game::Players,
    hints::{Hints, Switches},
    table::commentary,
    table::commentary::Status,
    text,
};
use reversi_engine::{
    Color, Level, Position, Square,
    internal::{
        notation::{read_link, write_link},
        record::Ending,
    },
};

use super::{state::Place, *};

type Play = super::Play<Position>;
use crate::{
    model::preferences::{Audience, ColorChoice, HintOptions, Opponent, Start},
    storage::{Change, tests::reloaded},
};

const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";
const BLACK_PASSES: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

fn against_computer(moves: &str, human: Color) -> Play {
    let mut play = Play::from_link(crate::model::faults::open_record(&format!("moves={moves}")), 1);
    play.apply(Action::PlayOn(Players::Computer { human, level: Level::WEAKEST }));
    play
}

fn choose(play: &mut Play, name: &str) {
    play.apply(Input::Choose(name.parse().unwrap()));
}

fn answer(job: Job, square: Square) -> Input {
    Input::Answered(
        job,
        Answer::Moves(Found {
            moves: vec![Valued { mv: square, discs: 0, kind: Kind::Estimate }],
            lines: vec![vec![square]],
            depth: 1,
        }),
    )
}

fn moves(play: &Play) -> String {
    play.game.record.transcript()
}

#[test]
fn the_computer_moves_again_after_a_pass_which_is_told() {
    let play = against_computer(BLACK_PASSES, Color::Black);
    let pass = text!("pass-you", side = Color::Black);
    assert!(matches!(play.game_job(), Some(Job::Move { .. })));
    assert_eq!(commentary::announcement(&play).last(), Some(&pass));
    assert_eq!(commentary::status(&play, Switches::default()), Status::Notable(pass));
}

#[test]
fn a_handicap_stays_with_the_player_through_a_rematch_and_a_reload() {
    let options = GameOptions { corners: 3, start: Start::Balanced, ..GameOptions::default() };
    let corners =
        |play: &Play| ["a1", "h8", "h1", "a8"].map(|name| play.game.record.start().disc(name.parse().unwrap()));
    let mut play = Play::fresh(options, 1);
    for side in [Color::Black, Color::White, Color::Black] {
        assert_eq!((corners(&play), play.dealing), ([Some(side), Some(side), Some(side), None], false));
        assert_eq!(reloaded(&play.game).record, play.game.record);
        play.apply(Action::Rematch(options.start));
    }
    let friends =
        Play::fresh(GameOptions { opponent: Opponent::Friend, color: ColorChoice::White, corners: 1, ..options }, 1);
    assert_eq!(corners(&friends), [Some(Color::Black), None, None, None]);
}

#[test]
fn the_computer_waits_for_the_coach_also_when_the_game_is_opened_again() {
    let mut played = against_computer("", Color::Black);
    played.apply(Action::SetCoached(true));
    choose(&mut played, "f5");
    let mut reopened = Play::resume(played.game.clone(), Place::Home, 1);
    reopened.apply(Action::SetCoached(true));
    for mut play in [played, reopened] {
        play.apply(Action::Coach(coach::Matter::Move(Position::start(), "d3".parse().unwrap()), coach::Verdict::Done));
        assert_eq!(play.game_job(), None);
        play.apply(Action::Coach(play.coach.matter.unwrap(), coach::Verdict::Done));
        assert!(play.game_job().is_some());
    }
}

#[test]
fn undo_and_redo_step_over_a_pass() {
    let mut play = against_computer(&format!("{BLACK_PASSES}g3"), Color::Black);
    play.apply(Input::Undo);
    assert_eq!(play.game.record.played(), 14);
    play.apply(Input::Redo);
    assert_eq!(play.game.record.played(), 17);
}

#[test]
fn undo_in_a_finished_game_gives_the_turn_back_in_a_copy() {
    for (human, played) in [(Color::Black, 8), (Color::White, 7)] {
        let mut play = against_computer(SHORTEST, human);
        let finished = play.game.id;
        play.apply(Input::Undo);
        assert_eq!((play.game.record.played(), play.game.record.ending(), play.advised()), (played, None, Some(human)));
        assert!(play.game.id != finished && play.original() == Some(finished) && play.place == Place::Aside);
    }
}

#[test]
fn undo_after_resigning_takes_back_only_that() {
    let mut play = against_computer("f5d6", Color::Black);
    play.apply(Input::Declare(Ending::Resigned(Color::Black)));
    play.apply(Input::Undo);
    assert_eq!((moves(&play).as_str(), play.game.record.ending()), ("f5d6", None));
}

#[test]
fn an_answer_to_an_old_question_never_lands() {
    let interruptions = [
        Input::Undo.into(),
        Action::NewGame(GameOptions::default()),
        Action::SetLevel(Level::STRONGEST),
        Input::Declare(Ending::Resigned(Color::Black)).into(),
    ];
    for interruption in interruptions {
        let mut play = against_computer("f5", Color::Black);
        let job = play.game_job().unwrap();
        play.apply(interruption);
        let before = play.clone();
        play.apply(answer(job, "d6".parse().unwrap()));
        assert_eq!(play, before);
    }
}

#[test]
fn a_reply_does_not_pull_the_player_from_an_earlier_move() {
    let mut play = against_computer("f5d6c3", Color::Black);
    play.apply(Input::Look(1));
    play.apply(answer(play.game_job().unwrap(), "d3".parse().unwrap()));
    assert_eq!((moves(&play).as_str(), play.game.record.cursor()), ("f5d6c3d3", 1));
}

#[test]
fn playing_on_in_a_finished_game_leaves_the_original() {
    let mut play = against_computer(SHORTEST, Color::Black);
    let id = play.game.id;
    play.apply(Input::Look(0));
    choose(&mut play, "a1");
    assert_eq!(play.game.id, id);
    choose(&mut play, "f5");
    assert_ne!(play.game.id, id);
}

#[test]
fn new_options_replace_only_a_game_that_has_not_begun() {
    let friends = GameOptions { opponent: Opponent::Friend, ..GameOptions::default() };
    let mut play = Play::fresh(GameOptions::default(), 1);
    play.apply(Action::Reconfigure(friends));
    choose(&mut play, "f5");
    play.apply(Action::Reconfigure(GameOptions::default()));
    assert_eq!((play.game.players, moves(&play).as_str()), (Players::Friends, "f5"));
}

#[test]
fn a_rematch_swaps_colours_and_a_random_colour_is_either() {
    let mut play = against_computer(SHORTEST, Color::Black);
    play.apply(Action::Rematch(Start::Usual));
    assert_eq!((play.game.players.you(), play.game.record.played()), (Some(Color::White), 0));

    let (random, mut rng) = (GameOptions { color: ColorChoice::Random, ..GameOptions::default() }, Rng::with_seed(1));
    let as_black = (0..100).filter(|_| Play::fresh(random, rng.u64(..)).game.players.you() == Some(Color::Black));
    assert!((30..70).contains(&as_black.count()));
}

#[test]
fn a_dealt_start_cannot_be_undone() {
    let mut play = Play::fresh(GameOptions { start: Start::Balanced, ..GameOptions::default() }, 1);
    choose(&mut play, "f5");
    let opening = ["e6", "f4"].map(|name| name.parse().unwrap()).to_vec();
    play.apply(Input::Answered(play.game_job().unwrap(), Answer::Opening(opening)));
    assert_eq!((moves(&play).as_str(), play.game.undo_target(), play.game.has_begun()), ("e6f4", None, false));
}

#[test]
fn a_hint_for_one_player_is_not_given_to_the_other() {
    let options = HintOptions {
        legal: Audience::White,
        flips: Audience::Off,
        best: Audience::Black,
        values: Audience::White,
        ..HintOptions::default()
    };
    let mut play = Play::fresh(GameOptions { opponent: Opponent::Friend, ..GameOptions::default() }, 1);
    assert_eq!(
        (play.hints(options.of(play.advised())).switches.legal, play.hint_job(options.of(play.advised()))),
        (false, None)
    );
    play.apply(Input::AskBest);
    play.apply(answer(play.hint_job(options.of(play.advised())).unwrap(), "f5".parse().unwrap()));
    assert_eq!(play.hints(options.of(play.advised())).best, "f5".parse().ok());
    choose(&mut play, "f5");
    let switches = Switches { legal: true, values: true, ..Switches::default() };
    assert_eq!(play.hints(options.of(play.advised())), Hints { switches, best: None, values: &[] });
    assert!(matches!(play.hint_job(options.of(play.advised())), Some(Job::Hint { every_move: true, .. })));
}

#[test]
fn a_failed_engine_waits_to_be_asked_again() {
    let mut play = against_computer("f5", Color::Black);
    let job = play.game_job().unwrap();
    play.apply(Input::Answered(job, Answer::Failed));
    assert_eq!((play.game_job(), commentary::status(&play, Switches::default())), (None, Status::EngineFailed));
    play.apply(Input::RetryEngine);
    assert_eq!(play.game_job(), Some(job));
}

pub fn random_action(play: &Play, rng: &mut Rng) -> Action {
    let record = &play.game.record;
    let any_square = Square::from_index(rng.usize(..64)).unwrap();
    let [shown, latest] = [record.shown(), record.latest()]
        .map(|position| position.legal_moves().into_iter().max_by_key(|_| rng.u32(..)));
    match (rng.u32(..400), play.game_job()) {
        (0, _) => return Action::NewGame(GameOptions { color: ColorChoice::Random, ..GameOptions::default() }),
        (1, _) => {
            let rules = rng.choice([RuleSet::Standard, RuleSet::Classic, RuleSet::Boxed]).unwrap();
            let opponent = if rng.bool() { Opponent::Friend } else { Opponent::Computer };
            return Action::NewGame(GameOptions { opponent, rules, ..GameOptions::default() });
        }
        (100..104, _) => return Action::Stored(Change::Replaced(reloaded(&play.game).into())),
        (104..108, _) => return Action::SetLevel(Level::new(rng.u8(1..=10)).unwrap()),
        (108..112, _) => return Action::Hint,
        (112, _) if record.ending().is_some() => return Action::Rematch(Start::Usual),
        (2..5, _) => Input::Declare(Ending::Resigned(Color::White)),
        (5..25, _) => Input::Undo,
        (25..45, _) => Input::Redo,
        (45..55, _) => Input::Look(record.cursor().saturating_sub(rng.usize(..4))),
        (55..90, _) => Input::Look(60),
        (90..100, _) => Input::Choose(any_square),
        (_, Some(job)) => answer(job, latest.unwrap()),
        _ => Input::Choose(shown.unwrap_or(any_square)),
    }
    .into()
}

#[test]
fn a_random_walk_never_strands_the_player_and_always_saves_and_shares_what_is_shown() {
    let (mut play, mut rng, mut played_out) = (Play::fresh(GameOptions::default(), 1), Rng::with_seed(1), 0);
    for _ in 0..10_000 {
        let action = random_action(&play, &mut rng);
        let undone = matches!(action, Action::Table(Input::Undo)) && play.game.undo_target().is_some();
        play.apply(action);
        let (game, record) = (&play.game, &play.game.record);
        let human_to_move = game.is_human_turn(record.played()) && record.ending().is_none();
        assert_eq!(
            [human_to_move, play.game_job().is_some(), record.ending().is_some()]
                .iter()
                .filter(|&&holds| holds)
                .count(),
            1
        );
        assert!(!undone || human_to_move);
        assert_eq!(reloaded(game), *game);
        assert_eq!(
            play.scene(Switches::default()).discs,
            Square::all().map(|square| record.shown().disc(square)).collect::<Vec<_>>()
        );
        assert_eq!(read_link(&write_link(record)).unwrap().record.shown(), record.shown());
        played_out += usize::from(record.ending() == Some(Ending::PlayedOut));
    }
    assert!(played_out > 0);
}

fn with_clock(opponent: Opponent, increment: u8) -> Play {
    let mut play = Play::fresh(GameOptions { opponent, minutes: 1, increment, ..GameOptions::default() }, 1);
    play.apply(Action::Time(0));
    play
}

#[test]
fn a_clock_starts_with_the_first_move_adds_its_increment_and_ends_the_game() {
    let mut play = with_clock(Opponent::Friend, 2);
    for (now, square) in [(90_000, "f5"), (100_000, "a1"), (105_000, "d6")] {
        play.apply(Action::Time(now));
        choose(&mut play, square);
    }
    play.apply(Input::Look(0));
    play.apply(Action::Time(164_999));
    assert_eq!((reloaded(&play.game).clock.unwrap().left, play.running()), ([1, 47_000], Some(Color::Black)));
    play.apply(Action::Time(165_000));
    assert_eq!((play.game.record.ending(), play.running()), (Some(Ending::OutOfTime(Color::Black)), None));
    play.apply(Input::Undo);
    assert_eq!((play.game.record.ending(), play.game.clock), (None, None));
}

#[test]
fn a_hidden_page_stops_the_clock_only_against_the_computer() {
    for (opponent, left) in [(Opponent::Computer, 60_000), (Opponent::Friend, 30_000)] {
        let mut play = with_clock(opponent, 0);
        choose(&mut play, "f5");
        [Action::Hidden(true), Action::Time(30_000)].into_iter().for_each(|action| play.apply(action));
        assert_eq!(play.game.clock.unwrap().left(Color::White), left);
    }
}

#[test]
fn the_computer_shares_out_its_time_and_a_slow_device_does_not_lose_it_the_game() {
    let (mut play, mut now) = (with_clock(Opponent::Computer, 0), 0);
    while let Some(square) = play.game.record.latest().legal_moves().into_iter().next() {
        let Some(job @ Job::Move { time, .. }) = play.game_job() else {
            play.apply(Input::Choose(square));
            continue;
        };
        assert!((1500..4000).contains(&time), "{time} ms");
        for _ in 0..20 {
            now += 1000;
            play.apply(Action::Time(now));
        }
        play.apply(answer(job, square));
    }
    assert_eq!(play.game.record.ending(), Some(Ending::PlayedOut));
    assert!(play.game.clock.unwrap().left(Color::White) < 10_000);
}

#[test]
fn moves_that_are_brought_back_end_the_computers_thought_about_the_other_line() {
    let mut play = against_computer("f5d6c3d3", Color::Black);
    play.apply(Input::Look(0));
    choose(&mut play, "e6");
    let job = play.game_job().unwrap();
    assert_eq!(play.replaced_moves(), Some(4));
    play.apply(Action::BringBack(true));
    play.apply(answer(job, "f4".parse().unwrap()));
    assert_eq!((moves(&play).as_str(), play.replaced_moves()), ("f5d6c3d3", None));
}

#[test]
fn undo_takes_back_the_increment_and_at_the_start_the_clock_waits_again() {
    let mut play = with_clock(Opponent::Friend, 10);
    let left = |play: &Play| (play.game.clock.unwrap().left, play.running());
    ["f5", "d6", "c3"].into_iter().for_each(|square| choose(&mut play, square));
    let before = left(&play);
    (0..3).for_each(|_| play.apply(Input::Undo));
    assert_eq!(left(&play), ([60_000; 2], None));
    play.apply(Input::Redo);
    ["d6", "c3"].into_iter().for_each(|square| choose(&mut play, square));
    assert_eq!((left(&play), before), (before, ([70_000; 2], Some(Color::White))));
}
