use fastrand::Rng;
use reversi_board::{
    engine::{Answer, Compared, Job},
    game::{Game, GameId, Players},
    hints::Switches,
    table::Input,
};
use reversi_engine::{
    Color, Level, Square,
    internal::{
        notation::{Document, read_link, write_study_link},
        record::record_of,
        review::Judgement,
        rules::Symmetry,
    },
};

use super::{retry::Scope, state::*};
use crate::{
    model::faults::open_link,
    storage::{Change, tests::reloaded},
};

const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn played(moves: &str) -> Study {
    let players = Players::Computer { human: Color::White, level: Level::WEAKEST };
    Study::of_saved(Game::new(GameId(7), players, record_of(moves.parse().unwrap())), 1)
}

/// Says that the move loses so many tenths of a disc against the first legal one.
pub fn answer(job: Job, loss: i32) -> Answer {
    let Job::Compare { position, played, rival, .. } = job else { panic!("{job:?}") };
    let best = rival.or(position.legal_moves().into_iter().find(|&other| other != played)).unwrap_or(played);
    Answer::Compared(Compared {
        judgement: Judgement { best, value: 0, loss, exact: false, idea: None },
        best: vec![best],
        played: vec![played],
    })
}

/// Judges so many moves, the last first. The third and the fourth are blunders.
fn judge(analysis: &mut Study, count: usize) {
    for (index, job) in analysis.review_jobs().into_iter().rev().take(count) {
        analysis.apply(Action::Judged(index, job, answer(job, if matches!(index, 2 | 3) { 90 } else { 0 })));
    }
}

fn reviewed() -> Study {
    let mut analysis = played(SHORTEST);
    analysis.apply(Action::Review);
    judge(&mut analysis, 9);
    analysis.apply(Action::StopRetry);
    analysis
}

#[test]
fn going_back_to_a_review_that_has_ended_since_starts_no_deeper_one() {
    let mut analysis = played(SHORTEST);
    analysis.apply(Action::Review);
    let place = analysis.place();
    for (index, job) in analysis.review_jobs() {
        analysis.apply(Action::Judged(index, job, answer(job, 90)));
    }
    analysis.return_to(place);
    assert_eq!((analysis.run.as_ref(), analysis.next_effort()), (None, Some(1)));
}

#[test]
fn a_review_opens_with_three_moments_unless_the_player_is_looking_around() {
    for (meanwhile, moments) in
        [(Input::Step(0).into(), Some((1, 3))), (Input::Step(-1).into(), None), (Action::Busy, None)]
    {
        let mut analysis = played(SHORTEST);
        analysis.apply(Action::Review);
        analysis.apply(meanwhile);
        for (index, job) in analysis.review_jobs() {
            analysis.apply(Action::Judged(index, job, answer(job, 90)));
        }
        assert_eq!(analysis.retry.map(|retry| retry.place()), moments);
    }
}

#[test]
fn a_review_can_be_cancelled_finished_and_deepened() {
    let mut analysis = played(SHORTEST);
    analysis.apply(Action::Review);
    let (index, late) = analysis.review_jobs()[0];
    judge(&mut analysis, 4);
    analysis.apply(Action::CancelReview);
    analysis.apply(Action::Judged(index, late, answer(late, 0)));
    assert_eq!((analysis.review().unwrap().moves.iter().flatten().count(), analysis.next_effort()), (4, Some(0)));

    let mut analysis = Study::of_saved(reloaded(&analysis.game), 1);
    analysis.apply(Action::Review);
    assert_eq!((analysis.review_jobs().len(), analysis.is_thinking()), (5, false));
    judge(&mut analysis, 5);
    for effort in [1, 2] {
        analysis.apply(Action::Review);
        assert!(matches!(analysis.review_jobs()[8], (8, Job::Compare { effort: asked, .. }) if asked == effort));
        judge(&mut analysis, 9);
    }
    assert_eq!((analysis.next_effort(), analysis.game.id), (None, GameId(7)));
}

#[test]
fn the_engine_rests_at_a_position_until_it_is_left_or_more_thought_is_asked_for() {
    let mut analysis = Study::of_link(open_link("moves=f5d6"), 1);
    let (start, shown) = (reversi_engine::Position::start(), *analysis.record().shown());
    for (action, is_thinking, is_endless) in [
        (Action::Rest(start), true, false),
        (Action::Rest(shown), false, false),
        (Action::Tab(super::state::Tab::Engine), false, false),
        (Action::Endless(true), true, true),
        (Input::Step(-1).into(), true, true),
        (Action::Endless(false), false, false),
        (Input::Step(1).into(), true, false),
        (Action::Endless(true), true, true),
        (Action::Engine(false), false, false),
        (Action::Engine(true), true, false),
    ] {
        analysis.apply(action.clone());
        assert_eq!((analysis.is_thinking(), analysis.is_endless), (is_thinking, is_endless), "{action:?}");
    }
}

