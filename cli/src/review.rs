//! `reversi review`: what the app's game review shows.

use std::{
    num::NonZero,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use anyhow::Result;
use reversi_engine::{
    Engine, Position,
    internal::{
        notation::Document,
        record::{Ending, Record, Step, Tag},
        review::{Grade, Review, Standing, report},
        rules::SIDES,
        search::{Comparison, Effort, compare},
    },
};

use crate::{archive::Source, output::say, progress, solve::pass};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Look deeper, as the app's button does; give it twice for the deepest
    #[arg(long, action = clap::ArgAction::Count)]
    deeper: u8,
    /// How many threads to use. The result is the same with any number
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Print a JSON object for each game
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let threads =
        args.threads.map_or_else(|| thread::available_parallelism().map_or(1, usize::from).min(8), usize::from);
    let mut engines = (0..threads.min(60)).map(|_| Engine::new(weights)).collect::<Result<Vec<_>, _>>()?;
    let effort = usize::from(args.deeper).min(Effort::STEPS.len() - 1);
    args.source.for_each(|number, mut document| {
        document.record.leave_variation();
        let compared = compare_all(&mut engines, &document.record, Effort::STEPS[effort]);
        let text = if args.json {
            report(number, &document, &compared).to_string()
        } else {
            as_text(number, &document, &Review::of(&document.record, &compared))
        };
        say!("{text}")
    })
}

/// Each engine takes the next move that is left. A dealt move gets no comparison.
fn compare_all(engines: &mut [Engine], record: &Record<Position>, effort: Effort) -> Vec<Comparison> {
    let (steps, next) = (record.steps().collect::<Vec<_>>(), AtomicUsize::new(record.dealt()));
    let bar = progress::bar((steps.len() - record.dealt()) as u64, "moves");
    let work = |engine: &mut Engine| {
        let mut found = Vec::new();
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(step) = steps.get(index)
        {
            found.push((index, compare(engine, step.before, (step.mv, None), effort).expect("the move was played")));
            bar.inc(1);
        }
        found
    };
    let mut found: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = engines.iter_mut().map(|engine| scope.spawn(|| work(engine))).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a search does not panic")).collect()
    });
    bar.finish_and_clear();
    found.sort_by_key(|&(index, _)| index);
    found.into_iter().map(|(_, comparison)| comparison).collect()
}

fn as_text(number: usize, Document { header, record }: &Document, review: &Review) -> String {
    let title: String =
        header.iter().map(|(tag, text)| format!("{}{text}", if tag == Tag::White { " - " } else { ", " })).collect();
    let mut lines =
        vec![format!("Game {number}{title}"), "     move         Black's lead  lost  grade       best".into()];
    let scores = review.scores(record);
    for (number, step) in (1..).zip(record.steps()).take(review.dealt) {
        lines.push(format!("{number:>3}  {} {}{:>25}dealt", step.side, step.mv, ""));
        lines.extend(pass_row(&step));
    }
    for ((number, side, judged, grade), step) in review.graded(record).zip(record.steps().skip(review.dealt)) {
        let score = f64::from(scores[number].unwrap_or_default()) / 10.0;
        let score = if judged.exact { format!("{score:+.0} exact") } else { format!("{score:+.1}") };
        let [lost, best] = [judged.discs_lost().to_string(), judged.best.to_string()]
            .map(|text| if grade > Grade::Best { text } else { String::new() });
        let (square, sign, grade) = (step.mv, grade.sign(), grade.word());
        let line = format!("{number:>3}  {side} {square}{sign:<2} {score:>14}  {lost:>4}  {grade:<10}  {best}");
        lines.push(line.trim_end().into());
        lines.extend(pass_row(&step));
    }
    for side in SIDES {
        let tally = review.tally(record, side);
        let accuracy = tally.accuracy.map_or("none".into(), |accuracy| format!("{accuracy}%"));
        let [inaccuracies, mistakes, blunders] = Grade::FAULTS.map(|grade| tally.count(grade));
        lines.push(format!(
            "{side}: accuracy {accuracy}, discs lost {}, inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}",
            tally.discs_lost
        ));
    }
    lines.extend(outcome(review, record));
    lines.join("\n") + "\n"
}

fn pass_row(step: &Step<Position>) -> Option<String> {
    Some(format!("     {}", pass(step.before, step.after)?))
}

/// How the game was decided.
fn outcome(review: &Review, record: &Record<Position>) -> Vec<String> {
    let result = if record.ending().is_some() { "result" } else { "likely result" };
    let turning = review.turning_point(record).map(|number| format!("The {result} changed at move {number}."));
    let ending = match record.ending() {
        Some(Ending::Resigned(side)) => format!("{side} resigned"),
        Some(Ending::Left(side)) => format!("{side} left"),
        Some(Ending::OutOfTime(side)) => format!("{side} ran out of time"),
        Some(Ending::Forfeited(side)) => format!("{side} forfeited"),
        Some(Ending::Lost(side)) => format!("{side} was recorded as the loser"),
        Some(Ending::Agreed) => "a draw was agreed".into(),
        Some(Ending::PlayedOut) | None => {
            return vec![turning.unwrap_or_else(|| format!("No single move changed the {result}."))];
        }
    };
    let board = review.standing(record).map(|standing @ Standing { leader, exact, .. }| {
        let discs = standing.discs();
        let about = if exact { "" } else { "about " };
        match leader {
            Some(side) if discs > 0 => format!("On the board, {side} was ahead by {about}{discs} with best play."),
            Some(side) => format!("On the board, best play led to a tie, which the boxed rules give to {side}."),
            None => format!("On the board, the game was {about}even."),
        }
    });
    [format!("The game ended when {ending}.")].into_iter().chain(board).chain(turning).collect()
}
