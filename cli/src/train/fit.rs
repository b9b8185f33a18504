//! Fitting weights to samples, by stochastic gradient descent.

use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{Engine, internal::search::static_value};

use super::{
    model::Model,
    samples::{self, Sample},
};
use crate::{input, output::say, progress};

/// Samples between two updates of the learning rate.
const BATCH: usize = 200_000;

#[derive(clap::Args, Debug)]
pub struct Args {
    /// Samples files, or folders of them. With none, the weights know nothing
    samples: Vec<PathBuf>,
    /// The weights file to write. A checkpoint beside it lets a stopped run resume
    #[arg(long)]
    out: PathBuf,
    /// Weights to go on from, which keeps what the samples of earlier rounds taught. Use a lower rate with it
    #[arg(long)]
    from: Option<PathBuf>,
    /// Passes over the samples
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// The first learning rate, which falls linearly to zero
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// The strength of the pull toward zero, which keeps rare patterns from fitting noise
    #[arg(long, default_value_t = 10.0)]
    ridge: f32,
    /// How much accuracy in rare patterns to give up for a smaller file. With 0, every weight is rounded to the nearest
    #[arg(long, default_value_t = 0.0)]
    thrift: f32,
    /// Decides the first weights and the order of the samples
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let mut samples = Vec::new();
    args.samples.iter().try_for_each(|path| samples::read(path, &mut samples))?;
    let held_out: Vec<Sample> = samples.extract_if(.., |sample| sample.held_out).collect();

    let count = samples.len();
    let mut rng = Rng::with_seed(args.seed);
    let mut model = Model::new(&mut rng);
    if let Some(path) = &args.from {
        model.load(&input::bytes(path)?)?;
    }
    let checkpoint = args.out.with_extension("checkpoint");
    // A checkpoint is used only by a run with the same settings and as many samples.
    let label = |epoch: usize| format!("{args:?}, {count} samples, epoch {epoch}\n");
    let saved = std::fs::read(&checkpoint).unwrap_or_default();
    let resumed = (1..=args.epochs)
        .find(|&epoch| saved.strip_prefix(label(epoch).as_bytes()).is_some_and(|bytes| model.restore(bytes)));

    let uses = model.uses(samples.iter().map(|sample| sample.board));
    model.pace(&uses);
    let total = args.epochs * count;
    let bar = progress::bar(total as u64, "samples");
    for epoch in 0..args.epochs {
        rng.shuffle(&mut samples);
        if epoch < resumed.unwrap_or(0) {
            continue;
        }
        for (done, batch) in (epoch * count..).step_by(BATCH).zip(samples.chunks(BATCH)) {
            let rate = args.rate * (1.0 - done as f32 / total as f32);
            for sample in batch {
                model.learn(sample.board, sample.discs(), rate);
            }
            model.decay(rate * args.ridge * batch.len() as f32 / count as f32);
            bar.set_position((done + batch.len()) as u64);
        }
        super::save(&checkpoint, &[label(epoch + 1).into_bytes(), model.checkpoint()].concat())?;
    }
    bar.finish();

    let file = model.to_file(&uses, args.thrift);
    super::save(&args.out, &file)?;
    std::fs::remove_file(checkpoint).ok();
    say!("{} samples, {} held out, {} bytes of weights", samples.len(), held_out.len(), file.len())?;
    report(&Engine::new(&file)?, &held_out)
}

/// Prints the error of the engine's own evaluation, so that rounding is part of it.
fn report(engine: &Engine, held_out: &[Sample]) -> Result<()> {
    say!("empty squares  samples  root mean square error, in discs")?;
    for stage in (1..60).step_by(10).map(|low| low..=low + 9).chain([1..=60]) {
        let in_stage = held_out.iter().filter(|sample| stage.contains(&sample.board.empties()));
        let errors: Vec<f64> =
            in_stage.map(|sample| f64::from(static_value(engine, sample.board) - sample.discs())).collect();
        if !errors.is_empty() {
            let error = (errors.iter().map(|error| error * error).sum::<f64>() / errors.len() as f64).sqrt();
            say!("{:>7} to {:>2}  {:>7}  {error:.3}", stage.start(), stage.end(), errors.len())?;
        }
    }
    Ok(())
}
