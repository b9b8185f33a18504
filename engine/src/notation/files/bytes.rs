//! What the bytes of a file are: text in the encodings that it or its reader names, or something else. Decoding is
//! left to the browser, or to a library of the command's.

use std::ops::Range;

use super::parsing::stretches;

/// Why a file is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotText {
    /// It is a picture.
    #[error("it is a picture, and games are read only from text and from WTHOR files")]
    Picture,
    /// It is any other kind of data, or UTF-16 that does not say so.
    #[error("it is not a text file, nor one of WTHOR's")]
    Binary,
}

const MARKS: [(&[u8], &str); 3] = [(b"\xef\xbb\xbf", "UTF-8"), (b"\xff\xfe", "UTF-16LE"), (b"\xfe\xff", "UTF-16BE")];

/// What pictures start with, and at which byte: PNG, JPEG, GIF, WebP, BMP, TIFF, HEIC, AVIF and PostScript.
const PICTURES: [(usize, &[u8]); 11] = [
    (0, b"\x89PNG"),
    (0, b"\xff\xd8\xff"),
    (0, b"GIF8"),
    (8, b"WEBP"),
    (6, b"\0\0\0\0\x36\0\0\0"),
    (0, b"II*\0"),
    (0, b"MM\0*"),
    (4, b"ftyphei"),
    (4, b"ftypmif"),
    (4, b"ftypavi"),
    (0, b"%!PS"),
];

fn is_picture(bytes: &[u8]) -> bool {
    let is_svg = bytes.trim_ascii_start().starts_with(b"<") && bytes.windows(4).take(500).any(|tag| tag == b"<svg");
    is_svg || PICTURES.iter().any(|&(place, sign)| bytes.get(place..).is_some_and(|rest| rest.starts_with(sign)))
}

fn is_wide(label: &str) -> bool {
    label.to_ascii_lowercase().starts_with("utf-16")
}

/// The value of the property `CA` at the front of some SGF.
fn charset(bytes: &[u8]) -> Option<&str> {
    let (name, rest) = bytes.split_at_checked(2)?;
    let value = name.eq_ignore_ascii_case(b"CA").then_some(rest)?.trim_ascii_start().strip_prefix(b"[")?;
    let label = std::str::from_utf8(&value[..value.iter().take(40).position(|&byte| byte == b']')?]).ok()?.trim();
    let is_label = label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.: ".contains(&byte));
    // A file in which this could be read a byte at a time is no longer UTF-16.
    (is_label && !label.is_empty() && !is_wide(label)).then_some(label)
}

/// Each SGF game that names another encoding than the one before, with the place where it starts.
fn declarations(bytes: &[u8]) -> Vec<(usize, &str)> {
    let (mut found, mut game, mut last) = (Vec::<(usize, &str)>::new(), None, (0, b' '));
    for (place, &byte) in bytes.iter().enumerate().filter(|(_, byte)| !byte.is_ascii_whitespace()) {
        match last {
            (start, b'(') if byte == b';' => game = Some(start),
            (_, b';' | b']') => {
                let declared = charset(&bytes[place..]).and_then(|label| Some((game.take()?, label)));
                found.extend(declared.filter(|(_, label)| found.last().is_none_or(|(_, known)| known != label)));
            }
            _ => {}
        }
        last = (place, byte);
    }
    found
}

/// The parts of a text file, each with the label of its encoding. A byte-order mark comes first, then the encoding
/// that the reader has `named`, then SGF's `CA`. Without any of these, text is UTF-8.
pub fn encodings<'a>(bytes: &'a [u8], named: Option<&'a str>) -> Result<Vec<(Range<usize>, &'a str)>, NotText> {
    let marked = MARKS.iter().find(|(mark, _)| bytes.starts_with(mark)).map(|&(_, label)| label);
    let whole = marked.or(named);
    // Some programs pad a text with zeros.
    let unpadded = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(bytes.len(), |last| last + 1)];
    let unit = if whole.is_some_and(is_wide) { 2 } else { 1 };
    if is_picture(bytes) {
        return Err(NotText::Picture);
    }
    if bytes.starts_with(b"%PDF") || unpadded.chunks_exact(unit).any(|unit| unit.iter().all(|&byte| byte == 0)) {
        return Err(NotText::Binary);
    }
    // ASCII is the same in every encoding that has no escapes, even one whose label is unknown.
    let is_plain = bytes.iter().all(|&byte| byte.is_ascii() && byte != 0x1b);
    let mut parts = if whole.is_some() || is_plain { Vec::new() } else { declarations(bytes) };
    match parts.first_mut() {
        Some((start, _)) => *start = 0,
        None => parts.push((0, whole.unwrap_or("UTF-8"))),
    }
    let (starts, labels): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
    Ok(stretches(&starts, bytes.len()).into_iter().zip(labels).collect())
}
