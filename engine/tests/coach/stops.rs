//! How often the coach stops a learner's game, and for what.

use std::time::Duration;

use reversi_engine::{
    Level, Position, SearchOptions,
    internal::{
        coach::{Stop, points, stop},
        record::Record,
        review::{Judgement, Review},
        rules::SIDES,
        search::{Effort, compare},
    },
};

use super::engine;

#[test]
#[ignore = "a measurement"]
fn stops_in_twenty_games_of_level_2_against_level_3() {
    let (mut engine, mut counts, mut caught) = (engine(), Vec::new(), Vec::new());
    for seed in 0..20 {
        let (learner, mut record, mut options) =
            (SIDES[seed % 2], Record::new(Position::start()), SearchOptions::default());
        while let Some(side) = record.latest().turn() {
            (options.level, options.seed) = (Level::new(if side == learner { 2 } else { 3 }), seed as u64);
            record.play(engine.search(record.latest(), &options, &mut Duration::default).unwrap().best_move()).unwrap();
        }
        let compared: Vec<_> = record
            .steps()
            .map(|step| compare(&mut engine, step.before, (step.mv, None), Effort::STEPS[0]).unwrap())
            .collect();
        let mut stops = Vec::new();
        for ((number, step), found) in (1..).zip(record.steps()).zip(&compared) {
            let points = points(step.before, &found.played.moves, &found.best.moves);
            let point =
                stop(Level::new(3).unwrap(), &stops, (number, step.before, step.mv), &Judgement::from(found), &points);
            let is_asked = step.side == learner && step.after.turn().is_some();
            stops.extend(point.filter(|_| is_asked).map(|point| Stop { number, idea: point.idea.into() }));
        }
        // The coach does not stop the computer's moves.
        let turning = Review::of(&record, &compared).turning_point(&record);
        let own = turning.filter(|&number| record.position_at(number - 1).turn() == Some(learner));
        caught.extend(own.map(|number| stops.iter().any(|stop| stop.number == number)));
        counts.push(stops.len());
    }
    counts.sort_unstable();
    let hits = caught.iter().filter(|&&is_caught| is_caught).count();
    println!("stops: {counts:?}; turning points caught: {hits} of the {} that were the learner's", caught.len());
    assert!(counts[9] >= 3 && counts[10] <= 5 && 5 * hits >= 4 * caught.len());
}
