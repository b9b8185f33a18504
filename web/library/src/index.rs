//! From a position to its games, by one read whatever their number.
//!
//! The positions with one number of discs are dealt into buckets by their hash. A common position has its tally there.
//! For any other, the bucket names the few games that may reach it, and a replay tells.

use reversi_engine::{Position, Square};
use reversi_protocol::{library::Trouble, pack};
use serde::{Deserialize, Serialize};

use crate::{
    Outcome, Shelf,
    entry::{Games, Verdict},
    manifest::Manifest,
    positions::{Shape, Tally, discs},
    shelf::{self, unpack},
};

/// A position is common from so many games.
const COMMON: usize = 24;
/// How many games a bucket is for.
const BUCKET: usize = 4096;

#[derive(Default, Serialize, Deserialize)]
struct Bucket {
    common: Vec<Common>,
    /// For each game at a position that is not: how far its number is from the one before, and two bytes of the hash.
    rare: Vec<(u32, [u8; 2])>,
}

#[derive(Serialize, Deserialize)]
struct Common {
    hash: u64,
    tally: Tally,
    /// The first [`COMMON`]. The others are in a record of their own.
    games: Vec<u32>,
}

fn bucket_of(hash: u64, buckets: usize) -> usize {
    (((hash >> 32) * buckets as u64) >> 32) as usize
}

fn fingerprint(hash: u64) -> [u8; 2] {
    (hash as u16).to_le_bytes()
}

fn gaps(numbers: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    numbers.scan(0, |before, number| Some(number - std::mem::replace(before, number)))
}

fn from_gaps(gaps: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    gaps.scan(0_u32, |number, gap| {
        *number = number.checked_add(gap)?;
        Some(*number)
    })
}

/// A game that is being replayed beside all others.
struct Runner<'a> {
    number: u32,
    position: Position,
    moves: &'a [u8],
    verdict: Verdict,
    margin: Option<i8>,
}

/// A game at one of its positions.
#[derive(Clone, Copy)]
struct Sighting {
    hash: u64,
    game: u32,
    next: Option<u8>,
    verdict: Verdict,
    margin: Option<i8>,
}

/// Writes the index, and notes its buckets in the manifest. `on_progress` gets the share that is done.
pub async fn write(
    shelf: &impl Shelf,
    manifest: &mut Manifest,
    games: &Games,
    on_progress: impl Fn(f32),
) -> Outcome<()> {
    let mut runners = Vec::with_capacity(games.len());
    for (number, entry) in (0..).zip(games.iter()) {
        runners.push(Runner {
            number,
            position: entry.start()?,
            moves: entry.moves,
            verdict: entry.verdict,
            margin: entry.margin,
        });
    }
    for level in 0..=64 {
        let count = runners.iter().filter(|runner| discs(&runner.position) == level).count().div_ceil(BUCKET);
        let mut buckets = vec![Vec::new(); count];
        runners.retain_mut(|runner| {
            let Runner { number, position, moves, verdict, margin } = *runner;
            if discs(&position) != level {
                return true;
            }
            let ((shape, turns), next) =
                (Shape::of(&position), moves.first().and_then(|&index| Square::from_index(index.into())));
            let (hash, image) = (shape.hash(), next.map(|square| turns.image(square)));
            buckets[bucket_of(hash, count)].push(Sighting { hash, game: number, next: image, verdict, margin });
            let after = next.and_then(|square| position.play(square).ok());
            after.map(|after| (runner.position, runner.moves) = (after, &moves[1..])).is_some()
        });
        for (number, sightings) in buckets.into_iter().enumerate() {
            let ([key, rest_key], (bucket, rest)) = (manifest.bucket_keys(level, number), fill(sightings));
            shelf.write(&key, &pack(&bucket))?;
            if !rest.is_empty() {
                shelf.write(&rest_key, &pack(&rest))?;
            }
        }
        manifest.buckets.push(count as u32);
        shelf.flush().await?;
        on_progress(level as f32 / 64.0);
    }
    Ok(())
}

/// With the gaps between the other games of each common position.
fn fill(mut sightings: Vec<Sighting>) -> (Bucket, Vec<Vec<u32>>) {
    sightings.sort_unstable_by_key(|sighting| (sighting.hash, sighting.game));
    let (mut common, mut rest, mut rare) = (Vec::new(), Vec::new(), Vec::new());
    for run in sightings.chunk_by(|one, other| one.hash == other.hash) {
        let (hash, games) = (run[0].hash, run.iter().map(|sighting| sighting.game));
        if run.len() < COMMON {
            rare.extend(games.map(|game| (game, fingerprint(hash))));
            continue;
        }
        let mut tally = Tally::default();
        run.iter().for_each(|sighting| tally.add(sighting.next, sighting.verdict, sighting.margin));
        common.push(Common { hash, tally, games: games.clone().take(COMMON).collect() });
        rest.push(gaps(games.skip(COMMON)).collect());
    }
    rare.sort_unstable_by_key(|&(game, _)| game);
    let rare = gaps(rare.iter().map(|&(game, _)| game)).zip(rare.iter().map(|&(_, print)| print)).collect();
    (Bucket { common, rare }, rest)
}

/// The tally of a common position and its first `count` games, or else every game that may reach the position.
pub async fn look_up(
    shelf: &impl Shelf,
    manifest: &Manifest,
    position: &Position,
    count: usize,
) -> Outcome<(Option<Tally>, Vec<u32>)> {
    let (level, hash) = (discs(position), Shape::of(position).0.hash());
    let Some(&buckets @ 1..) = manifest.buckets.get(level) else { return Ok((None, Vec::new())) };
    let [key, rest_key] = manifest.bucket_keys(level, bucket_of(hash, buckets as usize));
    let Bucket { common, rare } = unpack(&shelf::one(shelf, key).await?)?;
    let Some((place, Common { tally, mut games, .. })) =
        common.into_iter().enumerate().find(|(_, common)| common.hash == hash)
    else {
        let games = from_gaps(rare.iter().map(|&(gap, _)| gap)).zip(&rare);
        return Ok((None, games.filter(|(_, (_, print))| *print == fingerprint(hash)).map(|(game, _)| game).collect()));
    };
    if count > games.len() {
        let rest: Vec<Vec<u32>> = unpack(&shelf::one(shelf, rest_key).await?)?;
        games.extend(from_gaps(rest.into_iter().nth(place).ok_or(Trouble::Damaged)?.into_iter()));
    }
    games.truncate(count);
    Ok((Some(tally), games))
}
