//! The games of a file in any format, for `convert` and `review`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use reversi_engine::{
    Color, ParseError, ParsePositionError,
    internal::notation::{Archive, Document, Names, Parsed, is_wthor, salvage},
};

use crate::{input, output};

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    Black,
    White,
}

#[derive(clap::Args)]
pub struct Source {
    /// Games in any supported format; - reads standard input
    file: PathBuf,
    /// Take only the game with this number, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Who is to move on a board that does not say
    #[arg(long)]
    side: Option<Side>,
    /// Take a game that has a bad move up to that move, and do not fail for it
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    encoding: input::Encoding,
}

/// WTHOR's list of names with this extension, if one lies beside the games.
fn names_beside(games: &Path, extension: &str) -> Result<String> {
    let Ok(folder) = Path::new(".").join(games).with_file_name("").read_dir() else { return Ok(String::new()) };
    let is_wanted = |path: &PathBuf| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    let path = folder.flatten().map(|entry| entry.path()).filter(is_wanted).filter(|path| path.is_file()).min();
    let bytes = path.filter(|_| games != Path::new("-")).map_or(Ok(Vec::new()), |path| input::bytes(&path))?;
    Ok(encoding_rs::WINDOWS_1252.decode(&bytes).0.into_owned())
}

impl Source {
    fn open(&self) -> Result<Archive> {
        let bytes = input::bytes(&self.file)?;
        let archive = if is_wthor(&bytes) {
            Archive::from_wthor(bytes, Names::new(&names_beside(&self.file, "jou")?, &names_beside(&self.file, "trn")?))
        } else {
            Archive::from_decoded(&self.encoding.decode(&bytes).with_context(|| self.file.display().to_string())?)
        };
        archive.with_context(|| self.file.display().to_string())
    }

    /// Hands over each game with its number, and reports the others. A bad game fails the command only after the
    /// rest have been dealt with. One of another size or kind is passed over, unless there is nothing else.
    pub fn for_each(&self, mut take: impl FnMut(usize, Document) -> Result<()>) -> Result<()> {
        let archive = self.open()?;
        let (name, count) = (self.file.display(), archive.count());
        let numbers = self.game.map_or(1..=count, |number| number..=number);
        ensure!(*numbers.start() > 0 && *numbers.end() <= count, "the games of {name} are numbered 1 to {count}");
        let side = self.side.map(|side| if matches!(side, Side::Black) { Color::Black } else { Color::White });

        let (mut taken, mut bad) = (0, 0);
        for number in numbers {
            let Parsed { header, game } = archive.read(number - 1, side);
            let record = game.map_or_else(
                |error| {
                    let part = salvage(&error).filter(|_| self.partial).cloned();
                    let is_foreign =
                        matches!(error, ParseError::BoardSize(_) | ParseError::OtherGame | ParseError::Anti);
                    let advice = match error {
                        ParseError::Position(ParsePositionError::NoSide) => "; or give --side",
                        ParseError::LongTags(_) if part.is_none() => "; --partial takes the game with them cut short",
                        _ if is_foreign => "; skipped",
                        _ if part.is_none() && salvage(&error).is_some() => "; --partial takes the game up to there",
                        _ => "",
                    };
                    output::warn(format_args!("{name}, game {number}: {error}{advice}"));
                    bad += usize::from(part.is_none() && !is_foreign);
                    part
                },
                Some,
            );
            if let Some(record) = record {
                take(number, Document { header, record })?;
                taken += 1;
            }
        }
        ensure!(taken > 0, "{name} holds no game that can be read");
        ensure!(bad == 0, "{bad} of the games in {name} could not be read");
        Ok(())
    }
}
