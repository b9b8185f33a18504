//! The summaries of all games, from the archive's index and the working set.

use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

use super::{
    Store,
    archive::{Records, Unavailable, index},
    format, game_id,
};
use crate::model::saved::Summary;

/// So many blocks are made again in one transaction, which keeps the page responsive and its memory small.
const REBUILT_AT_ONCE: usize = 16;

pub type Summaries = Rc<[Rc<Summary>]>;

pub struct Career {
    blocks: BTreeMap<u8, Vec<Rc<Summary>>>,
    /// The blocks that have changed since they were read, or have yet to be, each with the number of its last change.
    outdated: BTreeMap<u8, u64>,
    changes: u64,
    /// The list, while nothing has changed.
    pub(super) all: Option<Summaries>,
}

impl Default for Career {
    fn default() -> Self {
        Self {
            blocks: BTreeMap::new(),
            outdated: (0..=u8::MAX).map(|block| (block, 0)).collect(),
            changes: 0,
            all: None,
        }
    }
}

impl Career {
    pub(super) fn outdate(&mut self, blocks: impl Iterator<Item = u8>) {
        for block in blocks {
            self.changes += 1;
            self.outdated.insert(block, self.changes);
            self.all = None;
        }
    }
}

fn summaries(records: &Records, block: u8) -> Vec<Summary> {
    let prefix = index::games(block);
    let games = records.range(prefix.clone()..).take_while(|(key, _)| key.starts_with(&prefix));
    games.filter_map(|(key, value)| format::read_summary(game_id(key)?, value.text()?).ok()).collect()
}

impl Store {
    async fn read_blocks(&self, blocks: &[u8]) -> Result<(), Unavailable> {
        let keep = |block, summaries: Vec<Summary>| {
            self.0.career.borrow_mut().blocks.insert(block, summaries.into_iter().map(Rc::new).collect());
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
            let mut rebuild = |records| {
                has_read = true;
                let rebuilt = |&block| {
                    let summaries = summaries(&records, block);
                    let value = index::write(&summaries);
                    keep(block, summaries);
                    (index::key(block), Some(value))
                };
                blocks.iter().map(rebuilt).collect()
            };
            // On a full disk the games are listed all the same.
            self.archive()?.change(&prefixes, &mut rebuild).await.or_else(|why| has_read.then_some(()).ok_or(why))?;
        }
        Ok(())
    }

    /// Every game that can be read, the latest first. The same list is given for as long as nothing changes.
    pub async fn career(&self) -> Result<Summaries, Unavailable> {
        loop {
            let outdated = self.0.career.borrow().outdated.clone();
            if outdated.is_empty() {
                break;
            }
            self.read_blocks(&outdated.keys().copied().collect::<Vec<_>>()).await?;
            let mut career = self.0.career.borrow_mut();
            career.outdated.retain(|block, change| outdated.get(block) != Some(change));
            career.all = None;
        }
        Ok(self.career_so_far())
    }

    /// The same, as far as the archive has been read.
    pub fn career_so_far(&self) -> Summaries {
        let working = self.working_games();
        let mut career = self.0.career.borrow_mut();
        let Career { blocks, all, .. } = &mut *career;
        let list = || {
            let archived = blocks.values().flatten().filter(|summary| !working.contains_key(&summary.id));
            let mut all: Vec<_> = archived.chain(working.values().flatten()).cloned().collect();
            all.sort_by_cached_key(|summary| Reverse((summary.updated, summary.id)));
            all.into()
        };
        all.get_or_insert_with(list).clone()
    }
}
