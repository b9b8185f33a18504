//! `reversi match`: two players, each opening once with either colour.

mod player;
mod tally;

use std::{path::PathBuf, time::Instant};

use anyhow::{Context, Result, ensure};
use player::Player;
use reversi_engine::{Color, Engine, Game, Position, Square, internal::search::balanced_opening};
use serde_json::json;
use tally::Tally;

use crate::{input, output::say, progress};

#[derive(clap::Args)]
#[command(after_help = "\
A player is one of:
  random         uniformly random moves
  gtp:COMMAND    another program, such as \"gtp:gtp-rhino -m 4\"
  SETTING,...    this engine, with any of level:N, depth:N, nodes:N, time-ms:N, book:false, weights:FILE")]
pub struct Args {
    /// The player whose results are reported
    first: String,
    /// Its opponent
    second: String,
    /// How many openings to play, each with both colours
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// Transcripts, one a line, used in turn [default: balanced random openings of eight moves]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Stop as soon as a sequential test tells whether the first player is this much stronger, or not stronger at all
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..))]
    sprt: Option<u16>,
    /// Decides the openings and the players' random choices
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

struct Seat<'a> {
    name: &'a str,
    player: Box<dyn Player>,
    seconds: f64,
    slowest: f64,
}

pub fn run(args: &Args, weights: &[u8]) -> Result<()> {
    let given = args.openings.as_deref().map_or(Ok(Vec::new()), input::games)?;
    ensure!(given.iter().all(|game| game.start() == Position::start()), "openings must begin at the usual start");
    let mut judge = Engine::new(weights)?;
    let seat = |name| anyhow::Ok(Seat { name, player: player::create(name, weights)?, seconds: 0.0, slowest: 0.0 });
    let (mut first, mut second) = (seat(&args.first)?, seat(&args.second)?);

    let (mut tally, mut verdict) = (Tally::default(), None);
    let bar = progress::bar(args.pairs.into(), "pairs");
    for pair in 0..args.pairs {
        let seed = u64::from(args.seed) << 32 | u64::from(pair);
        let opening = given
            .get(pair as usize % given.len().max(1))
            .map_or_else(|| balanced_opening(&mut judge, seed), Game::moves);
        tally.add([
            play(&opening, [&mut first, &mut second], seed)?,
            -play(&opening, [&mut second, &mut first], !seed)?,
        ]);
        bar.set_message(format!("{:.1}%", 100.0 * tally.share()));
        bar.inc(1);
        verdict = args.sprt.and_then(|gain| tally.verdict(gain.into()));
        if verdict.is_some() {
            break;
        }
    }
    bar.finish_and_clear();
    report(args, &tally, verdict, [&first, &second])
}

/// Black's final margin.
fn play(opening: &[Square], mut seats: [&mut Seat; 2], seed: u64) -> Result<i32> {
    for seat in &mut seats {
        seat.player.new_game(seed).context(seat.name.to_owned())?;
    }
    let (mut game, mut opening) = (Game::new(), opening.iter().copied());
    while let Some(side) = game.position().turn() {
        let [black, white] = &mut seats;
        let (mover, waiter) = if side == Color::Black { (black, white) } else { (white, black) };
        let blame = |seat: &Seat, game: &Game| format!("{} failed after \"{}\"", seat.name, game.transcript());

        let started = Instant::now();
        let square = match opening.next() {
            Some(square) => mover.player.hear(side, square).map(|()| square),
            None => mover.player.choose(&game.position(), side),
        };
        let seconds = started.elapsed().as_secs_f64();
        (mover.seconds, mover.slowest) = (mover.seconds + seconds, mover.slowest.max(seconds));

        let square = square.with_context(|| blame(mover, &game))?;
        game.play(square).with_context(|| format!("{} with {square}", blame(mover, &game)))?;
        waiter.player.hear(side, square).with_context(|| blame(waiter, &game))?;
    }
    Ok(2 * game.position().score(Color::Black) as i32 - 64)
}

fn report(args: &Args, tally: &Tally, verdict: Option<bool>, [first, second]: [&Seat; 2]) -> Result<()> {
    let ([wins, draws, losses], [low, elo, high]) = (tally.results(), tally.elo());
    let verdict =
        args.sprt.map(|_| verdict.map_or("undecided", |stronger| if stronger { "stronger" } else { "not stronger" }));
    if args.json {
        let result = json!({
            "wins": wins, "draws": draws, "losses": losses, "share": tally.share(), "error": tally.error(),
            "margin": tally.margin(), "elo": elo, "eloInterval": [low, high], "sprt": verdict,
            "seconds": [first.seconds, second.seconds],
        });
        return say!("{result}");
    }
    let (share, error) = (100.0 * tally.share(), 100.0 * tally.error());
    say!("{} against {}: {wins} wins, {draws} draws, {losses} losses", first.name, second.name)?;
    say!(
        "{share:.1}% (standard error {error:.1}), {:+.1} discs a game, {elo:+.0} Elo (95%: {low:+.0} to {high:+.0})",
        tally.margin()
    )?;
    say!(
        "thinking: {:.1} s and {:.1} s; slowest move: {:.2} s and {:.2} s",
        first.seconds,
        second.seconds,
        first.slowest,
        second.slowest
    )?;
    if let Some(verdict) = verdict {
        say!("sequential test: {verdict}")?;
    }
    Ok(())
}
