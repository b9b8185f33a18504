//! What only PGN has.

use super::*;

#[test]
fn a_pgn_line_that_starts_with_a_percent_sign_is_skipped() {
    for line in ["% é a1", "%[Event \"x\"]", "% {", "%(;GM[2])", "% {\"a\":1}", "%f5d6c3d3c4f4f6f3"] {
        let game = format!("{line}\n[Black \"Ann\"]\n{line}\n[White \"Bob\"]\n1. f5\n{line}\nd6 *\n{line}\n");
        assert_eq!(listing(&game.repeat(2)), ["f5d6"; 2], "{line}");
        assert_eq!(Tag::ALL.map(|tag| first(&game).header.get(tag).to_owned()), ["Ann", "Bob", "", ""], "{line}");
        assert_eq!(listing(&format!("{line}\n1. f5\n{line}\nd6")), ["f5d6"], "{line}");
    }
    assert_eq!(listing("(;GM[2];B[e6])\n[Event \"x\"] f5\n%[Event \"y\"] a1\nd6"), ["e6", "f5d6"]);
    assert_eq!(first("(;GM[2]C[5\n% more])").record.note().comment(), "5\n% more");
}

#[test]
fn a_tag_in_a_pgn_comment_is_part_of_the_comment() {
    let moves = "1. f5 {see [Event \"x\"] here} d6 *";
    assert_eq!(listing(moves), ["f5d6"]);
    for moves in [moves, "1. f5 {see\n[Event \"x\"]; here} d6 *", "1. f5 ; see [Event \"x\"] {\nd6 *"] {
        let game = format!("[Event \"{{Open\"]\n{moves}\n");
        assert_eq!(listing(&game.repeat(2)), ["f5d6"; 2], "{moves}");
        assert_eq!(first(&game).header.get(Tag::Event), "{Open", "{moves}");
    }
    for last in ["c4", "c4 {fine}"] {
        let games = listing(&format!("[Event \"a\"] f5 {{oops d6\n[Event \"b}}\"] e6\n[Event \"c\"] {last}"));
        assert!(games[0].contains("breaks off") && games[1..] == ["e6", "c4"], "{games:?}");
    }
}

#[test]
fn a_pgn_result_may_stand_only_after_the_moves() {
    let ending = |text: &str| first(text).record.ending();
    for (end, expected) in [
        ("1-0", Some(Ending::Lost(Color::White))),
        ("20-44 {or 1-0}\nWe lead 3-1", Some(Ending::Lost(Color::Black))),
        ("1/2-1/2", Some(Ending::Agreed)),
        ("{ 1-0 }", None),
        ("* 1-0", None),
        ("0-0", None),
        ("12:30", None),
        ("1-0 2. c3", None),
    ] {
        for tags in ["", "[Event \"x\"]\n"] {
            assert_eq!(ending(&format!("{tags}1. f5 d6 {end}")), expected, "{tags}{end}");
        }
    }
    assert_eq!(ending("[Event \"x\"] 1. f5 d6 (1... f6 1-0 )"), None);
    assert_eq!(ending("[Result \"0-1\"] 1. f5 d6 1-0"), Some(Ending::Lost(Color::Black)));
    assert_eq!(ending("[Termination \"time forfeit\"] 1. f5 d6 1-0"), Some(Ending::OutOfTime(Color::White)));
    assert_eq!(ending("f5 d6 and we lead 1-0"), None);
}
