use super::*;
use crate::Game;

fn review(values: &[(i32, i32)]) -> (Review, Record<Position>) {
    let record = *"f5d6c3d3c4f4"[..2 * values.len()].parse::<Game>().unwrap().record;
    let judged = |&(value, loss)| Some(Judgement { best: Square::first_of(1), value, loss, exact: false, idea: None });
    (Review { moves: values.iter().map(judged).collect(), ..Review::new(&record) }, record)
}

#[test]
fn a_worked_example_adds_up() {
    // White throws away an even game, Black gives the win back, and White keeps it.
    let (review, record) = review(&[(0, 0), (0, 44), (44, 120), (76, 14), (-62, 0), (62, 0)]);
    assert_eq!(review.scores(&record), [0, 0, 44, -76, -62, -62, -62].map(Some));
    assert_eq!(review.turning_point(&record), Some(3));
    let [black, white] = [Color::Black, Color::White].map(|side| review.tally(&record, side));
    assert_eq!((black.accuracy, black.discs_lost, black.count(Grade::Blunder)), (Some(71), 12, 1));
    assert_eq!((white.accuracy, white.discs_lost, white.count(Grade::Mistake)), (Some(76), 5, 1));
}

#[test]
fn dealt_moves_are_not_graded_even_if_they_were_judged() {
    let (mut review, mut record) = review(&[(0, 0), (0, 200), (200, 0), (-200, 0)]);
    record.deal(2);
    review.fit(&record);
    assert_eq!(review.graded(&record).map(|(number, ..)| number).collect::<Vec<_>>(), [3, 4]);
    assert_eq!(review.scores(&record), [None, None, Some(200), Some(200), Some(200)]);
    assert_eq!((review.turning_point(&record), review.tally(&record, Color::White).discs_lost), (None, 0));
    review.moves[..3].fill(None);
    assert_eq!((review.gradable(), review.unjudged(), review.is_complete()), (2..4, vec![2], false));
    review.moves[2] = review.moves[3];
    assert!(review.is_complete());
}

#[test]
fn an_ending_against_the_board_has_no_turning_point() {
    // White blunders, and Black is ahead.
    let (review, record) = review(&[(0, 0), (0, 120), (120, 0)]);
    let standing = Standing { leader: Some(Color::Black), lead: 120, exact: false };
    for (ending, turning) in [
        (Ending::Resigned(Color::White), Some(2)),
        (Ending::Resigned(Color::Black), None),
        (Ending::OutOfTime(Color::Black), None),
        (Ending::Agreed, None),
    ] {
        let mut record = record.clone();
        record.declare(ending);
        assert_eq!((review.turning_point(&record), review.standing(&record)), (turning, Some(standing)));
    }
}

/// What is shown of a review that has only these judgements, of the last moves of a game.
fn partial(moves: &str, values: &[(i32, i32, bool)]) -> Vec<(i32, i32, bool)> {
    let record = *moves.parse::<Game>().unwrap().record;
    let mut review = Review::new(&record);
    for (judged, &(value, loss, exact)) in review.moves.iter_mut().rev().zip(values.iter().rev()) {
        *judged = Some(Judgement { best: Square::first_of(1), value, loss, exact, idea: None });
    }
    review.graded(&record).map(|(_, _, judged, _)| (judged.value, judged.loss, judged.exact)).collect()
}

#[test]
fn exact_values_are_carried_backward() {
    let late = "--X--O---OX-OX---OOOXXXOXOXOXXX-XOXOOXX-XXOOXOX-X--OOOO---XO---O X c7b7e1";
    let proven = (0, 0, true);
    assert_eq!(partial(late, &[(0, 40, false), (40, 0, false), proven]), [(0, 0, false), (0, 0, false), proven]);
    // A move that is worse than it seemed gets no more blame for that.
    assert_eq!(partial(late, &[(60, 20, false), proven])[0], (20, 20, false));
    // Early in a game, only a wipe-out is carried further than one move.
    let early = "f5d6c3";
    assert_eq!(partial(early, &[(0, 40, false), (40, 0, false), proven])[0], (0, 40, false));
    let wipe_out = [(630, 130, false), (-560, 0, false), (640, 0, true)];
    assert_eq!(partial(early, &wipe_out)[..2], [(640, 0, false), (-640, 0, false)]);
    assert_eq!(partial(early, &[(630, 130, false), (-640, 0, true)])[0], (640, 0, true));
    let beaten = |value| partial(early, &[(value, 10, false), (640, 0, true)])[0];
    assert_eq!([beaten(-600), beaten(-599)], [(-640, 0, false), (-630, 10, false)]);
}

