use reversi_board::{
    hints::Switches,
    table::{Event, Input, commentary::Status},
    text,
};
use reversi_engine::{Position, Square};

use crate::{
    attributes::{Attributes, BadAttribute, Look},
    state::Action,
};

type Setup = crate::attributes::Setup<Position>;
type Widget = crate::state::Widget<Position>;
type News = crate::state::News<Square>;

fn scene(widget: &Widget) -> reversi_board::board::Scene {
    let mut scene = reversi_board::hints::scene(widget.record(), widget.hints(), false);
    widget.decorate(&mut scene);
    scene
}

/// Attributes written `name=value; name`.
fn read(tag: &str) -> Result<(Setup, Look), BadAttribute> {
    let pairs: Vec<_> = tag.split("; ").map(|pair| pair.split_once('=').unwrap_or((pair, ""))).collect();
    let get = |name: &str| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned());
    Ok((Attributes(&get).setup()?, Attributes(&get).look()?))
}

fn widget(tag: &str) -> Widget {
    let (setup, look) = read(tag).unwrap();
    Widget::new(setup, look, 1)
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn choose(widget: &mut Widget, name: &str) -> Vec<News> {
    widget.apply(Action::Table(Input::Choose(square(name))))
}

#[test]
fn attributes_are_read_as_people_write_them() {
    let (setup, look) =
        read("moves= 1. F5 d6 ; mode=Play; hints; marks=c3, D3:cross c4:A; controls=false; theme=Gold dark").unwrap();
    assert_eq!(setup.record.transcript(), "f5d6");
    assert_eq!((look.hints, look.controls), (Switches { legal: true, ..Switches::default() }, false));
    assert_eq!(look.marks.to_string(), "c3 d3:cross c4:A");
    assert_eq!(look.theme, ["dark", "green", "gold"]);
}

#[test]
fn a_bare_hints_may_be_written_as_frameworks_do() {
    let legal = ["hints=true", "hints=hints", "hints=false", "hints=off"].map(|tag| read(tag).unwrap().1.hints.legal);
    assert_eq!(legal, [true, true, false, false]);
}

#[test]
fn a_bad_attribute_is_named_with_its_fault() {
    let long = format!("caption={}", "x".repeat(2001));
    for (tag, name, reason) in [
        ("moves=f5f5", "moves", "move 2"),
        ("mode=watch", "mode", "view, play"),
        ("from=XO", "from", "64 cells"),
        ("rules=hex", "rules", "unknown rules"),
        ("at=-1", "at", "number"),
        ("level=11", "level", "0 to 10"),
        ("hints=legal all", "hints", "\"all\""),
        ("marks=z9", "marks", "not a square"),
        ("marks=a1:star", "marks", "label"),
        ("mode=puzzle", "solution", "needs one"),
        ("mode=puzzle; solution=f5|", "solution", "at least one"),
        ("mode=puzzle; solution=f5a1", "solution", "move 2"),
        (&long, "caption", "longer"),
    ] {
        let bad = read(tag).unwrap_err();
        assert!(bad.name == name && bad.reason.contains(reason), "{bad:?}");
    }
}

#[test]
fn a_viewer_tries_moves_and_returns_to_where_they_left_the_game() {
    let mut viewer = widget("moves=f5d6c3d3; at=1; marks=d6");
    assert_eq!(scene(&viewer).marks.iter().count(), 1);
    choose(&mut viewer, "d6");
    assert_eq!((viewer.has_strayed(), viewer.record().played(), scene(&viewer).marks.iter().count()), (false, 4, 0));
    choose(&mut viewer, "c5");
    assert_eq!(viewer.status(), Status::Plain(text!("status-trying")));
    viewer.apply(Action::Restart);
    assert_eq!((viewer.record().transcript().as_str(), viewer.record().cursor()), ("f5d6c3d3", 2));
}

#[test]
fn only_the_attributes_of_the_game_restart_it() {
    let mut board = widget("mode=play; moves=f5");
    choose(&mut board, "d6");
    for (tag, moves) in [("mode=play; moves=f5; hints; theme=dark; level=9", "f5d6"), ("mode=play; moves=e6", "e6")] {
        let (setup, look) = read(tag).unwrap();
        board.configure(setup, look);
        assert_eq!(board.record().transcript(), moves);
    }
}

#[test]
fn only_a_move_ends_a_game_and_every_step_is_a_change() {
    let mut board = widget("mode=play; moves=e6f4e3f6g5d6e7f5");
    assert_eq!(choose(&mut board, "a1"), []);
    assert_eq!(choose(&mut board, "c5"), [News::Changed, News::Moved(9), News::GameOver]);
    for input in [Input::Look(8), Input::Look(9), Input::Undo, Input::Redo] {
        assert_eq!(board.apply(Action::Table(input)), [News::Changed]);
    }
}

#[test]
fn a_puzzle_takes_any_right_line_and_keeps_its_answer_to_itself() {
    let mut puzzle = widget("mode=puzzle; moves=f5d6c3d3c4; at=2; solution=c3d3c4 | c5f4e3; hints=legal values");
    assert_eq!((puzzle.record().known(), puzzle.table.hint_job(puzzle.switches())), (2, None));
    assert_eq!(choose(&mut puzzle, "c7"), [News::Mistake(square("c7"))]);
    choose(&mut puzzle, "c5");
    assert_eq!(choose(&mut puzzle, "f4"), []);
    assert_eq!(puzzle.apply(Action::Reply), [News::Changed, News::Moved(4)]);
    puzzle.apply(Action::Table(Input::AskBest));
    assert_eq!(puzzle.status(), Status::Plain(text!("hint-best", square = square("e3"))));
    assert_eq!(choose(&mut puzzle, "e3").last(), Some(&News::Solved));
}

#[test]
fn an_attribute_has_2000_bytes_and_a_label_three_characters() {
    let captions = [2000, 2001].map(|length| format!("caption={}", "x".repeat(length)));
    assert_eq!(captions.map(|caption| read(&caption).is_ok()), [true, false]);
    assert_eq!(["marks=a1:ABC", "marks=a1:ABCD"].map(|marks| read(marks).is_ok()), [true, false]);
}

#[test]
fn an_ending_is_shown_to_a_viewer_and_does_not_stop_play() {
    let ending = |mode| widget(&format!("moves=f5d6; end=black-resigned; mode={mode}")).record().ending().is_some();
    assert_eq!((["view", "play"].map(ending), read("end=soon").is_ok()), ([true, false], false));
}

fn configure(widget: &mut Widget, tag: &str) -> Vec<News> {
    let (setup, look) = read(tag).unwrap();
    widget.configure(setup, look)
}

fn standing(widget: &Widget) -> (String, usize) {
    (widget.record().transcript(), widget.record().cursor())
}

#[test]
fn a_page_that_repeats_the_boards_moves_changes_nothing() {
    let mut board = widget("mode=computer");
    choose(&mut board, "f5");
    let table = board.table.clone();
    assert_eq!((configure(&mut board, "mode=computer; moves=f5"), &board.table), (vec![], &table));
    assert!(board.may_undo() && board.table.game_job().is_some());
    for (action, moves) in [(Action::Restart, ""), (Action::Reset, "f5")] {
        assert_eq!((board.apply(action), board.record().transcript().as_str()), (vec![News::Changed], moves));
    }
}

#[test]
fn a_longer_game_plays_on_and_any_other_starts_again() {
    for mode in ["view", "play", "remote"] {
        let mut board = widget(&format!("mode={mode}; moves=f5"));
        for (moves, event) in
            [("f5d6", Event::Moved), ("f5d6c3d3", Event::Moved), ("f5", Event::Jumped), ("e6f4", Event::Jumped)]
        {
            assert_eq!(configure(&mut board, &format!("mode={mode}; moves={moves}")), [News::Changed]);
            assert_eq!((standing(&board), &board.table.event), ((moves.into(), moves.len() / 2), &event), "{mode}");
        }
        let is_told =
            configure(&mut board, &format!("mode={mode}; moves=e6f4e3f6g5d6e7f5c5")).contains(&News::GameOver);
        assert_eq!(is_told, mode != "view");
    }
}

#[test]
fn a_viewer_who_looks_back_stays_there_as_the_game_grows_until_the_page_says_where() {
    let mut board = widget("moves=f5d6c3");
    board.apply(Action::Table(Input::Look(1)));
    configure(&mut board, "moves=f5d6c3d3");
    assert_eq!(standing(&board), ("f5d6c3d3".into(), 1));
    configure(&mut board, "moves=f5d6c3d3; at=2");
    assert_eq!((board.record().cursor(), &board.table.event), (2, &Event::Moved));
}

#[test]
fn against_the_page_the_visitor_moves_one_side_and_never_rewrites_the_game() {
    let mut board = widget("mode=remote; side=white; hints");
    assert_eq!((choose(&mut board, "f5"), board.switches().legal), (vec![], false));
    assert_eq!(board.apply(Action::Play(square("f5"))), [News::Changed, News::Moved(1)]);
    assert_eq!((board.status(), board.switches().legal), (Status::Plain(text!("status-your-turn")), true));
    choose(&mut board, "d6");
    assert_eq!(board.status(), Status::Plain(text!("status-remote")));
    board.apply(Action::Table(Input::Look(1)));
    board.apply(Action::Play(square("c3")));
    assert_eq!((choose(&mut board, "f4"), standing(&board)), (vec![], ("f5d6c3".into(), 1)));
}

#[test]
fn starting_again_can_be_undone_even_after_a_move_but_a_reset_cannot() {
    let mut board = widget("mode=play; moves=f5");
    choose(&mut board, "d6");
    board.apply(Action::Restart);
    assert_eq!(board.status(), Status::Notable(text!("status-restarted")));
    choose(&mut board, "f4");
    for moves in ["f5", "f5d6"] {
        board.apply(Action::Table(Input::Undo));
        assert_eq!(board.record().transcript(), moves);
    }
    board.apply(Action::Reset);
    assert!(!board.may_undo());
}

#[test]
fn a_game_inside_the_tag_is_read_as_authors_write_it() {
    crate::install(Some(crate::EXTRAS));
    for content in [
        "1. f5 {Why not?} d6 (1... f6 2. e6) 2. c3",
        "\n    [Black \"Ann\"]\n    [White \"Bob\"]\n\n    1. f5 {Why not?} d6\n      (1... f6 2. e6)\n    2. c3 *\n  ",
        "(;GM[2];B[f5]C[Why not?](;W[d6];B[c3])(;W[f6];B[e6]))",
    ] {
        let board = widget(&format!("at=1; content={content}"));
        assert_eq!((standing(&board), board.record().note().comment()), (("f5d6c3".into(), 1), "Why not?"));
        assert!(board.record().tree().size() == 5 && board.link().contains("&study="), "{content}");
    }
    for (tag, reason) in [
        ("content=1. f5 {x} f5", "move 2"),
        ("content=(;GM[2];B[f5])(;GM[2];B[e6])", "2 games"),
        ("content=1. f5; moves=e6", "\"moves\""),
        ("content=1. f5; rules=boxed", "\"rules\""),
    ] {
        let bad = read(tag).unwrap_err();
        assert!(bad.reason.contains(reason), "{bad:?}");
    }
}
