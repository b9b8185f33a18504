//! `reversi convert`: the games of a file in another format.

use std::collections::HashSet;

use anyhow::{Context, Result};
use clap::ValueEnum;
use reversi_engine::internal::{
    notation::{Document, Format, Omissions, write_study_link},
    record::Header,
    review::identity,
};

use crate::{
    archive::Source,
    output::{self, say},
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Target {
    /// Each game's last position, a line each
    Board,
    /// The moves, after the start position if that is not the usual one
    Transcript,
    /// A link, which carries any variations, comments and marks
    Link,
    Ggf,
    Sgf,
    Pgn,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The format to write
    #[arg(long, ignore_case = true, default_value = "pgn")]
    to: Target,
    /// The address that a link starts with
    #[arg(long, default_value = "", hide_default_value = true, value_name = "URL")]
    site: String,
    /// Print a JSON object for each game
    #[arg(long)]
    json: bool,
}

impl Target {
    fn format(self) -> Option<Format> {
        Some(match self {
            Target::Link => return None,
            Target::Board => Format::Board,
            Target::Transcript => Format::Transcript,
            Target::Ggf => Format::Ggf,
            Target::Sgf => Format::Sgf,
            Target::Pgn => Format::Pgn,
        })
    }
}

fn write(args: &Args, mut document: Document) -> Option<String> {
    let Some(format) = args.to.format() else {
        return Some(format!("{}#{}\n", args.site.split('#').next()?, write_study_link(&document)?));
    };
    document.record.leave_variation();
    document.record.look_at(usize::MAX);
    Some(format.write(&document))
}

/// What a format leaves out of a game. Each kind of loss but that of the rules is told once.
fn warnings(to: Target, number: usize, document: &Document) -> Vec<String> {
    let Omissions { notes, rules, facts } = to.format().map(|format| format.omissions(document)).unwrap_or_default();
    let is_nameless =
        to == Target::Link && !document.record.tree().is_annotated() && document.header != Header::default();
    // Nobody takes a last position for the whole game.
    let is_game = to != Target::Board;
    let said = [
        (notes && is_game, "this format has no variations, comments or marks; sgf, pgn and link keep them".into()),
        (facts && is_game, "this format has no names, tags, stated ending or dealt start; pgn keeps them".into()),
        (is_nameless, "a link without notes or variations has no names or tags; pgn keeps them".into()),
        (rules, format!("this format cannot say that game {number} has the boxed rules; pgn can")),
    ];
    said.into_iter().filter(|&(applies, _)| applies).map(|(_, warning)| warning).collect()
}

pub fn run(args: &Args) -> Result<()> {
    let mut told = HashSet::new();
    args.source.for_each(|number, document| {
        for warning in warnings(args.to, number, &document).into_iter().filter(|text| told.insert(text.clone())) {
            output::warn(warning);
        }
        let mut fields = identity(number, &document);
        let text = write(args, document).with_context(|| format!("game {number} is too large for a link"))?;
        if args.json {
            fields["text"] = text.trim_end().into();
            say!("{fields}")
        } else {
            output::write(text + if args.to == Target::Pgn { "\n" } else { "" })
        }
    })
}
