//! What a file says of a game's kind, and the tags that we do not use.

use super::*;

const TEN: &str = "f5d6c3d3c4f4f6f3e6e7";

#[test]
fn anti_reversi_is_refused_in_every_format() {
    let pgn = [
        "Variant \"anti\"",
        "variant \"Anti-Reversi\"",
        "Variant \"AntiOthello xot\"",
        "Rules \"misère\"",
        "Type \"8a\"",
    ];
    let others = [
        "(;GM[Othello]TY[s8r20a]B[f5];)",
        "(;GM[Anti-Othello]B[f5];)",
        "(;GM[2]RU[anti];B[f5])",
        "(;GM[2]RU[Reverse Othello];B[f5])",
        r#"{"gtype":"antireversi","position":{"moves":[{"m":"f5"}]}}"#,
        r#"{"gtype":"reversi_anti","position":{"moves":[{"m":"f5"}]}}"#,
        r#"{"gtype":"reversi","attrs":["anti"],"position":{"moves":[{"m":"f5"}]}}"#,
        "https://site/#moves=f5&rules=anti",
        "Anti-Reversi, round 1\nf5d6c3d3",
    ];
    for text in pgn.map(|tag| format!("[{tag}] 1. f5 *")).into_iter().chain(others.map(Into::into)) {
        assert_eq!(fault(&text), ParseError::Anti, "{text}");
    }
    let anti = ParseError::Anti.to_string();
    assert_eq!(listing(&format!("{TEN}\nAnti-Othello\n{TEN}\n{TEN}\nStandard\n{TEN}")), [TEN, &anti, &anti, TEN]);
    assert_eq!(fault(r#"{"gtype":"go9","position":{"moves":[]}}"#), ParseError::OtherGame);
    for text in [
        "[Variant \"Reversi\"][Opening \"Anti-Tiger\"][Mode \"classic\"] f5",
        "(;GM[Othello]TY[s8kr20]B[f5];)",
        r#"{"gtype":"reversi1","attrs":["opening:anti-rose"],"position":{"moves":[{"m":"f5"}]}}"#,
    ] {
        assert_eq!(listing(text), ["f5"], "{text}");
    }
}

#[test]
fn a_random_start_is_dealt() {
    let entries = |moves: &str| {
        (0..moves.len())
            .step_by(2)
            .map(|at| format!(r#"{{"m":"{}"}}"#, &moves[at..][..2]))
            .collect::<Vec<_>>()
            .join(",")
    };
    let played = Format::Sgf.write(&first(TEN));
    for text in [
        format!("[Variant \"XOT\"] {TEN}"),
        played.replace("GM[2]", "GM[2]RU[xot]"),
        Format::Ggf.write(&first(TEN)).replace("TY[8]", "TY[8 xot]"),
        format!(r#"{{"position":{{"startPos":"{}","moves":[{}]}}}}"#, &TEN[..16], entries(&TEN[16..])),
        format!(r#"{{"gtype":"reversix","position":{{"moves":[{}]}}}}"#, entries(TEN)),
    ] {
        let document = first(&text);
        assert_eq!((document.record.dealt(), document.record.played()), (8, 10), "{text}");
        assert!(Format::Pgn.write(&document).contains("[Variant \"xot\"]"), "{text}");
    }
    assert_eq!(salvage(&fault(&format!("[Variant \"xot\"] {TEN}a1"))).unwrap().dealt(), 8);
    let after = *first(TEN).record.position_at(8);
    assert_eq!(first(&format!("[Variant \"xot\"][FEN \"{after}\"] e6 e7")).record.dealt(), 0);
}

#[test]
fn other_tags_are_kept_under_the_names_of_each_format() {
    let tags = "[Site \"Kyiv\"]\n[Round \"3\"]\n[BlackElo \"1829\"]\n[TimeControl \"180\"]\n[Board \"2: left\"]\n";
    let document = first(&format!("{tags}1. f5 *"));
    assert!(Format::Pgn.write(&document).contains(tags));
    assert!(Format::Sgf.write(&document).contains("PC[Kyiv]RO[3]BR[1829]TM[180]XT[Board:2: left]"));
    assert!(Format::Ggf.write(&document).contains("RB[1829]TI[180]XT[Site:Kyiv]XT[Round:3]"));
    for (text, kept) in [
        ("(;GM[Othello]RW[1640.99]TY[8r20]KB[B3/2.00]B[f5];)", "WhiteElo 1640.99, Type 8r20, KB B3/2.00"),
        ("(;GM[2]AP[x]WR[3d]RU[Japanese]US[Ann];B[f5]BL[20]V[1])", "WhiteRank 3d, Rules Japanese, US Ann"),
        (r#"{"players":[{"oldR":1500.4}],"tcb":60000,"position":{"moves":[]}}"#, "BlackElo 1500, TimeControl 60"),
        ("[Variant \"Blitz\"][Termination \"normal\"][SetUp \"0\"] f5", "Variant Blitz, Termination normal"),
    ] {
        let header = first(text).header;
        assert_eq!(header.extras().map(|(name, value)| format!("{name} {value}")).collect::<Vec<_>>().join(", "), kept);
    }
    assert!(
        Format::Pgn.write(&first("(;GM[Othello]DT[2003.02.05_12:33:18.MST];)")).contains("[Time \"12:33:18.MST\"]")
    );
}

#[test]
fn the_shapes_and_labels_of_sgf_are_kept() {
    let document = first("(;GM[2]N[Start]TR[aa]SQ[ba]LB[ca:corner]AR[aa:hh])");
    let note = document.record.note();
    assert_eq!((note.marks.to_string().as_str(), note.comment()), ("a1:△ b1:□ c1:cor", "Start\nc1: corner\na1→h8"));
    assert!(Format::Sgf.write(&document).contains("TR[aa]SQ[ba]LB[ca:cor]"));
}
