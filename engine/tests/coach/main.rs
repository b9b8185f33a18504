//! The review and the coach. The ignored tests are measurements on tournament games, and take some minutes each:
//!
//!     cargo test --release -p reversi-engine --test coach -- --ignored --nocapture

mod blame;
mod checker;
#[path = "../common/mod.rs"]
mod common;
mod stops;

use std::{collections::BTreeMap, io::Read};

use fastrand::Rng;
use reversi_engine::{
    Engine, Game, Position, RuleSet, Square,
    internal::{
        coach::{Fact, dangerous_squares, explain, points, reserve_squares},
        review::{Grade, Judgement},
        rules::SIDES,
        search::{Comparison, Effort, compare},
    },
};

const QUICK: Effort = Effort { nodes: 4000, exact_from: 10 };

fn engine() -> Engine {
    Engine::new(include_bytes!("../../data/weights.bin")).unwrap()
}

fn position(text: &str) -> Position {
    text.parse::<Game>().unwrap().position()
}

fn judge(engine: &mut Engine, position: &Position, played: &str) -> Comparison {
    compare(engine, position, (played.parse().unwrap(), None), Effort::STEPS[0]).unwrap()
}

fn kind(fact: Fact) -> String {
    format!("{fact:?}").split('(').next().unwrap().into()
}

/// The facts about the first line, each checked.
fn checked(position: &Position, played: &[Square], best: &[Square]) -> Vec<Fact> {
    let facts = explain(position, played, best);
    for &fact in &facts {
        assert!(checker::is_true(fact, position, played, best), "{fact:?} in {position}: {played:?} beside {best:?}");
    }
    facts
}

#[test]
fn a_comparison_is_exact_near_the_end_and_the_same_whatever_came_before() {
    let (mut engine, late) = (engine(), position("----XX-O---XXXOOOOOXXOO--OOXOOXX-OXOOXXX-XXXXXOX--XXXXOX--XXXXXX X"));
    let early = position("f5d6c3d3c4f4c5b3c2");
    let first = judge(&mut engine, &early, "b4");
    let judged = Judgement::from(&judge(&mut engine, &late, "b2"));
    assert_eq!(judged, Judgement { best: "a6".parse().unwrap(), value: 60, loss: 280, exact: true, idea: None });
    assert_eq!(judge(&mut engine, &early, "b4"), first);
    assert_eq!(compare(&mut engine, &early, ("a1".parse().unwrap(), None), QUICK), None);
}

#[test]
fn a_comparison_is_exact_from_18_empty_squares_and_then_from_21_and_24() {
    assert_eq!(Effort::STEPS.map(|effort| effort.exact_from), [18, 21, 24]);
    // With no nodes to spend, nothing but the limit makes it solve.
    let (mut engine, effort) = (engine(), Effort { nodes: 1, ..Effort::STEPS[0] });
    let is_exact = |empties: usize| {
        let before = random_line(Position::start(), 60 - empties, &mut Rng::with_seed(1)).1;
        let played = before.legal_moves().into_iter().next().unwrap();
        Judgement::from(&compare(&mut engine, &before, (played, None), effort).unwrap()).exact
    };
    assert_eq!([18, 19].map(is_exact), [true, false]);
}

#[test]
fn a_blunder_shortly_before_the_solver_takes_over_is_found_within_two_discs() {
    let mut engine = engine();
    // With the discs that the solver has them lose. A search that stops short of the end sees nothing wrong.
    for (text, played, lost) in [
        ("--X--O---OX-OX---OOOXXXOXOXOXXX-XOXOOXX-XXOOXOX-X--OOOO---XO---O X", "c7", 6),
        ("-X-O-X----XXXX---OXXXOO-OOOOOXOO--OXOXX---OOXOXX--OOXXX----OOXXO X", "h2", 6),
        ("----------------OOXXO-X-OOXXOOO-OOXOXOOOOOXOOXX-OOXXXXX-OOOOOOO- X", "h3", 8),
    ] {
        let found = Judgement::from(&judge(&mut engine, &position(text), played)).discs_lost();
        assert!(found.abs_diff(lost) <= 2, "{text} loses {found}");
    }
}

#[test]
fn a_wipe_out_is_seen_whether_it_is_missed_or_allowed() {
    let (mut engine, study) =
        (engine(), position("------------------OXX-----OXX-----OXX-----OOOO------------------ O"));
    let Comparison { played, best, .. } = judge(&mut engine, &study, "f4");
    assert!(
        best.moves[0].to_string() == "e2"
            && matches!(checked(&study, &played.moves, &best.moves)[..], [Fact::MissedWipeOut(_)])
    );
    let doomed = position("e6f4e3f6g5d6e7");
    let Comparison { played, best, .. } = judge(&mut engine, &doomed, "f5");
    assert_eq!(checked(&doomed, &played.moves, &best.moves), [Fact::WipeOut(2)]);
}

