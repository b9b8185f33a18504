//! Divides a text into its games, whatever formats it mixes.

use std::{borrow::Cow, ops::Range};

use serde_json::Value;

use super::{
    bounds, json,
    parsing::{Reading, first_line, placed_lines},
    pgn, properties, prose, ringo, variant,
};
use crate::{notation::ParseError, record::Header};

/// A file with more damaged objects of JSON is refused.
pub const MOST_DAMAGED: usize = 1000;

/// One game that has been found and not yet read. A range is a part of the text.
pub enum Piece {
    /// GGF or SGF.
    Properties(Range<usize>),
    Pgn(Range<usize>),
    /// A transcript, a position, a score sheet or a link.
    Plain(Range<usize>),
    /// An object, and what reads it.
    Json(fn(&Value, &mut Header) -> Reading, String),
    /// A text of its own that holds one game.
    Quoted(String),
    Refused(Box<ParseError>),
}

impl Piece {
    /// The games in a string of JSON, such as the `text` that `reversi convert --json` prints.
    pub fn quoted(text: &str) -> Vec<Self> {
        let is_marked = text
            .match_indices(['(', '['])
            .any(|(place, _)| properties::opens(&text[place..]) || pgn::opens(&text[place..]));
        let may_hold_games = is_marked || bounds::holds_game(text);
        // JSON inside JSON could be nested without end.
        let nests = text.match_indices('{').any(|(place, _)| json::opens(&text[place..]));
        let mut text = text.to_owned();
        let pieces = if may_hold_games && !nests { split(&mut text).unwrap_or_default() } else { Vec::new() };
        let own = |piece| match piece {
            Self::Properties(game) | Self::Pgn(game) | Self::Plain(game) => Self::Quoted(text[game].into()),
            other => other,
        };
        pieces.into_iter().map(own).collect()
    }
}

/// A stretch of a text, and the games in it.
type Part = (Range<usize>, Vec<Piece>);

/// The parts of a text that have a syntax of their own. The first sign of a format decides,
/// since a comment or a name in one may look like another.
fn marked(text: &str) -> Result<Vec<Part>, ParseError> {
    let (mut parts, mut games) = (Vec::new(), properties::Games::new(text));
    // Before `comment_end`, a tag is part of a comment on moves that have no tags.
    let (mut at, mut gap, mut comment_end, mut damaged) = (0, 0, 0, 0);
    while let Some(start) = text[at..].find(['(', '[', '{', ';', '%']).map(|offset| at + offset) {
        let here = &text[start..];
        at = start + 1;
        let pieces = match here.as_bytes()[0] {
            b'(' if properties::opens(here) => {
                at = games.end(start);
                vec![Piece::Properties(start..at)]
            }
            b'[' if start >= comment_end && pgn::opens(here) => {
                at = start + pgn::length(here);
                vec![Piece::Pgn(start..at)]
            }
            b'{' if json::opens(here) => {
                let found;
                (found, at) = json::games(text, gap, start);
                damaged += usize::from(found.is_err());
                match found {
                    Err(fault) if damaged > MOST_DAMAGED => return Err(fault),
                    found => found.unwrap_or_else(|fault| vec![Piece::Refused(fault.into())]),
                }
            }
            sign => {
                match sign {
                    b'%' if start == 0 || text[..start].ends_with('\n') => at = start + first_line(here).len(),
                    b'{' if start >= comment_end => comment_end = start + pgn::comment_length(here).unwrap_or(0),
                    b';' if start >= comment_end => comment_end = start + first_line(here).len(),
                    _ => {}
                }
                continue;
            }
        };
        parts.push((start..at, pieces));
        (gap, comment_end) = (at, at);
    }
    Ok(parts)
}

/// The games that have been found in a stretch of plain text at `offset`, less those that a title calls Anti-Reversi.
fn plain(text: &str, offset: usize, games: Vec<Range<usize>>) -> impl Iterator<Item = Piece> {
    let titles = placed_lines(text).filter_map(|(place, line)| Some((place, variant::titles_anti(line)?)));
    let titles: Vec<_> = if games.is_empty() { Vec::new() } else { titles.collect() };
    games.into_iter().map(move |game| {
        let start = if game.start == 0 { prose::split_title(&text[game.clone()]).0.len() } else { game.start };
        match titles[..titles.partition_point(|&(place, _)| place <= start)] {
            [.., (_, true)] => Piece::Refused(ParseError::Anti.into()),
            _ => Piece::Plain(offset + game.start..offset + game.end),
        }
    })
}

/// Finds the games of a text. In PGN, the lines that start with `%` are blanked.
pub fn split(text: &mut String) -> Result<Vec<Piece>, ParseError> {
    let parts = marked(text)?;
    let is_alone = parts.is_empty();
    if is_alone && let Some(games) = ringo::split(text) {
        return Ok(games.into_iter().map(Piece::Plain).collect());
    }
    let has_pgn = parts.iter().any(|(_, pieces)| matches!(pieces[..], [Piece::Pgn(_)]));
    let (mut games, mut start) = (Vec::new(), 0);
    for (part, pieces) in parts.into_iter().chain([(text.len()..text.len(), Vec::new())]) {
        let gap = start..part.start;
        if let Cow::Owned(kept) = pgn::without_skipped_lines(&text[gap.clone()])
            && (has_pgn || pgn::is_numbered(&kept))
        {
            text.replace_range(gap.clone(), &kept);
        }
        let between = &text[gap];
        games.extend(plain(between, start, if is_alone { bounds::split(between) } else { bounds::strays(between) }));
        games.extend(pieces);
        start = part.end;
    }
    Ok(games)
}
