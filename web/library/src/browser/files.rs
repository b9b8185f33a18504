//! The worker's part in importing: reads files, and keeps the last one open.

use std::cell::RefCell;

use js_sys::Uint8Array;
use reversi_engine::{
    ParseError,
    internal::notation::{Archive, MAX_TEXT, NotText},
};
use reversi_protocol::{
    files::{Fault, FileJob, Opened},
    pack, unpack,
};
use web_sys::{File, FileReaderSync};

use super::{
    open_file::OpenFile,
    opening::{self, Unopened},
};
use crate::{GameFile, rows::fault};

fn fault_of(kind: &str, text: &str) -> Fault {
    Fault { kind: kind.into(), text: text.into(), ..Fault::default() }
}

fn read(file: &File) -> Result<Vec<u8>, Fault> {
    if file.size() > MAX_TEXT as f64 {
        return Err(fault(&ParseError::TooLong));
    }
    let bytes = FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(file));
    Ok(Uint8Array::new(&bytes.map_err(|_| fault_of("unopened", ""))?.into()).to_vec())
}

fn has_extension(file: &File, extension: &str) -> bool {
    file.name().to_lowercase().ends_with(extension)
}

/// A file of games, among those that were chosen with it.
pub struct Chosen<'a> {
    file: &'a File,
    all: &'a [File],
    encoding: Option<&'a str>,
}

impl<'a> Chosen<'a> {
    /// WTHOR's lists of names go with the others. Alone they are a file of games, which has a fault.
    pub fn among(all: &'a [File], encoding: Option<&'a str>) -> Vec<Self> {
        let games: Vec<_> =
            all.iter().filter(|file| !has_extension(file, ".jou") && !has_extension(file, ".trn")).collect();
        let games = if games.is_empty() { all.iter().take(1).collect() } else { games };
        games.into_iter().map(|file| Self { file, all, encoding }).collect()
    }

    /// With whether it was read in another encoding than Unicode's, which may be the wrong one.
    fn read(&self) -> Result<(Archive, bool), Fault> {
        let names =
            |extension| self.all.iter().find(|file| has_extension(file, extension)).map_or(Ok(Vec::new()), read);
        opening::open(read(self.file)?, self.encoding, [&names(".jou")?, &names(".trn")?]).map_err(|why| match why {
            Unopened::NotText(cause) => fault_of(if cause == NotText::Picture { "picture" } else { "not-text" }, ""),
            Unopened::UnknownEncoding(label) => fault_of("unknown-encoding", &label),
            Unopened::NotEncoded(label) => fault_of("not-encoded", &label),
            Unopened::Unread(error) => fault(&error),
        })
    }
}

impl GameFile for Chosen<'_> {
    fn name(&self) -> String {
        self.file.name()
    }

    fn size(&self) -> usize {
        self.file.size() as usize
    }

    fn open(&self) -> Result<Archive, Fault> {
        self.read().map(|(archive, _)| archive)
    }
}

fn open(files: &[File], encoding: Option<&str>) -> Result<(Archive, bool), Fault> {
    match &Chosen::among(files, encoding)[..] {
        [file] => file.read(),
        [] => Err(fault(&ParseError::NoGame)),
        _ => Err(fault_of("several-files", "")),
    }
}

/// Gives the packed answer to a packed [`FileJob`], or nothing if that is about a game or file that is not open.
pub fn run_file_job(job: &[u8], files: &[File]) -> Option<Vec<u8>> {
    thread_local!(static OPEN: RefCell<Option<OpenFile>> = const { RefCell::new(None) });
    OPEN.with_borrow_mut(|file| match unpack(job)? {
        FileJob::Open { encoding } => {
            *file = None;
            Some(pack(&match open(files, encoding.as_deref()) {
                Ok((archive, is_legacy)) => {
                    *file = Some(OpenFile::new(archive));
                    Opened { fault: None, offers_encodings: is_legacy }
                }
                Err(fault) => Opened { offers_encodings: fault.may_be_of_encoding(), fault: Some(fault) },
            }))
        }
        FileJob::List(query) => Some(pack(&file.as_ref()?.list(query))),
        FileJob::Take { index, black_moves } => Some(pack(&file.as_ref()?.take(index, black_moves)?)),
    })
}
