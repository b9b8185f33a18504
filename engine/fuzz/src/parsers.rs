//! Feeds arbitrary bytes to the parser named in `PARSER`. It must not panic or hang, and what it accepts must read
//! back from every format that keeps a whole study.
#![no_main]

use std::sync::LazyLock;

use reversi_engine::{
    Game,
    internal::{
        notation::{Archive, Document, Format, Names, Parsed, encodings, read_link, read_study, write_study_link},
        record::{Tag, record_of},
    },
};

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("PARSER names a parser"));

/// What leads the input to its parser.
const PREFIXES: [(&str, &str); 10] = [
    ("transcript", ""),
    ("board", "---------------------------OX------XO-------------------"),
    ("sheet", " 1  2  3  4  5  6  7  8\n"),
    ("printed", "  a b c d e f g h\n1 "),
    ("egaroucid", "{\"4\":{\"board_player\":"),
    ("link", "#moves="),
    ("ggf", "(;GM[Othello]"),
    ("sgf", "(;GM[2]"),
    ("pgn", "[Event \"\"]"),
    ("quest", "{\"position\":"),
];

fn documents(archive: &Archive) -> Vec<Document> {
    let read = |Parsed { header, game }| Some(Document { header, record: game.ok()? });
    (0..archive.count()).filter_map(|index| read(archive.read(index, None))).collect()
}

fn read(bytes: &[u8]) -> Option<Vec<Document>> {
    let text = String::from_utf8_lossy(bytes);
    Some(match PARSER.as_str() {
        "wthor" => documents(&Archive::from_wthor(bytes.into(), Names::new(&text, &text)).ok()?),
        "bytes" => return encodings(bytes, None).ok().map(|_| Vec::new()),
        "study" => vec![read_study(&text, record_of("f5d6c3d3c4".parse::<Game>().ok()?))?],
        name => {
            let (_, prefix) = PREFIXES.iter().find(|(own, _)| *own == name).expect("PARSER names a parser");
            documents(&Archive::from_text(&format!("{prefix}{text}")).ok()?)
        }
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for mut document in read(bytes).unwrap_or_default().into_iter().take(1) {
        document.record.leave_variation();
        document.record.look_at(usize::MAX);
        for format in [Format::Sgf, Format::Pgn] {
            let text = format.write(&document);
            let [read_back] = documents(&Archive::from_text(&text).unwrap()).try_into().expect(&text);
            assert_eq!(format.write(&read_back), text);
            // Each format spells a date in its own way, and has its own order of tags.
            let names = |Document { header, .. }: &Document| {
                [Tag::Black, Tag::White, Tag::Event].map(|tag| header.get(tag).to_owned())
            };
            assert_eq!((names(&read_back), &read_back.record), (names(&document), &document.record), "{text}");
        }
        if let Some(link) = write_study_link(&document).filter(|_| document.record.tree().is_annotated()) {
            assert_eq!(read_link(&link), Ok(document));
        }
    }
});
