//! `reversi nboard`, used as an interface would.

mod common;

use common::{dialogue::Dialogue, reversi};
use reversi_engine::{Color, Game};

const START: &str = "---------------------------O*------*O--------------------------- *";
/// White takes every disc in ten moves, and Black passes between them.
const STUDY: &str = "-******--******-*******-*******-*******-*******-*******-O******-";
/// Black must pass after these.
const TO_A_PASS: &str = "E6 F6 C4 C5 C6 D6 G7 F4 G4 G6 E7 H8 H6 G5 G8 F8";
/// Out of the book, and far from the end.
const MIDGAME: &str = "E6 F6 C4 C5 C6 D6 G7 F4 G4 G6";

/// The command that sets a game which Black opens.
fn set_game(tags: &str, board: &str, moves: &str) -> String {
    let moves: String =
        moves.split_whitespace().zip(["B", "W"].iter().cycle()).map(|(name, side)| format!("{side}[{name}]")).collect();
    format!(
        "set game (;GM[Othello]PC[NBoard]DT[2014-02-21 20:52:27 GMT]PB[a]PW[b]RE[?]{tags}TY[8]BO[8 {board}]{moves};)"
    )
}

/// All that is said to these commands, each of which is carried out in full although the input ends.
fn nboard(commands: &[&str]) -> Vec<String> {
    reversi(&["nboard"], commands.join("\r\n")).unwrap().lines().map(String::from).collect()
}

/// The rest of each line that starts with this word.
fn after<'a>(lines: &'a [String], word: &str) -> Vec<&'a str> {
    lines.iter().filter_map(|line| line.strip_prefix(word)?.strip_prefix(' ')).collect()
}

fn moves(lines: &[String]) -> Vec<&str> {
    after(lines, "===").iter().map(|answer| &answer[..2]).collect()
}

fn is_legal(moves: &str) -> bool {
    moves.parse::<Game>().is_ok()
}

#[test]
fn a_session_opens_as_the_protocol_shows() {
    let game = set_game("TI[15:00]", START, "F5/0.5/1.2 F6//3");
    let said = nboard(&["nboard 2", &game, "set depth 6", "set contempt 100", "ping 1", "learn", "go"]);
    assert_eq!(said[..4], ["set myname Reversi", "set myname Reversi6", "pong 1", "learned"]);
    let [name, value, seconds] = after(&said, "===")[0].split('/').collect::<Vec<_>>()[..] else { panic!("{said:?}") };
    assert!(is_legal(&format!("f5f6{name}")) && value.parse::<f32>().is_ok() && seconds.parse::<f32>().is_ok());
    assert!(after(&said, "book")[0].starts_with(name), "{said:?}");
}

#[test]
fn a_whole_game_with_passes_is_played_and_analysed() {
    let (mut engine, mut game) = (Dialogue::start(&["nboard", "--threads", "2"]), TO_A_PASS.parse::<Game>().unwrap());
    engine.send(&format!("nboard 2\nset depth 3\n{}", set_game("", START, TO_A_PASS)));
    let (mut side, mut made) = (Color::Black, 16);
    while let Some(turn) = game.position().turn() {
        engine.send("go");
        let said = engine.until(|line| line.starts_with("==="));
        assert!(!said.iter().any(|line| line.contains("Ignored")), "{said:?}");
        if turn == side {
            game.play(moves(&said)[0].parse().unwrap()).unwrap();
        } else {
            assert_eq!(moves(&said), ["PA"]);
        }
        engine.send(&format!("move {}", after(&said, "===")[0]));
        (side, made) = (!side, made + 1);
    }
    assert!(made > game.moves().len());

    engine.send("analyze");
    let said = engine.until(|line| line == "status");
    let (numbers, values): (Vec<_>, Vec<_>) =
        after(&said, "analysis").iter().map(|line| line.split_once(' ').unwrap()).unzip();
    assert_eq!(numbers, (0..=made).rev().map(|number| number.to_string()).collect::<Vec<_>>());
    // Both sides played the last six squares perfectly, so Black's view of them is the result.
    assert_eq!(values[..7], [format!("{}.00", 2 * game.position().score(Color::Black) as i32 - 64).as_str(); 7]);
    assert_eq!(values[made - 16], values[made - 17], "a pass changes no value");
}

#[test]
fn a_pass_is_due_until_it_is_sent_or_left_out() {
    let (due, passed) = (set_game("", START, TO_A_PASS), set_game("", START, &format!("{TO_A_PASS} PA")));
    let said = nboard(&["set depth 2", &due, "go", "go", "move pa", "go", &passed, "go", &due, "move G3", "analyze"]);
    let answers = moves(&said);
    assert_eq!(answers[..2], ["PA", "PA"]);
    assert!(answers[2..].iter().all(|name| *name != "PA" && is_legal(&format!("{TO_A_PASS} {name}"))), "{answers:?}");
    assert!(after(&said, "analysis")[0].starts_with("18 "), "{said:?}");
}

