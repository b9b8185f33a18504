use std::rc::Rc;

use reversi_board::{playable::Playable, ringo::Ringo, table::Event};
use reversi_engine::Position;
use serde_json::Value;

use super::{course::Lesson, state::*};

/// As the build does it.
fn in_english(value: Value) -> Value {
    match value {
        Value::Object(fields) if fields.contains_key("en") => fields["en"].clone(),
        Value::Object(fields) => fields.into_iter().map(|(name, field)| (name, in_english(field))).collect(),
        Value::Array(items) => items.into_iter().map(in_english).collect(),
        other => other,
    }
}

fn lessons() -> Vec<Rc<Lesson>> {
    let read = |file: std::io::Result<std::fs::DirEntry>| {
        let json = serde_json::from_slice(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
        Rc::new(serde_json::from_value(in_english(json)).unwrap())
    };
    std::fs::read_dir("lessons").unwrap().map(read).collect()
}

fn settle<P: Playable>(class: &mut Class<P>) {
    while !class.coming.is_empty() {
        class.apply(Action::Tick);
        assert_eq!(class.table.event, Event::Moved, "{} {}", class.lesson.id, class.index);
    }
}

fn take<P: Playable>(lesson: Rc<Lesson>) {
    let mut class = Class::<P>::new(lesson.clone(), 0);
    while class.stage != Stage::Finished {
        let (asked, mut right) = (class.clone(), None);
        for square in class.table.game.record.shown().moves().into_iter().filter(|_| asked.is_asking()) {
            let mut tried = asked.clone();
            tried.apply(Action::Choose(square));
            settle(&mut tried);
            assert!(!tried.text().is_empty() && tried.text() != asked.text(), "{} {} {square}", lesson.id, class.index);
            if let Stage::Wrong(_) = tried.stage {
                tried.apply(Action::Onward);
                assert_eq!((&tried.table.game.record, tried.text()), (&asked.table.game.record, asked.text()));
            } else {
                right = Some(tried);
            }
        }
        assert_eq!(right.is_some(), asked.is_asking());
        class = right.unwrap_or(class);
        class.apply(Action::Onward);
        settle(&mut class);
    }
}

#[test]
fn every_lesson_can_be_finished_and_every_try_gets_an_answer() {
    assert!(lessons().len() >= 12);
    for lesson in lessons() {
        if lesson.rules.is_some() { take::<Ringo>(lesson) } else { take::<Position>(lesson) }
    }
}

#[test]
fn a_task_cannot_be_skipped_and_an_illegal_tap_is_no_try() {
    let lesson = lessons().into_iter().find(|lesson| lesson.id == "passing").unwrap();
    let mut class = Class::<Position>::new(lesson, 0);
    class.apply(Action::Onward);
    class.apply(Action::Choose("h8".parse().unwrap()));
    assert!(class.index == 0 && class.is_asking() && matches!(class.table.event, Event::Refused(_)));
}
