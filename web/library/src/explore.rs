//! The explorer: what was played in a position, and in which games.

use std::rc::Rc;

use reversi_engine::{
    Position, RuleSet, Square,
    internal::{
        notation::{Document, Written, read_record},
        rules::Symmetry,
    },
};
use reversi_protocol::library::{Explore, Explored, OwnGame, Trouble};
use reversi_words::names::folded;

use crate::{
    Library, Outcome, Shelf,
    catalogue::Player,
    entry::{Entry, Games},
    index,
    manifest::Manifest,
    positions::{Shape, Tally, Turns, Visit},
    rows,
};

/// So many are offered when a name fits several.
const MOST_PLAYERS: usize = 8;

/// One player's games, each with whether they had Black, if that is known. They are few enough to be replayed.
#[derive(Default)]
pub struct Sided {
    games: Games,
    as_black: Vec<Option<bool>>,
}

impl Sided {
    fn with(&self, as_black: Option<bool>) -> impl Iterator<Item = Entry<'_>> {
        let wanted = self.as_black.iter().enumerate().filter(move |(_, own)| as_black.is_none() || **own == as_black);
        wanted.map(|(index, _)| self.games.get(index))
    }
}

/// The player's own games, as far as they have come from the page.
#[derive(Default)]
pub struct Held {
    stamp: u64,
    parts: usize,
    is_whole: bool,
    games: Sided,
}

/// The position asked about.
struct Shown {
    position: Position,
    shape: Shape,
    turns: Turns,
}

impl Shown {
    fn read(text: &str) -> Outcome<Self> {
        let position = *Position::read_game(text, RuleSet::Standard).map_err(|_| Trouble::Damaged)?.latest();
        let (shape, turns) = Shape::of(&position);
        Ok(Self { position, shape, turns })
    }

    /// The move that stands for an image in the shape. Of the four first moves it is f5, as players write their games.
    fn square(&self, image: u8) -> Option<Square> {
        let twins = self.position.legal_moves().into_iter().filter(|&square| self.turns.image(square) == image);
        twins.max_by_key(|square| (square.column(), square.row()))
    }

    /// What turns a game so that it shows this position, and goes on with the move that the table names.
    fn turn_for(&self, Visit { turns, next, .. }: Visit) -> Symmetry {
        let shown = next.and_then(|next| self.square(turns.image(next)));
        let fits = |symmetry: &Symmetry| {
            let is_image = self.turns.iter().any(|own| turns.iter().any(|theirs| own.after(*symmetry) == theirs));
            is_image && next.map(|next| symmetry.square(next)) == shown
        };
        Symmetry::ALL.into_iter().find(fits).unwrap_or_default()
    }

    /// Replays some games. Unless the `tally` is known, they are all that may reach the position.
    fn explore<'a>(
        &self,
        entries: impl Iterator<Item = Entry<'a>>,
        tally: Option<Tally>,
        count: usize,
    ) -> Outcome<Explored> {
        let (mut counted, mut games) = (Tally::default(), Vec::new());
        for entry in entries {
            let Some(visit) = Visit::of(&entry, self.shape)? else { continue };
            counted.add(visit.next.map(|next| visit.turns.image(next)), entry.verdict, entry.margin);
            if games.len() < count {
                let Document { header, record } = entry.document()?;
                let turned = Document { header, record: record.turned(self.turn_for(visit)) };
                games.push(rows::listed(games.len(), turned, visit.at));
            }
        }
        let Tally { all, moves } = tally.unwrap_or(counted);
        let mut moves: Vec<_> =
            moves.into_iter().filter_map(|(image, totals)| Some((self.square(image)?.to_string(), totals))).collect();
        moves.sort_by(|(one, these), (other, those)| those.games.cmp(&these.games).then(one.cmp(other)));
        Ok(Explored { totals: all, moves, games, players: None })
    }
}

impl Library {
    /// Two askers may be sending the same parts, or one of them those of an earlier stamp. Only the part that is due counts.
    pub fn hold(&mut self, stamp: u64, part: usize, is_last: bool, games: Vec<OwnGame>) {
        if part == 0 && self.own.stamp != stamp {
            self.own = Held { stamp, ..Held::default() };
        }
        if (self.own.stamp, self.own.parts) != (stamp, part) {
            return;
        }
        (self.own.parts, self.own.is_whole) = (part + 1, is_last);
        let own = &mut self.own.games;
        for OwnGame { header, link, as_black } in games {
            // A damaged game is told of where it is opened.
            let Ok(record) = read_record(&link, RuleSet::Standard) else { continue };
            Entry::with(&Document { header: header.into_iter().collect(), record }, None, |entry| {
                own.games.push(&entry)
            });
            own.as_black.push(as_black);
        }
    }

    pub fn explore_own(&self, stamp: u64, Explore { as_black, position, count }: &Explore) -> Outcome<Explored> {
        let own = Some(&self.own).filter(|own| own.stamp == stamp && own.is_whole).ok_or(Trouble::NotHeld)?;
        Shown::read(position)?.explore(own.games.with(*as_black), None, *count)
    }

    /// All of a collection, unless a player's `name` is given.
    pub async fn explore(
        &mut self,
        shelf: &impl Shelf,
        id: u64,
        name: &str,
        Explore { as_black, position, count }: &Explore,
    ) -> Outcome<Explored> {
        let (shown, manifest) = (Shown::read(position)?, Manifest::read(shelf, id).await?);
        if folded(name).is_empty() {
            let (tally, numbers) = index::look_up(shelf, &manifest, &shown.position, *count).await?;
            return shown.explore(manifest.games(shelf, &numbers).await?.iter(), tally, *count);
        }
        let players = self.catalogue(shelf, &manifest).await?.players(name);
        let explored = match &players[..] {
            [player] => shown.explore(self.games_of(shelf, &manifest, player).await?.with(*as_black), None, *count)?,
            _ => Explored::default(),
        };
        let players = players.into_iter().take(MOST_PLAYERS).map(|player| (player.name, player.games.len()));
        Ok(Explored { players: Some(players.collect()), ..explored })
    }

    async fn games_of(&mut self, shelf: &impl Shelf, manifest: &Manifest, player: &Player) -> Outcome<Rc<Sided>> {
        let key = (manifest.stamp, player.identity.clone());
        let sided = match self.player.take().filter(|(known, _)| *known == key) {
            Some((_, sided)) => sided,
            None => {
                let (numbers, as_black): (Vec<_>, _) =
                    player.games.iter().map(|&(number, is_black)| (number, Some(is_black))).unzip();
                Sided { games: manifest.games(shelf, &numbers).await?, as_black }.into()
            }
        };
        Ok(self.player.insert((key, sided)).1.clone())
    }
}