#[test]
fn a_review_leaves_out_the_moves_that_were_dealt() {
    let mut analysis = Study::of_link(open_link("moves=f5d6c3&dealt=2"), 1);
    analysis.apply(Action::Review);
    assert_eq!(analysis.review_jobs().iter().map(|&(index, _)| index).collect::<Vec<_>>(), [2]);
    assert_eq!(Study::of_link(open_link("moves=f5d6&dealt=2"), 1).next_effort(), None);
}

#[test]
fn a_review_by_an_earlier_engine_is_shown_until_it_is_asked_for_again() {
    let mut game = reviewed().game.clone();
    game.review.as_mut().unwrap().engine = 0;
    let mut analysis = Study::of_saved(reloaded(&game), 1);
    assert_eq!((analysis.review(), analysis.next_effort()), (game.review.as_ref(), Some(0)));
    analysis.apply(Action::Review);
    judge(&mut analysis, 9);
    assert_eq!(analysis.review(), reviewed().review());
}

#[test]
fn a_played_game_takes_notes_in_place_and_other_moves_only_in_a_copy() {
    let mut analysis = reviewed();
    analysis.apply(Input::Look(5));
    analysis.apply(Edit::Instead(vec![square("c4")]));
    analysis.apply(Edit::Comment("Calmer".into()));
    assert_eq!((analysis.game.id, analysis.record().cursor(), analysis.judgement()), (GameId(7), 5, None));
    assert_eq!(reloaded(&analysis.game), analysis.game);

    analysis.apply(Edit::Promote);
    let Game { id, players, mine, review, .. } = &analysis.game;
    assert!(*id != GameId(7) && (*players, *mine) == (Players::Study, Some(Color::White)));
    assert_eq!(
        review.as_ref().unwrap().moves.iter().map(Option::is_some).collect::<Vec<_>>(),
        [true, true, true, true, false]
    );
}

#[test]
fn a_game_under_way_is_analysed_in_a_copy_that_is_saved_once_it_is_worth_it() {
    let mut analysis = played("f5d6");
    analysis.apply(Input::Choose(square("c3")));
    assert!(analysis.game.id != GameId(7) && !analysis.is_saved);
    analysis.apply(Edit::Comment("Tiger".into()));
    assert!(analysis.is_saved);
}

#[test]
fn a_brush_draws_only_under_notes_and_a_second_tap_rubs_out() {
    let mut analysis = Study::of_link(open_link(""), 1);
    [Action::Brush(Brush::Letter), Input::Choose(square("f5")).into()]
        .into_iter()
        .for_each(|action| analysis.apply(action));
    assert!(!analysis.is_drawing());
    analysis.apply(Action::Tab(Tab::Notes));
    assert!(analysis.is_drawing());
    ["a1", "b1", "c1", "a1", "d1"].into_iter().for_each(|name| analysis.apply(Action::Draw(square(name))));
    assert_eq!(
        (analysis.record().transcript(), analysis.record().note().marks.to_string()),
        ("f5".into(), "b1:B c1:C d1:A".into())
    );
}

#[test]
fn turning_the_board_is_clockwise_and_changes_no_move() {
    let mut analysis = played(SHORTEST);
    analysis.apply(Action::Turn(Symmetry::QUARTER_TURN));
    assert_eq!((analysis.view.source(square("a1")), analysis.record().transcript().as_str()), (square("h1"), SHORTEST));
    analysis.apply(Action::Turn(Symmetry::MIRROR));
    assert_eq!(analysis.view.source(square("b1")), square("a2"));
}

#[test]
fn only_my_mistakes_are_retried_and_any_good_move_will_do() {
    let mut analysis = reviewed();
    let game = analysis.game.clone();
    analysis.apply(Action::StartRetry(Scope::All));
    assert_eq!(analysis.retry.as_ref().unwrap().place(), (1, 1));
    for (name, loss, said) in [("f6", 0, "exercise-missed"), ("d6", 10, "retry-good")] {
        analysis.apply(Input::Choose(square(name)));
        let job = analysis.retry.as_ref().unwrap().exercise.job().unwrap();
        analysis.apply(Input::Answered(job, answer(job, loss)));
        let retry = analysis.retry.as_ref().unwrap();
        assert_eq!(retry.exercise.sentences(retry.task())[0].id, said, "{name}");
    }
    analysis.apply(Action::NextRetry);
    assert_eq!((&analysis.retry, &analysis.game), (&None, &game));
}

