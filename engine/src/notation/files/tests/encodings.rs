//! Which bytes are text, and in which encoding.

use super::*;

fn labels(bytes: &[u8], named: Option<&str>) -> Vec<(usize, String)> {
    encodings(bytes, named).unwrap().into_iter().map(|(part, label)| (part.start, label.into())).collect()
}

#[test]
fn a_mark_comes_before_the_reader_and_the_reader_before_the_file() {
    let sgf = b"Title\n(;GM[2]\nCA[ Shift_JIS ]C[\x94\x5c])";
    let only = |label: &str| vec![(0, label.to_owned())];
    assert_eq!(labels(sgf, None), only("Shift_JIS"));
    assert_eq!(labels(sgf, Some("GBK")), only("GBK"));
    assert_eq!(labels(&[b"\xef\xbb\xbf", &sgf[..]].concat(), Some("GBK")), only("UTF-8"));
    assert_eq!(labels(b"\xfe\xff\0f\x005", None), only("UTF-16BE"));
    assert_eq!(labels(b"f\x005\0", Some("UTF-16LE")), only("UTF-16LE"));
    for plain in [
        &b"f5 \xe9\0\0"[..],
        b"(;GM[2]CA[ANSI])",
        b"(;GM[2]CA[UTF-16]C[\xc3\xa9])",
        b"(;GM[2]C[a\\]CA[GBK\\] \xc3\xa9])",
        b"[Event \"\xc3\xa9\"]CA[GBK]",
    ] {
        assert_eq!(labels(plain, None), only("UTF-8"), "{}", plain.escape_ascii());
    }
}

#[test]
fn each_game_of_sgf_has_its_own_encoding() {
    let games = b"(;CA[latin1]C[\xe9])(;CA[latin1])\n(;GM[2]CA[UTF-8]C[\xc3\xa9])";
    assert_eq!(labels(games, None), [(0, "latin1".into()), (31, "UTF-8".into())]);
}

#[test]
fn a_picture_and_other_data_are_not_text() {
    for picture in
        [&b"\x89PNG\r\n"[..], b"\xff\xd8\xff\xe0f5", b"RIFF1234WEBP", b"<?xml?>\n<svg x1=\"6\">", b"%!PS-Adobe"]
    {
        assert_eq!(encodings(picture, Some("windows-1252")), Err(NotText::Picture));
    }
    for data in
        [&b"PK\x03\x04\0\0f5"[..], b"%PDF-1.7 f5", b"f\x005\0d\x006\0", b"\xff\xfe\0\0f\0\0\x005\0\0\0", b"\0\0"]
    {
        assert_eq!(encodings(data, None), Err(NotText::Binary));
    }
}
