//! Adding games to a collection. All of it is written anew, and takes the place of what was there in one step.

use reversi_engine::{
    Position,
    internal::notation::{Archive, Document, Parsed},
};
use reversi_protocol::{
    files::{Fault, Row},
    library::{Bad, Report, Trouble},
};

use crate::{
    Outcome, Shelf,
    catalogue::Catalogue,
    clean_name,
    entry::Entry,
    gathering::{Arrival, Gathering},
    index,
    manifest::{BLOCK, Manifest, VERSION},
    rows,
};

/// How many bad games a report lists.
pub const MOST_BAD: usize = 200;
/// Progress is told after so many games.
const STRIDE: usize = 2048;
/// The share of an import's time that reading takes.
const READING: f32 = 0.5;

/// A file that is read when its turn comes.
pub trait GameFile {
    fn name(&self) -> String;
    /// In bytes.
    fn size(&self) -> usize;
    fn open(&self) -> Result<Archive, Fault>;
}

/// What files call their collection: WTHOR for its years, and otherwise what their names have in common.
fn origin_of(names: &[String]) -> String {
    if names.iter().any(|name| name.to_lowercase().ends_with(".wtb")) {
        return "WTHOR".into();
    }
    let stems: Vec<_> = names.iter().map(|name| name.rsplit_once('.').map_or(&**name, |(stem, _)| stem)).collect();
    let is_shared = |start: &&str| stems.iter().all(|stem| stem.starts_with(start));
    let words = stems[0].rmatch_indices([' ', '_', '-']).map(|(place, _)| &stems[0][..place]);
    let shared =
        std::iter::once(stems[0]).chain(words).find(is_shared).map(|start| start.trim_end_matches([' ', '_', '-']));
    let names = [shared.unwrap_or_default(), stems[0], &names[0]].map(clean_name);
    names.into_iter().find(|name| !name.is_empty()).unwrap_or_else(|| "Reversi".into())
}

/// A collection that is being added to.
pub struct Import<'a, S> {
    shelf: &'a S,
    before: Option<Manifest>,
    manifest: Manifest,
    gathering: Gathering,
    pub report: Report,
}

impl<'a, S: Shelf> Import<'a, S> {
    /// `choose` gives the one to add to, which may be new.
    pub(crate) async fn begin(
        shelf: &'a S,
        entropy: u64,
        choose: impl FnOnce(&[Manifest]) -> Outcome<Manifest>,
    ) -> Outcome<Self> {
        let all = Manifest::all(shelf).await?;
        let (chosen, mut gathering) = (choose(&all)?, Gathering::default());
        let numbers: Vec<_> = (0..chosen.games as u32).collect();
        for numbers in numbers.chunks(4 * STRIDE) {
            chosen.games(shelf, numbers).await?.iter().try_for_each(|entry| gathering.add(&entry).map(drop))?;
        }
        let parts = all.iter().map(|manifest| manifest.parts + 1).max().unwrap_or(0);
        let manifest = Manifest { v: VERSION, stamp: entropy, parts, buckets: Vec::new(), ..chosen.clone() };
        Ok(Self {
            shelf,
            before: all.contains(&chosen).then_some(chosen),
            manifest,
            gathering,
            report: Report::default(),
        })
    }

    pub(crate) fn add(&mut self, entry: &Entry) -> Outcome<()> {
        let (arrival, report) = (self.gathering.add(entry)?, &mut self.report);
        *if arrival == Arrival::New { &mut report.added } else { &mut report.known } += 1;
        report.completed += usize::from(arrival == Arrival::Completes);
        Ok(())
    }

    fn read(&mut self, file: &impl GameFile, on_progress: impl Fn(f32)) -> Outcome<()> {
        let archive = match file.open() {
            Ok(archive) => archive,
            Err(fault) => {
                let row = Row { fault: Some(fault), ..Row::default() };
                self.report.bad.push(Bad { file: file.name(), is_whole_file: true, row });
                return Ok(());
            }
        };
        let mut has_names = false;
        for index in 0..archive.count() {
            let Parsed { header, game } = archive.read(index, None);
            has_names |= header.iter().count() > 1;
            match game {
                Ok(record) => {
                    Entry::with(&Document { header, record }, archive.numbers(index), |entry| self.add(&entry))?
                }
                Err(error) => {
                    self.report.bad_games += 1;
                    let bad = || Bad {
                        file: file.name(),
                        is_whole_file: false,
                        row: rows::row::<Position>(index, &header, Err(&error)),
                    };
                    self.report.bad.extend((self.report.bad_games <= MOST_BAD).then(bad));
                }
            }
            if index % STRIDE == 0 {
                on_progress(index as f32 / archive.count() as f32);
            }
        }
        self.report.lacks_names |= archive.numbers(0).is_some() && !has_names;
        Ok(())
    }

    /// The manifest goes last, so that even a crash of the worker leaves only parts that the next import clears away.
    pub(crate) async fn end(self, on_progress: impl Fn(f32)) -> Outcome<Report> {
        let Self { shelf, before, mut manifest, gathering, report } = self;
        if report.added + report.completed == 0 {
            return Ok(Report { collection: before.as_ref().map(Manifest::collection), ..report });
        }
        let mut games = gathering.into_games();
        games.sort_latest_first();
        let years = || games.iter().map(|entry| entry.day()[0]).filter(|&year| year > 0);
        (manifest.games, manifest.years) = (games.len(), years().last().zip(years().next()).map(Into::into));

        shelf.clear(&manifest.parts_prefix())?;
        for (block, first) in (0..games.len()).step_by(BLOCK).enumerate() {
            shelf.write(&manifest.block_key(block), &games.block(first..games.len().min(first + BLOCK)))?;
            if first % (4 * STRIDE) == 0 {
                shelf.flush().await?;
            }
        }
        shelf.write(&manifest.catalogue_key(), &Catalogue::write(&games)?)?;
        index::write(shelf, &mut manifest, &games, on_progress).await?;
        manifest.write(shelf)?;
        before.map_or(Ok(()), |before| shelf.clear(&before.parts_prefix()))?;
        Ok(Report { collection: Some(manifest.collection()), ..report })
    }
}

/// There is at least one file. `on_progress` gets the share that is done.
pub async fn import(
    shelf: &impl Shelf,
    files: &[impl GameFile],
    into: Option<u64>,
    entropy: u64,
    on_progress: impl Fn(f32),
) -> Outcome<Report> {
    let origin = origin_of(&files.iter().map(GameFile::name).collect::<Vec<_>>());
    let choose = |all: &[Manifest]| match into {
        Some(id) => all.iter().find(|manifest| manifest.id == id).cloned().ok_or(Trouble::Gone),
        None => {
            let known = all.iter().find(|manifest| manifest.origin == origin || manifest.name == origin).cloned();
            Ok(known.unwrap_or(Manifest { id: entropy, name: origin.clone(), origin, ..Manifest::default() }))
        }
    };
    let mut import = Import::begin(shelf, entropy, choose).await?;
    let (total, mut done) = (files.iter().map(|file| file.size() as f32).sum::<f32>().max(1.0), 0.0);
    for file in files {
        let size = file.size() as f32;
        import.read(file, |share| on_progress(READING * (done + share * size) / total))?;
        done += size;
        // A browser ends a transaction that asks for nothing for long.
        shelf.flush().await?;
    }
    import.end(|share| on_progress(READING + (1.0 - READING) * share)).await
}
