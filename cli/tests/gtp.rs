//! `reversi gtp`, used as a controller would.

mod common;

use std::{
    fs,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use common::{dialogue::Dialogue, reversi, scratch};
use fastrand::Rng;
use reversi_engine::{Color, Game, Position};

/// Black must pass after these sixteen moves.
const TO_A_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
const MINUTE: Duration = Duration::from_secs(60);

fn gtp(commands: &str) -> Vec<String> {
    reversi(&["gtp", "--level", "3"], commands)
        .unwrap()
        .split_terminator("\n\n")
        .map(|answer| answer.trim().into())
        .collect()
}

#[test]
fn gtp_answers_and_refuses_as_the_protocol_says() {
    let commands = "1 protocol_version\r\n\n# remark\nboardsize 9\nplay W f5\nplay BLACK F5\nplay w pass\n7 undo\nundo\nfly\nplay b\nquit\nname\n";
    let expected = [
        "=1 2",
        "? unacceptable size",
        "? illegal move",
        "=",
        "? illegal move",
        "=7",
        "? cannot undo",
        "? unknown command",
        "? syntax error",
        "=",
    ];
    assert_eq!(gtp(commands), expected);
}

#[test]
fn gtp_passes_and_scores() {
    let play = |moves: &str| -> String {
        moves
            .split(' ')
            .zip(["b", "w"].into_iter().cycle())
            .map(|(square, side)| format!("play {side} {square}\n"))
            .collect()
    };
    let passing = gtp(&(play("e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8")
        + "genmove b\nundo\nplay b pass\nplay w g3\nfinal_score\n"));
    assert_eq!(passing[16..], ["= pass", "=", "=", "=", "? cannot score"]);
    assert_eq!(gtp(&(play("e6 f4 e3 f6 g5 d6 e7 f5 c5") + "final_score\n"))[9], "= B+64");
    let scores = gtp(&(play("e6 f4 e3 f6 g5 d6 e7 f5 c5") + "komi 70.5\nfinal_score\nkomi 64\nfinal_score\nkomi x\n"));
    assert_eq!(scores[9..], ["=", "= W+6.5", "=", "= 0", "? syntax error"]);
}

/// Sends each command, and checks its answer.
fn assert_answers(exchanges: &[(&str, &str)]) {
    let answers = gtp(&exchanges.iter().map(|(command, _)| format!("{command}\n")).collect::<String>());
    let found: Vec<_> = exchanges.iter().zip(&answers).map(|(&(command, _), answer)| (command, &answer[..])).collect();
    assert_eq!(found, exchanges);
}

/// The answer to a command that must succeed.
fn ask(engine: &mut Dialogue, command: &str) -> String {
    engine.send(command);
    let answer = engine.until(str::is_empty).join("\n");
    answer.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {answer}")).trim().into()
}

fn assert_board(engine: &mut Dialogue, moves: &str) {
    let cells: String = ask(engine, "showboard").lines().skip(1).map(|row| &row[2..]).collect();
    assert_eq!(cells, moves.parse::<Game>().unwrap().position().cells(), "{moves}");
}

#[test]
fn lines_are_prepared_and_words_are_read_as_the_specification_says() {
    assert_answers(&[
        ("\0na\x07m\re\x7f", "= Reversi"),
        (" \t007\tknown_command\tloadsgf# name", "=007 true"),
        ("12", "?12 unknown command"),
        ("+1 name", "? unknown command"),
        ("NAME", "= Reversi"),
        ("known_command Play", "= true"),
        ("set_game Othello", "="),
        ("set_game Go", "? unsupported game"),
        ("boardsize eight", "? syntax error"),
        ("boardsize 08", "="),
        ("play w nowhere", "? syntax error"),
        ("play b T19", "? illegal move"),
        ("play red f5", "? syntax error"),
        ("time_settings 60 0", "? syntax error"),
        ("time_settings -1 0 0", "? syntax error"),
        ("time_left b 1.5 0", "? syntax error"),
        ("play W PASS", "="),
    ]);
}

#[test]
fn every_listed_command_is_known() {
    let listed = gtp("list_commands\n").remove(0);
    assert_eq!(listed.lines().count(), 19);
    for name in listed[2..].lines() {
        assert_ne!(gtp(&format!("{name}\n")), ["? unknown command"], "{name}");
    }
}

#[test]
fn a_new_board_has_no_history_and_a_refused_one_changes_nothing() {
    for clear in ["clear_board", "boardsize 8"] {
        assert_answers(&[
            ("play b f5", "="),
            ("boardsize 6", "? unacceptable size"),
            ("play w d6", "="),
            (clear, "="),
            ("undo", "? cannot undo"),
            ("play b f5", "="),
        ]);
    }
}

#[test]
fn a_whole_game_with_passes_is_played_scored_and_taken_back() {
    let (mut engine, mut game) = (Dialogue::start(&["gtp", "--level", "2"]), Game::new());
    let (mut side, mut sent) = (Color::Black, 0);
    let mut opening = TO_A_PASS.parse::<Game>().unwrap().moves().into_iter();
    while let Some(turn) = game.position().turn() {
        let vertex = match opening.next() {
            Some(square) => ask(&mut engine, &format!("play {side} {square}")) + &square.to_string(),
            None => ask(&mut engine, &format!("genmove {side}")),
        };
        if turn == side {
            game.play(vertex.parse().unwrap()).unwrap();
        } else {
            assert_eq!(vertex, "pass");
        }
        (side, sent) = (!side, sent + 1);
    }
    assert!(sent > game.moves().len());
    let lead = 2 * game.position().score(Color::Black) as i32 - 64;
    let score = if lead > 0 { format!("B+{lead}") } else { format!("W+{}", -lead) };
    assert_eq!(ask(&mut engine, "final_score"), score);
    for _ in 0..sent {
        ask(&mut engine, "undo");
    }
    assert_board(&mut engine, "");
}

#[test]
fn loadsgf_replays_a_file_up_to_a_move_and_keeps_its_history() {
    let file = format!("{}/MixedCase.SGF", scratch("loadsgf"));
    let whole = format!("{TO_A_PASS}g3");
    fs::write(&file, reversi(&["convert", "-", "--to", "sgf"], &whole).unwrap()).unwrap();
    let mut engine = Dialogue::start(&["gtp", "--level", "1"]);
    for (number, moves) in
        [("1", ""), ("3", "e6f6"), ("17", TO_A_PASS), ("18", TO_A_PASS), ("99", &whole), ("", &whole)]
    {
        ask(&mut engine, &format!("loadsgf {file} {number}"));
        assert_board(&mut engine, moves);
    }
    for moves in [TO_A_PASS, TO_A_PASS, &TO_A_PASS[..30]] {
        ask(&mut engine, "undo");
        assert_board(&mut engine, moves);
    }
}

#[test]
fn loadsgf_takes_a_position_and_komi_and_a_bad_file_changes_nothing() {
    let folder = scratch("setup");
    let load = |name: &str, text: &str| {
        fs::write(format!("{folder}/{name}"), text).unwrap();
        format!("loadsgf {folder}/{name}")
    };
    assert_answers(&[
        (&load("setup", "(;GM[2]SZ[8]KM[2.5]AB[ba]AW[aa]PL[W])"), "="),
        (&load("illegal", "(;GM[2]KM[9];B[f5];W[a1])"), "? cannot load file"),
        (&load("go", "(;GM[1]SZ[19];B[dd])"), "? cannot load file"),
        (&load("boxed", "(;GM[2]RU[boxed];B[f5])"), "? cannot load file"),
        (&load("empty", ""), "? cannot load file"),
        (&format!("loadsgf {folder}/missing"), "? cannot load file"),
        (&format!("loadsgf {folder}/setup first"), "? syntax error"),
        ("loadsgf -", "? cannot load file"),
        ("undo", "? cannot undo"),
        ("reg_genmove b", "= pass"),
        ("reg_genmove w", "= c1"),
        ("genmove w", "= c1"),
        ("final_score", "= W+66.5"),
    ]);
}

#[test]
fn reg_genmove_plays_nothing_and_answers_alike_in_every_game() {
    let answers = gtp(&"clear_board\nreg_genmove b\nundo\n".repeat(8));
    assert!(["= d3", "= c4", "= f5", "= e6"].contains(&&answers[1][..]), "{answers:?}");
    assert!(answers.chunks(3).all(|game| game == ["=", &answers[1], "? cannot undo"]), "{answers:?}");
}

/// Each of these searches would take days if the tighter limit were overlooked.
#[test]
fn the_tightest_of_clock_and_flags_ends_a_search() {
    for (flags, clock) in [
        ("", "time_settings 2000000000 0 0\ntime_left b 0 0"),
        ("", "time_settings 0 2000000000 1\ntime_left b 1 20"),
        ("--time-ms 2000000000", "time_settings 1 0 0"),
        ("--time-ms 2000000000", "time_left b 1 0"),
        ("--time-ms 1", "time_settings 2000000000 0 0"),
        ("--level 1", "time_settings 2000000000 0 0"),
        ("--level 1", "time_settings 0 1 0"),
    ] {
        let arguments: Vec<_> = ["gtp", "--no-book"].into_iter().chain(flags.split_whitespace()).collect();
        let answers = reversi(&arguments, format!("{clock}\ngenmove b\n")).unwrap();
        let square = answers.split_whitespace().last().unwrap().parse().unwrap();
        assert!(!answers.contains('?') && Position::start().legal_moves().contains(square), "{answers}");
    }
}

/// Plays a minute a side against random moves. Gives the engine's time by the wall clock, and whether it won.
fn timed_game(number: u64) -> (Duration, bool) {
    let mut engine = Dialogue::start(&["gtp", "--seed", &number.to_string()]);
    let own = if number.is_multiple_of(2) { Color::Black } else { Color::White };
    let (mut game, mut rng, mut used) = (Game::new(), Rng::with_seed(number), Duration::ZERO);
    ask(&mut engine, "time_settings 60 0 0");
    while let Some(side) = game.position().turn() {
        let square = if side == own {
            let started = Instant::now();
            ask(&mut engine, &format!("time_left {side} {} 0", MINUTE.saturating_sub(used).as_secs()));
            let answer = ask(&mut engine, &format!("genmove {side}"));
            used += started.elapsed();
            answer.parse().unwrap()
        } else {
            let square = rng.choice(game.position().legal_moves().into_iter().collect::<Vec<_>>()).unwrap();
            ask(&mut engine, &format!("play {side} {square}"));
            square
        };
        game.play(square).unwrap();
    }
    (used, game.winner() == Some(own))
}

#[test]
#[ignore = "a measurement: it takes minutes, and depends on the wall clock"]
fn no_game_of_a_minute_is_lost_on_time() {
    const GAMES: u64 = 100;
    const AT_ONCE: usize = 25;
    let next = AtomicU64::new(0);
    let numbers = || std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&number| number < GAMES);
    let mut games: Vec<_> = thread::scope(|scope| {
        let tables: Vec<_> =
            (0..AT_ONCE).map(|_| scope.spawn(|| numbers().map(timed_game).collect::<Vec<_>>())).collect();
        tables.into_iter().flat_map(|table| table.join().unwrap()).collect()
    });
    games.sort();
    let late = games.iter().filter(|&&(used, _)| used > MINUTE).count();
    let won = games.iter().filter(|&&(_, won)| won).count();
    let [least, median, most] = [0, games.len() / 2, games.len() - 1].map(|rank| games[rank].0);
    println!(
        "{late} of {GAMES} lost on time, {won} won on the board; used {least:.1?} to {most:.1?}, median {median:.1?}"
    );
    assert_eq!(late, 0);
}