#[test]
fn a_corner_given_away_is_the_first_reason() {
    let before = position("-----------------X------OOOOOO---O-OOO---OOOOO-----O-------O---- X");
    let Comparison { played, best, .. } = judge(&mut engine(), &before, "b7");
    assert!(
        matches!(checked(&before, &played.moves, &best.moves)[0], Fact::GivesCorner(corner, _) if corner.to_string() == "a8")
    );
    assert_eq!(explain(&before, &best.moves, &played.moves), []);
}

fn random_line(start: Position, length: usize, rng: &mut Rng) -> (Vec<Square>, Position) {
    let mut game = Game::from(start);
    for _ in 0..length {
        let legal = game.position().legal_moves();
        legal
            .into_iter()
            .nth(rng.usize(..legal.len().max(1)))
            .into_iter()
            .for_each(|square| game.play(square).unwrap());
    }
    (game.moves(), game.position())
}

/// The lines need not be good for what is said of them to be true.
#[test]
fn every_kind_of_fact_holds_for_random_lines() {
    let (mut rng, mut kinds) = (Rng::with_seed(1), BTreeMap::<_, usize>::new());
    for number in 0..1200 {
        let start = random_line(Position::start(), number % 58, &mut rng).1;
        let [played, best] = [(); 2].map(|()| random_line(start, 14, &mut rng).0);
        for fact in checked(&start, &played, &best) {
            *kinds.entry(kind(fact)).or_default() += 1;
        }
    }
    kinds.retain(|kind, _| !kind.contains("WipeOut"));
    assert_eq!(kinds.len(), 16, "{kinds:?}");
}

#[test]
fn what_a_point_adds_to_its_fact_is_true() {
    let (mut rng, mut kinds) = (Rng::with_seed(4), BTreeMap::<_, usize>::new());
    for number in 0..600 {
        let start = random_line(Position::start(), number % 56, &mut rng).1;
        let [played, best] = [(); 2].map(|()| random_line(start, 14, &mut rng).0);
        for point in points(&start, &played, &best) {
            if let Some(is_true) = checker::is_plainly_true(&point, &start, &played, &best) {
                assert!(is_true, "{point:?} in {start}");
                *kinds.entry(point.kind).or_default() += 1;
            }
        }
    }
    assert!(kinds.len() == 9, "{kinds:?}");
}

#[test]
fn at_the_end_only_a_fact_is_a_reason_to_flip_less() {
    let (mut rng, mut unexplained) = (Rng::with_seed(5), 0);
    for number in 0..300 {
        let start = random_line(Position::start(), 50 + number % 9, &mut rng).1;
        let [played, best] = [(); 2].map(|()| random_line(start, 14, &mut rng).0);
        if explain(&start, &played, &best).is_empty() {
            unexplained += 1;
            assert!(points(&start, &played, &best).iter().all(|point| point.idea.ends_with("corner")), "{start}");
        }
    }
    assert!(unexplained > 50, "{unexplained}");
}

#[test]
fn a_fact_is_within_eight_moves() {
    let (mut rng, mut latest) = (Rng::with_seed(3), 0);
    for number in 0..600 {
        let start = random_line(Position::start(), 20 + number % 30, &mut rng).1;
        let [played, best] = [(); 2].map(|()| random_line(start, 14, &mut rng).0);
        for fact in explain(&start, &played, &best) {
            latest = latest.max(match fact {
                Fact::GivesCorner(_, moves) | Fact::MissedCorner(_, moves) | Fact::Wedge(_, moves) => moves,
                Fact::Pass(moves) | Fact::MissedPass(moves) | Fact::Tempo(moves) => moves,
                Fact::Mobility(counts) | Fact::Frontier(counts) => counts.moves,
                Fact::GivesStable(gap) | Fact::MissedStable(gap) => gap.moves,
                _ => continue,
            });
        }
    }
    assert_eq!(latest, 8);
}

#[test]
fn a_side_that_is_out_of_discs_is_not_said_to_lack_moves() {
    let (mut rng, mut run_out) = (Rng::with_seed(2), 0);
    for number in 0..1500 {
        let board = random_line(Position::start(), 4 + number % 50, &mut rng).1.to_string().replace(' ', "");
        let start = position(&format!("#rules=classic&from={board}{:02}{:02}", rng.u8(1..6), rng.u8(1..6)));
        let [played, best] = [(); 2].map(|()| random_line(start, 10, &mut rng).0);
        let after = |line: &[Square]| line.iter().fold(start, |now, &square| now.play(square).unwrap());
        let is_out = |now: Position| SIDES.iter().any(|&side| now.discs_left(side) == Some(0));
        run_out += usize::from(is_out(after(&played)));
        for fact in explain(&start, &played, &best) {
            let told = match fact {
                Fact::Pass(moves) => &played[..moves],
                Fact::Tempo(moves) => &played[..moves - 1],
                Fact::MissedPass(moves) => &best[..moves],
                Fact::Mobility(counts) | Fact::Frontier(counts) => &played[..counts.moves],
                _ => continue,
            };
            assert!(!is_out(after(told)), "{fact:?} in {start}");
        }
    }
    assert!(run_out > 1000);
}

