use reversi_board::{hints::Switches, table::commentary::Status, text};

use reversi_board::table::Input;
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
        ("level=11", "level", "1 to 10"),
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
    viewer.apply(Action::Reset);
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
fn the_end_of_a_game_is_news_and_stepping_is_not() {
    let mut board = widget("mode=play; moves=e6f4e3f6g5d6e7f5");
    assert_eq!(choose(&mut board, "a1"), []);
    assert_eq!(choose(&mut board, "c5"), [News::Moved { number: 9, by_computer: false }, News::GameOver]);
    for input in [Input::Look(8), Input::Look(9), Input::Undo, Input::Redo] {
        assert_eq!(board.apply(Action::Table(input)), []);
    }
}

#[test]
fn a_puzzle_takes_any_right_line_and_keeps_its_answer_to_itself() {
    let mut puzzle = widget("mode=puzzle; moves=f5d6c3d3c4; at=2; solution=c3d3c4 | c5f4e3; hints=legal values");
    assert_eq!((puzzle.record().known(), puzzle.table.hint_job(puzzle.switches())), (2, None));
    assert_eq!(choose(&mut puzzle, "c7"), [News::Mistake(square("c7"))]);
    choose(&mut puzzle, "c5");
    assert_eq!(choose(&mut puzzle, "f4"), []);
    assert_eq!(puzzle.apply(Action::Reply), [News::Moved { number: 4, by_computer: true }]);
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