#[test]
fn under_the_boxed_rules_a_proven_tie_is_a_win_for_white() {
    let black = Position::start_of(RuleSet::Boxed).unwrap();
    let white = black.play("f5".parse().unwrap()).unwrap();
    let tie_from_a_win = Judgement { best: Square::first_of(1), value: 20, loss: 20, exact: true, idea: None };
    assert_eq!(tie_from_a_win.prospects(&black), [Ordering::Greater, Ordering::Less]);
    assert_eq!(tie_from_a_win.prospects(&white), [Ordering::Greater, Ordering::Greater]);
    assert_eq!(tie_from_a_win.prospects(&Position::default()), [Ordering::Greater, Ordering::Equal]);
}

#[test]
fn a_game_that_slips_away_or_is_not_all_judged_has_no_turning_point() {
    let (slow, record) = review(&[(0, 6), (6, 0), (-6, 8), (14, 0)]);
    assert_eq!(slow.turning_point(&record), None);
    let (mut partial, record) = review(&[(0, 80), (80, 0)]);
    assert_eq!(partial.turning_point(&record), Some(1));
    partial.moves[1] = None;
    assert_eq!((partial.turning_point(&record), partial.scores(&record)), (None, vec![Some(0), Some(-80), None]));
}

#[test]
fn each_grade_has_its_rounded_losses_and_an_even_game_is_within_a_disc() {
    let (start, judged) = (Position::start(), |value, loss| Judgement {
        best: Square::first_of(1),
        value,
        loss,
        exact: false,
        idea: None,
    });
    for (most, grades) in [
        (4, [Grade::Best, Grade::Good]),
        (14, [Grade::Good, Grade::Inaccuracy]),
        (34, [Grade::Inaccuracy, Grade::Mistake]),
        (54, [Grade::Mistake, Grade::Blunder]),
    ] {
        assert_eq!([most, most + 1].map(|loss| judged(0, loss).grade(&start)), grades);
    }
    assert_eq!(judged(9, 18).prospects(&start), [Ordering::Equal; 2]);
    assert_eq!(judged(10, 20).prospects(&start), [Ordering::Greater, Ordering::Less]);
}

#[test]
fn exact_values_go_back_to_26_empty_squares() {
    let loss_with = |empties: usize| {
        let mut game = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6".parse::<Game>().unwrap();
        while game.position().empty_squares().len() > empties - 3 {
            game.play(game.position().legal_moves().into_iter().next().unwrap()).unwrap();
        }
        partial(&game.transcript(), &[(0, 40, false), (0, 0, false), (0, 0, true)])[0].1
    };
    assert_eq!([26, 27].map(loss_with), [0, 40]);
}

#[test]
fn key_moments_are_those_that_cost_most_of_the_chance_to_win() {
    let (review, record) = review(&[(0, 20), (20, 80), (60, 0), (-60, 240), (300, 100), (-200, 30)]);
    let numbers =
        |only, count| review.key_moments(&record, only, count).iter().map(|moment| moment.number).collect::<Vec<_>>();
    assert_eq!(
        [numbers(None, 1), numbers(None, 3), numbers(Some(Color::Black), 3)],
        [vec![2], vec![1, 2, 4], vec![1, 5]]
    );
}

#[test]
fn in_ringo_a_chance_of_two_in_five_is_an_even_game_that_can_be_thrown_away() {
    let start = ringo::Position::start();
    let judged = Judgement { best: start.legal_moves()[0], value: -20, loss: 60, exact: false, idea: None };
    assert_eq!(judged.prospects(&start), [Ordering::Equal, Ordering::Less]);
}