#[test]
fn the_overlays_mark_only_moves_that_the_classic_rules_allow() {
    let start = Position::start_of(RuleSet::Classic).unwrap();
    let placing = ["d4", "e4"].iter().fold(start, |now, square| now.play(square.parse().unwrap()).unwrap());
    let board = "XXO-----O-------------------OX-------O------------------------O-X";
    let [alone, over] = ["0500", "0000"].map(|stock| position(&format!("#rules=classic&from={board}{stock}")));
    for position in [placing, alone, over] {
        assert!(SIDES.iter().all(|&side| reserve_squares(&position, side).is_empty()), "{position}");
    }
    let beside = "----------O--------X-------OX------XO---------------------------X";
    let [open, over] = ["0505", "0000"].map(|stock| position(&format!("#rules=classic&from={beside}{stock}")));
    assert_eq!([open, over].map(|position| dangerous_squares(&position).len()), [1, 0]);
}

/// Every move of every so many tournament games, from the one with the index `first`.
fn tournament_moves(first: usize, stride: usize) -> Vec<(Position, Square)> {
    let (packed, mut text) = (common::corpus("wthor-1977-2023.tsv.gz").expect("the games are needed"), String::new());
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
    let games =
        text.lines().skip(first).step_by(stride).map(|line| line.split('\t').nth(1).unwrap().parse::<Game>().unwrap());
    let moves = |game: Game| {
        game.moves()
            .into_iter()
            .scan(game.start(), |now, square| Some((std::mem::replace(now, now.play(square).ok()?), square)))
    };
    games.flat_map(moves).collect()
}

fn share(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

#[test]
#[ignore = "a measurement"]
fn review_beside_twenty_times_the_search() {
    let (mut engine, mut moves) = (engine(), tournament_moves(7, 101));
    moves.retain(|(position, _)| position.empty_squares().len() > 18);
    Rng::with_seed(1).shuffle(&mut moves);
    let deep = Effort { nodes: 20 * Effort::STEPS[0].nodes, ..Effort::STEPS[0] };
    let mut judged = |(position, square): &(Position, Square)| {
        let [quick, deep] =
            [Effort::STEPS[0], deep].map(|effort| compare(&mut engine, position, (*square, None), effort));
        (Judgement::from(&quick.unwrap()).grade(position) == Grade::Blunder, Judgement::from(&deep.unwrap()).loss)
    };
    let results: Vec<_> = moves[..500].iter().map(&mut judged).collect();
    let count =
        |test: &dyn Fn(bool, i32) -> bool| results.iter().filter(|&&(blunder, loss)| test(blunder, loss)).count();
    let (called, right) = (count(&|blunder, _| blunder), count(&|blunder, loss| blunder && loss >= 40));
    let (grave, flagged) = (count(&|_, loss| loss >= 80), count(&|blunder, loss| blunder && loss >= 80));
    println!(
        "{right} of {called} blunders lose 4 discs or more; {flagged} of the {grave} that lose 8 or more are called blunders"
    );
    assert!(share(right, called) >= 90.0 && share(flagged, grave) >= 80.0);
}

#[test]
#[ignore = "a measurement"]
fn reasons_for_a_thousand_blunders() {
    let (mut engine, mut moves) = (engine(), tournament_moves(11, 307));
    Rng::with_seed(1).shuffle(&mut moves);
    let compared = moves.iter().map(|(position, square)| {
        (position, compare(&mut engine, position, (*square, None), Effort::STEPS[0]).unwrap())
    });
    let (mut ideas, mut swapped, mut facts) = (BTreeMap::<_, usize>::new(), 0, 0);
    for (position, Comparison { played, best, .. }) in
        compared.filter(|(_, found)| Judgement::from(found).loss >= 60).take(1000)
    {
        let [found, reversed] =
            [(&played, &best), (&best, &played)].map(|(first, second)| checked(position, &first.moves, &second.moves));
        *ideas.entry(found.first().map_or("none", |fact| fact.idea())).or_default() += 1;
        (swapped, facts) = (swapped + usize::from(!reversed.is_empty()), facts + found.len() + reversed.len());
    }
    println!("first reasons: {ideas:?}; swapped: {swapped}; facts checked: {facts}");
    assert_eq!(ideas.values().sum::<usize>(), 1000);
    assert!(ideas.remove("none") <= Some(100) && ideas.values().all(|&count| count <= 500) && swapped <= 235);
}
