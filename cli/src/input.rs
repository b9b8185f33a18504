//! Reading the files named on the command line.

use std::{
    fs::File,
    io::{Read, stdin},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use reversi_engine::{
    Game, ParseError,
    internal::notation::{MAX_TEXT, NotText, encodings},
};

/// The contents of a file, or of standard input for `-`.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let read = || -> Result<Vec<u8>> {
        ensure!(!path.is_dir(), "it is a folder: name one of its files");
        let source: Box<dyn Read> =
            if path == Path::new("-") { Box::new(stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(MAX_TEXT as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MAX_TEXT, ParseError::TooLong);
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// The flag `--encoding`.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Encoding {
    /// The file's encoding if it is not UTF-8, by a label of the Encoding Standard such as shift_jis or windows-1251
    #[arg(long, value_name = "LABEL", value_parser = labelled)]
    encoding: Option<&'static encoding_rs::Encoding>,
}

fn labelled(label: &str) -> Result<&'static encoding_rs::Encoding> {
    encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
        .with_context(|| format!("the Encoding Standard has no encoding \"{label}\""))
}

impl Encoding {
    /// The text of a file, in the encoding that it or the flag names. Nothing is guessed, and no letter is replaced.
    pub fn decode(self, bytes: &[u8]) -> Result<String> {
        const ADVICE: &str = "name its encoding with --encoding, such as shift_jis or windows-1252";
        let parts = encodings(bytes, self.encoding.map(encoding_rs::Encoding::name)).map_err(|cause| match cause {
            NotText::Binary => anyhow!("{cause}; if it is UTF-16, say so with --encoding"),
            NotText::Picture => cause.into(),
        })?;
        let mut text = String::new();
        for (part, label) in parts {
            let encoding = labelled(label).map_err(|unknown| anyhow!("{unknown}: {ADVICE}"))?;
            let decoded = encoding.decode_without_bom_handling_and_without_replacement(&bytes[part]);
            text += &decoded.with_context(|| format!("it is not {}: {ADVICE}", encoding.name()))?;
        }
        Ok(text)
    }
}

/// The games of a file that has one on each line. Blank lines, titles and comments are passed over.
pub fn games(path: &Path) -> Result<Vec<Game>> {
    Ok(lines(path)?.into_iter().map(|line| line.game).collect())
}

/// A line of a file that holds a game.
pub struct GameLine {
    pub number: usize,
    pub text: String,
    pub game: Game,
}

/// As [`games`], with the line that each came from.
pub fn lines(path: &Path) -> Result<Vec<GameLine>> {
    lines_in(path, Encoding::default())
}

/// As [`lines`], for a command that has the flag `--encoding`.
pub fn lines_in(path: &Path, encoding: Encoding) -> Result<Vec<GameLine>> {
    let text = encoding.decode(&bytes(path)?).with_context(|| path.display().to_string())?;
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.replace('\u{feff}', "").replace("\r\n", "\n").split(['\n', '\r'])) {
        if line.trim().is_empty() || line.trim_start().starts_with('%') {
            continue;
        }
        match line.parse() {
            Ok(game) => lines.push(GameLine { number, text: line.to_owned(), game }),
            Err(ParseError::NoGame) => {}
            Err(error) => return Err(error).with_context(|| format!("{}, line {number}", path.display())),
        }
    }
    ensure!(!lines.is_empty(), "{} holds no position or game", path.display());
    Ok(lines)
}