#[test]
fn a_game_may_start_from_a_position_even_with_a_pass() {
    let said = nboard(&[&set_game("", &format!("{STUDY} O"), ""), "hint 1", "go", "go"]);
    let best = *after(&said, "search").last().unwrap();
    assert!(best.ends_with(" 64.00 0 100%") && best.matches("-PA-").count() == 9, "{best}");
    assert_eq!(moves(&said), [&best[..2]; 2], "go plays nothing");

    let said = nboard(&[&set_game("", &format!("{STUDY} *"), ""), "go", "hint 3", "move PA", "analyze"]);
    let best = *after(&said, "search").last().unwrap();
    assert!(best.starts_with("PA-") && best.ends_with(" -64.00 0 100%"), "{best}");
    assert_eq!((moves(&said), after(&said, "analysis")), (vec!["PA"], vec!["1 -64.00", "0 -64.00"]));
}

#[test]
fn a_game_that_is_over_has_a_pass_and_its_result() {
    let said = nboard(&[&set_game("", START, "E6 F4 E3 F6 G5 D6 E7 F5 C5"), "go", "hint 2"]);
    assert_eq!(said, ["=== PA", "search PA -64.00 0 100%", "status"]);
}

#[test]
fn hints_are_the_best_moves_at_each_depth() {
    let said = nboard(&["set depth 4", &set_game("", START, MIDGAME), "hint 3"]);
    let hints: Vec<Vec<_>> = after(&said, "search").iter().map(|line| line.split(' ').collect()).collect();
    assert_eq!(hints.iter().map(|hint| hint[3]).collect::<String>(), "111222333444");
    assert!(hints.iter().all(|hint| is_legal(&format!("{MIDGAME} {}", hint[0].replace('-', " ")))), "{hints:?}");
    assert!(hints[9..].is_sorted_by_key(|hint| -hint[1].parse::<f32>().unwrap()), "{hints:?}");
    assert_eq!(after(&said, "nodestats").len(), 1);
}

#[test]
fn bad_commands_lose_nothing() {
    let (game, illegal, needless) =
        (set_game("", START, MIDGAME), set_game("", START, "F5 A1"), set_game("", START, "F5 PA"));
    let unknown = ["", "fly", "set", "set colour blue", "\u{1}é"];
    let bad = [
        "nboard 3",
        "set depth",
        "set depth 0",
        "set depth deep",
        "set game",
        "set game (;GM[Othello]B[F5]",
        "set game (;GM[Othello]TY[10];)",
        &illegal,
        &needless,
        "move",
        "move A1",
        "move Z9",
        "move PA",
        "hint -1",
        "ping",
    ];
    let session = |between: &[&str]| nboard(&[&["set depth 2", &game], between, &["hint 2", "analyze"]].concat());
    let untimed = |said: Vec<String>| said.into_iter().filter(|line| !line.starts_with("nodestats"));
    let (complaints, rest): (Vec<_>, Vec<_>) =
        untimed(session(&[&unknown[..], &bad].concat())).partition(|line| line.starts_with("status Ignored: "));
    assert_eq!(complaints.len(), bad.len(), "{complaints:#?}");
    assert_eq!(rest, untimed(session(&[])).collect::<Vec<_>>());
}

/// No search here would ever end by itself.
#[test]
fn ping_and_quit_stop_a_deep_search_and_no_later_one() {
    let mut engine = Dialogue::start(&["nboard", "--threads", "2"]);
    engine.send(&format!("set depth 60\n{}\nhint 2", set_game("", START, MIDGAME)));
    engine.until(|line| line.ends_with(" 0 6"));
    engine.send("ping 1\ngo\nping 2\nanalyze\nping 3\nset depth 5\nhint 1");
    engine.until(|line| line == "pong 1");
    let said = engine.until(|line| line == "pong 2");
    assert!(is_legal(&format!("{MIDGAME} {}", moves(&said)[0])), "{said:?}");
    assert_eq!(engine.until(|line| line == "pong 3"), ["status Analyzing", "status", "pong 3"]);
    let said = engine.until(|line| line == "status");
    assert!(after(&said, "search").last().unwrap().ends_with(" 0 5"), "{said:?}");

    engine.send("set depth 60\nhint 1");
    engine.until(|line| line.ends_with(" 0 6"));
    engine.send("quit");
    assert!(engine.succeeds());
}

/// Without its clock, neither search would end.
#[test]
fn go_keeps_to_what_is_left_of_the_games_clock() {
    let short = set_game("TB[0:01//2:00]TW[99999:00:00]", START, MIDGAME);
    let spent = set_game("TI[99999:00:00]", START, &MIDGAME.replacen("E6", "E6//99998:59:59", 1));
    let said = nboard(&["set depth 60", &short, "go", &spent, "go"]);
    assert_eq!(moves(&said).iter().filter(|name| is_legal(&format!("{MIDGAME} {name}"))).count(), 2);
}
