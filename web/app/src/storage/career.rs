//! The summaries of all games and their overview, from the archive's index and the working set.

use std::{cmp::Reverse, rc::Rc};

use super::{
    Store,
    archive::{Records, Unavailable, digest, index},
    game_key,
};
use crate::model::{overview::Overview, people::PlayerId, ratings::Ratings, saved::Summary};

/// So many blocks are made again in one transaction, which keeps the page responsive and its memory small.
const REBUILT_AT_ONCE: usize = 16;

pub type Summaries = Rc<[Rc<Summary>]>;

/// What has been read, and at which number of changes.
#[derive(Default)]
struct Cached<T> {
    value: T,
    read_at: Option<u64>,
}

impl<T: Clone> Cached<T> {
    fn since(&self, change: u64) -> Option<T> {
        (self.read_at >= Some(change)).then(|| self.value.clone())
    }
}

pub struct Career {
    /// Counts the changes of games, wherever they are.
    changes: u64,
    /// Each block of the index, and the number of its last change.
    blocks: Vec<(Cached<Summaries>, u64)>,
    all: Cached<Summaries>,
    overview: Cached<Rc<Overview>>,
    /// The players of the device when the overview was last asked for.
    locals: Vec<PlayerId>,
}

impl Default for Career {
    fn default() -> Self {
        let blocks = (0..=u8::MAX).map(|_| Default::default()).collect();
        Self { changes: 0, blocks, all: Cached::default(), overview: Cached::default(), locals: Vec::new() }
    }
}

impl Career {
    pub(super) fn note_change(&mut self) {
        self.changes += 1;
    }

    pub(super) fn outdate(&mut self, blocks: impl Iterator<Item = u8>) {
        for block in blocks {
            self.changes += 1;
            self.blocks[usize::from(block)].1 = self.changes;
        }
    }

    /// Other players make other ratings, so they count as a change.
    fn changes_with(&mut self, locals: &[PlayerId]) -> u64 {
        self.changes += u64::from(std::mem::replace(&mut self.locals, locals.into()) != locals);
        self.changes
    }

    fn outdated(&self) -> Vec<u8> {
        let blocks = (0..=u8::MAX).zip(&self.blocks);
        blocks.filter(|(_, (block, changed))| block.since(*changed).is_none()).map(|(number, _)| number).collect()
    }
}

impl Store {
    async fn read_blocks(&self, blocks: &[u8]) -> Result<(), Unavailable> {
        let read_at = Some(self.0.career.borrow().changes);
        let keep = |block: u8, summaries: Vec<Rc<Summary>>| {
            self.0.career.borrow_mut().blocks[usize::from(block)].0 = Cached { value: summaries.into(), read_at };
        };
        let keys = match blocks.len() {
            256 => vec![index::PREFIX.into()],
            _ => blocks.iter().copied().map(index::key).collect(),
        };
        let (mut found, mut missing) = (self.read_archive(&keys).await?, Vec::new());
        for &block in blocks {
            match found.remove(&index::key(block)).as_ref().and_then(index::read) {
                Some(summaries) => keep(block, summaries),
                None => missing.push(block),
            }
        }
        for blocks in missing.chunks(REBUILT_AT_ONCE) {
            let prefixes: Vec<_> = blocks.iter().copied().map(index::games).collect();
            let mut has_read = false;
            let mut rebuild = |records: Records| {
                has_read = true;
                let rebuilt = |&block| {
                    let prefix = index::games(block);
                    let games = records.range(prefix.clone()..).take_while(|(key, _)| key.starts_with(&prefix));
                    let summaries = index::summaries(games);
                    let value = index::write(&summaries);
                    keep(block, summaries);
                    (index::key(block), Some(value))
                };
                // The digest was made from the blocks that were there before.
                blocks.iter().map(rebuilt).chain(digest::write(None, &[])).collect()
            };
            // On a full disk the games are listed all the same.
            self.archive()?.change(&prefixes, &mut rebuild).await.or_else(|why| has_read.then_some(()).ok_or(why))?;
        }
        Ok(())
    }

    /// Every game that can be read, the latest first. The same list is given for as long as nothing changes. Without the
    /// archive, of which the player is told, it has the working set's games.
    pub async fn all_games(&self) -> Summaries {
        let outdated = || Some(self.0.career.borrow().outdated()).filter(|blocks| !blocks.is_empty());
        while let Some(blocks) = outdated()
            && self.read_blocks(&blocks).await.is_ok()
        {}
        let working = self.working_games();
        let mut career = self.0.career.borrow_mut();
        career.all.since(career.changes).unwrap_or_else(|| {
            let archived = career.blocks.iter().flat_map(|(block, _)| &*block.value);
            let archived = archived.filter(|summary| !working.contains_key(&summary.id));
            let mut all: Vec<_> = archived.chain(working.values().flatten()).cloned().collect();
            all.sort_by_cached_key(|summary| Reverse(summary.recency()));
            let read_at = career.outdated().is_empty().then_some(career.changes);
            career.all = Cached { value: all.into(), read_at };
            career.all.value.clone()
        })
    }

    /// The archive's digest, with the working set's games in place of the archive's versions of them.
    async fn digested(&self, locals: &[PlayerId]) -> Option<Overview> {
        let working = self.working_games();
        let new: Vec<_> = working.values().flatten().cloned().collect();
        let keys = |digest: &str| -> Vec<_> { working.keys().map(|&id| game_key(id)).chain([digest.into()]).collect() };
        let found = self.read_archive(&keys(digest::HEAD)).await.ok()?;
        let brief =
            digest::read_brief(&found, locals).and_then(|brief| brief.updated(&index::summaries(found.iter()), &new));
        if brief.is_some() {
            return brief;
        }
        let found = self.read_archive(&keys(digest::PREFIX)).await.ok()?;
        digest::read_whole(&found)?.updated(&index::summaries(found.iter()), &new)
    }

    /// Makes the digest again from the index, unless a block of that is missing.
    async fn rebuild_digest(&self) -> Result<(), Unavailable> {
        let mut rebuild = |found: Records| {
            let blocks: Option<Vec<_>> =
                (0..=u8::MAX).map(|block| index::read(found.get(&index::key(block))?)).collect();
            digest::write(blocks.map(|blocks| Overview::of(&blocks.concat())), &self.local_players())
        };
        self.archive()?.change(&[index::PREFIX.into()], &mut rebuild).await
    }

    /// The overview of [all games](Self::all_games), which are read only if the archive has no sound digest.
    pub async fn overview(&self) -> Rc<Overview> {
        loop {
            let locals = self.local_players();
            let changes = self.0.career.borrow_mut().changes_with(&locals);
            if let Some(overview) = self.0.career.borrow().overview.since(changes) {
                return overview;
            }
            let overview = match self.digested(&locals).await {
                Some(overview) => overview,
                None => {
                    let all = self.all_games().await;
                    self.rebuild_digest().await.ok();
                    Overview::of(&all)
                }
            };
            self.0.career.borrow_mut().overview = Cached { value: overview.into(), read_at: Some(changes) };
        }
    }

    pub async fn current_ratings(&self) -> Ratings {
        self.overview().await.ratings(&self.local_players())
    }

    /// Whether a game of the working set, or of the overview when that was last read, is of such a [kind](Summary::kind).
    pub(super) fn has_game(&self, is_such: impl Fn(&Summary) -> bool) -> bool {
        !self.working_summaries(&is_such).is_empty() || self.0.career.borrow().overview.value.kinds.keys().any(is_such)
    }
}