pub fn random_action(analysis: &Study, rng: &mut Rng) -> Action {
    let (record, any_square) = (analysis.record(), Square::from_index(rng.usize(..64)).unwrap());
    let legal = rng.choice(record.shown().legal_moves().into_iter().collect::<Vec<_>>()).unwrap_or(any_square);
    match (
        rng.u32(..100),
        analysis.review_jobs().first(),
        analysis.retry.as_ref().and_then(|retry| retry.exercise.job()),
    ) {
        (0..3, ..) => Edit::Promote.into(),
        (3..9, ..) => Edit::Delete.into(),
        (9..12, ..) => Edit::Comment(rng.choice(["", "Why?", "<b>\u{1e}]}"]).unwrap().into()).into(),
        (12, ..) => Edit::Save.into(),
        (13, ..) => Edit::SetMine(rng.choice([None, Some(Color::Black), Some(Color::White)]).unwrap()).into(),
        (14..17, ..) => Action::Review,
        (17, ..) => Action::CancelReview,
        (18..21, ..) => Action::StartRetry(rng.choice([Scope::Key, Scope::All]).unwrap()),
        (21..23, ..) => Action::NextRetry,
        (23, ..) => Input::AskBest.into(),
        (24..26, ..) => Action::StopRetry,
        (26..28, ..) => {
            Action::Brush(rng.choice([Brush::Move, Brush::Move, Brush::Move, Brush::Cross, Brush::Letter]).unwrap())
        }
        (28, ..) => Edit::Instead(vec![legal]).into(),
        (29, ..) => Edit::Stored(Change::Replaced(reloaded(&analysis.game).into())).into(),
        (30..34, ..) => Input::Visit(rng.choice(record.tree().walk().collect::<Vec<_>>()).unwrap()).into(),
        (34..44, ..) => Input::Step(rng.isize(-3..4)).into(),
        (44, ..) if analysis.is_drawing() => Action::Draw(any_square),
        (44..47, ..) => Input::Choose(any_square).into(),
        (47..85, Some(&(index, job)), _) => Action::Judged(index, job, answer(job, 30 * rng.i32(0..4))),
        (47..60, _, Some(job @ Job::Compare { .. })) => Input::Answered(job, answer(job, 90 * rng.i32(0..2))).into(),
        (85..88, ..) => Input::Undo.into(),
        (88, ..) => Input::Redo.into(),
        _ => Input::Choose(legal).into(),
    }
}

#[test]
fn a_random_walk_always_shows_saves_and_shares_its_record() {
    let (mut rng, mut analysis, mut retries) = (Rng::with_seed(1), reviewed(), 0);
    for step in 1..=10_000 {
        let action = random_action(&analysis, &mut rng);
        analysis.apply(action);
        let record = analysis.record();
        retries += usize::from(analysis.retry.is_some());
        assert_eq!(
            analysis.scene(Switches::default()).discs,
            Square::all().map(|square| record.shown().disc(square)).collect::<Vec<_>>()
        );
        if step % 10 == 0 {
            assert_eq!(reloaded(&analysis.game).record, *record, "step {step}");
            let link = write_study_link(&Document::from(record.clone())).unwrap();
            assert_eq!(read_link(&link).unwrap().record.shown(), record.shown(), "step {step}");
        }
        if step % 250 == 0 {
            analysis = reviewed();
        }
    }
    assert!(retries > 0);
}

#[test]
fn undo_goes_back_from_a_copy_to_the_saved_game_and_its_review() {
    let mut analysis = reviewed();
    let before = analysis.game.clone();
    analysis.apply(Edit::Delete);
    let copy = analysis.game.clone();
    analysis.apply(Input::Undo);
    assert_eq!((&analysis.game, analysis.is_saved), (&before, true));
    analysis.apply(Input::Redo);
    assert_eq!((&analysis.game, analysis.is_saved), (&copy, false));
}

#[test]
fn undo_never_wipes_what_another_tab_has_written() {
    let mut analysis = played(SHORTEST);
    analysis.apply(Edit::Comment("Mine".into()));
    let mut theirs = analysis.game.clone();
    theirs.record.note_mut().add_comment("Theirs");
    analysis.apply(Edit::Stored(Change::Replaced(theirs.into())));
    analysis.apply(Input::Undo);
    assert_eq!(analysis.record().note().comment(), "Mine\nTheirs");
}
