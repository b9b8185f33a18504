//! Labelled positions, and the `.samples` files that hold them: 20 bytes each, little-endian.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use reversi_engine::{
    Position,
    internal::rules::{Board, board_of},
};

const BYTES: usize = 20;
const UNITS_PER_DISC: f32 = 128.0;
/// One game in this many is held out, with all its positions.
const HOLD_OUT: u64 = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub board: Board,
    label: i16,
    pub held_out: bool,
}

impl Sample {
    /// A position from the game with this number, worth `discs` to the side to move.
    pub fn new(position: &Position, discs: f32, game: u64) -> Self {
        let label = (discs * UNITS_PER_DISC).round() as i16;
        Self { board: board_of(position), label, held_out: game.is_multiple_of(HOLD_OUT) }
    }

    pub fn discs(&self) -> f32 {
        f32::from(self.label) / UNITS_PER_DISC
    }
}

pub fn write(path: &Path, samples: &[Sample]) -> Result<()> {
    let mut bytes = Vec::with_capacity(BYTES * samples.len());
    for sample in samples {
        bytes.extend(sample.board.mover.to_le_bytes());
        bytes.extend(sample.board.other.to_le_bytes());
        bytes.extend(sample.label.to_le_bytes());
        bytes.extend(u16::from(sample.held_out).to_le_bytes());
    }
    super::save(path, &bytes)
}

/// Reads a file, or every `.samples` file in a folder.
pub fn read(path: &Path, samples: &mut Vec<Sample>) -> Result<()> {
    if path.is_dir() {
        let mut files = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "samples"));
        files.sort();
        return files.iter().try_for_each(|file| read(file, samples));
    }
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (records, rest) = bytes.as_chunks::<BYTES>();
    ensure!(rest.is_empty(), "{} is not a samples file", path.display());
    for record in records {
        let board = Board {
            mover: u64::from_le_bytes(record[..8].try_into()?),
            other: u64::from_le_bytes(record[8..16].try_into()?),
        };
        ensure!(board.mover & board.other == 0, "{} is not a samples file", path.display());
        samples.push(Sample { board, label: i16::from_le_bytes([record[16], record[17]]), held_out: record[18] != 0 });
    }
    Ok(())
}
