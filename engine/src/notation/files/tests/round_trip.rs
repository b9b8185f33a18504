//! What we write, we read back the same.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::*;
use crate::{
    internal::rules::SIDES,
    notation::read_link,
    record::{Header, Mark, Record},
    rules::RuleSet,
};

/// Text with everything in it that some format gives a meaning.
const AWKWARD: &str = r#"(\(;GM\[2\]|\[%marks a1\]|\[Event "x"\]|&#93;|\{"a":|#moves=f5|[\]\[{}()\\";:&#%”\n\r\t ,]|“|△|f5|я|é|\x{feff}|\PC){0,8}"#;

/// Names of tags: with a property of their own in GGF or SGF, with none, and like a property that means something else.
const EXTRA: &str = "Site|Round|BlackElo|WhiteRank|TimeControl|Type|Termination_2|KB|RE|PC|B|XT|my_tag";

/// A game with variations, notes, tags and maybe a dealt start and a declared ending, from any start by any rules.
fn any_document() -> impl Strategy<Value = Document> {
    let walk = || {
        prop_oneof![0..=60_usize, Just(28), Just(32), Just(64)]
            .prop_flat_map(|moves| prop::collection::vec(any::<Index>(), moves))
    };
    let note = (any::<Index>(), prop::collection::vec(any::<Index>(), 0..6), AWKWARD, 0..64_usize, AWKWARD);
    let start = prop_oneof![Just(Vec::new()), walk()];
    let stock = prop::option::weighted(0.3, prop_oneof![[0..=32_u8, 0..=32].prop_map(Some), Just(None)]);
    let extras = prop::collection::vec((EXTRA, prop_oneof![AWKWARD, "[0-9]{1,4}", Just("s8r14".into())]), 0..5);
    (
        (0..6_usize, start, stock),
        walk(),
        prop::collection::vec(note, 0..8),
        [AWKWARD; 4],
        (0..20_usize, prop_oneof![Just(0), Just(8), 0..60_usize], extras),
    )
        .prop_map(|((kind, start, stock), main, notes, names, (ending, dealt, extras))| {
            let explore = |record: &mut Record<Position>, choices: &[Index]| {
                for choice in choices {
                    let moves: Vec<_> = record.shown().legal_moves().into_iter().collect();
                    moves.get(choice.index(moves.len().max(1))).into_iter().for_each(|&mv| record.explore(mv).unwrap());
                }
            };
            let mut record = Record::new(
                [Position::start(), Position::mirrored_start(), Position::start_of(RuleSet::Classic).unwrap()]
                    [kind % 3],
            );
            if kind == 3 {
                record = Record::new(record.start().under(RuleSet::Boxed));
            }
            explore(&mut record, &start);
            let mut start = *record.latest();
            // Any number of discs may be left, and as many as a side has on the board look like the score.
            let counts = SIDES.map(|side| start.discs(side).len().min(32) as u8);
            start.stock = start.stock.map(|usual| stock.map_or(usual, |stock| stock.unwrap_or(counts)));
            record = Record::new(start.settled());
            explore(&mut record, &main);
            record.deal(dealt);
            for (at, moves, comment, square, label) in notes {
                record.look_at(at.index(record.played() + 1));
                explore(&mut record, &moves);
                record.note_mut().set_comment(&comment);
                let mark = [Some(Mark::Circle), Some(Mark::Cross), Mark::label(&label), None][square % 4].clone();
                record.note_mut().marks.set(Square::from_index(square).unwrap(), mark);
            }
            let shown = record.shown_node();
            record.leave_variation();
            let endings = [Color::Black, Color::White]
                .map(|side| {
                    [Ending::Resigned, Ending::Lost, Ending::OutOfTime, Ending::Left, Ending::Forfeited]
                        .map(|loss| loss(side))
                })
                .concat();
            endings
                .into_iter()
                .chain([Ending::Agreed])
                .nth(ending)
                .filter(|ending| record.ending().is_none() || !matches!(ending, Ending::Lost(_)))
                .into_iter()
                .for_each(|ending| record.declare(ending));
            record.visit(shown);
            let mut header: Header = names.into_iter().collect();
            extras.iter().for_each(|(name, value)| header.add_extra(name, value));
            Document { header, record }
        })
}

/// The order of tags says nothing.
fn sorted(mut document: Document) -> Document {
    let mut extras: Vec<_> = document.header.extras().collect();
    extras.sort_unstable();
    let mut header: Header = Tag::ALL.map(|tag| document.header.get(tag)).into_iter().collect();
    extras.into_iter().for_each(|(name, value)| header.add_extra(name, value));
    document.header = header;
    document
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 200, ..Default::default() })]

    #[test]
    fn each_format_reads_back_all_that_it_does_not_say_it_omits(document in any_document()) {
        let mut main = sorted(Document { record: document.record.main(), ..document.clone() });
        main.record.look_at(usize::MAX);
        let plain = Document { record: main.record.plain(usize::MAX), ..main.clone() };
        for (format, expected) in [(Format::Sgf, &main), (Format::Pgn, &main), (Format::Ggf, &plain), (Format::Transcript, &plain)] {
            let (text, omitted) = (format.write(&document), format.omissions(&document));
            if text.trim().is_empty() {
                continue;
            }
            let read = sorted(first(&text));
            prop_assert_eq!(omitted == Omissions::default(), read == main, "{:?} {}", omitted, text);
            if format == Format::Transcript {
                prop_assert_eq!(read.record.transcript(), main.record.transcript());
                prop_assert_eq!(omitted.rules, read.record.start() != main.record.start(), "{}", text);
            } else {
                prop_assert_eq!(&read, expected, "{}", text);
                prop_assert_eq!(listing(&text.repeat(2)).len(), 2, "{}", text);
            }
        }

        let board = *first(&Format::Board.write(&document)).record.start();
        prop_assert_eq!(board.to_string(), document.record.shown().to_string());
        prop_assert_eq!(Format::Board.omissions(&document).rules, board != *document.record.shown());
        prop_assert_eq!(read_link(&document.link().unwrap()), Ok(document));
    }
}

#[test]
fn the_discs_left_in_a_classic_position_are_kept_and_a_score_is_not_taken_for_them() {
    let stock = |text: &str| SIDES.map(|side| first(text).record.start().discs_left(side));
    let half = format!("{}{}{}", "X".repeat(16), "O".repeat(16), "-".repeat(32));
    assert_eq!(stock(&format!("{half} X 16 16")), [Some(16); 2]);
    assert_eq!(stock(&format!("{half} X 03 03")), [Some(3); 2]);
    for text in
        [format!("{half} X\n16 16"), format!("{half} X 2026"), format!("{START} X 02 02"), format!("{half} X 34 30")]
    {
        assert_eq!(stock(&text), [None; 2], "{text}");
    }
    let link = first(&format!("#rules=classic&from={START}X0202"));
    assert_eq!(stock(&Format::Board.write(&link)), [Some(2); 2]);
}

#[test]
fn a_boxed_tie_is_written_as_a_win() {
    let tie = first(&format!("#rules=boxed&from={}{}X", "X".repeat(32), "O".repeat(32)));
    for (format, result) in [(Format::Pgn, "[Result \"0-1\"]"), (Format::Sgf, "RE[W+0]"), (Format::Ggf, "RE[-0.500]")] {
        let text = format.write(&tie);
        assert!(text.contains(result) && first(&text).record.winner() == Some(Color::White), "{text}");
    }
}
