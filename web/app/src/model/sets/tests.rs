use super::{
    link::{LARGEST, pack},
    *,
};
use crate::model::puzzles::tests::collection;

/// The most bytes that a QR code holds.
const QR_CODE: usize = 2953;

fn set(count: usize, question: impl Fn(usize) -> String) -> Set {
    let puzzles = collection();
    let task = |(index, puzzle): (usize, &&crate::model::puzzles::Puzzle)| {
        Task::new(&puzzle.position, &puzzle.line[..1], &question(index))
    };
    Set {
        title: "Кути <b>&\t1".into(),
        tasks: puzzles.of_theme("corner").iter().take(count).enumerate().map(task).collect(),
        ..Set::default()
    }
}

#[test]
fn twenty_tasks_with_long_questions_go_in_one_link_and_one_qr_code() {
    let rng = std::cell::RefCell::new(fastrand::Rng::with_seed(1));
    let sent = set(20, |_| (0..LONGEST_TEXT).map(|_| rng.borrow_mut().char('а'..='я')).collect());
    let link = sent.link();
    assert!(link.len() + "https://example.org/reversi/#/homework/".len() < QR_CODE, "{}", link.len());
    assert_eq!(Set::from_link(&format!("{link}).")), Ok(Set { title: "Кути <b>& 1".into(), ..sent }));
}

#[test]
fn a_set_keeps_other_rules() {
    let classic = *Position::read_game("#rules=classic&moves=d4e4", Default::default()).unwrap().latest();
    let sent = Set { tasks: vec![Task::new(&classic, &classic.moves(), "")], ..Set::default() };
    assert_eq!(Set::from_link(&sent.link()).unwrap().tasks[0].position(), classic);
}

#[test]
fn a_link_that_is_cut_changed_too_large_or_newer_says_so() {
    let link = set(3, |_| "Find it".into()).link();
    for cut in 0..link.len() {
        assert_eq!(Set::from_link(&link[..cut]), Err(BadLink::Damaged), "{cut}");
    }
    let start = Position::start();
    for (value, fault) in [
        (link.replacen(&link[40..44], "AAAA", 1), BadLink::Damaged),
        (pack(&format!("Title\n{start}\ta1\t")), BadLink::Damaged),
        (format!("2{}", &link[1..]), BadLink::Newer),
        (set(21, |_| String::new()).link(), BadLink::TooLarge),
        (pack(&"x".repeat(LARGEST + 1)), BadLink::TooLarge),
        ("1".repeat(LARGEST + 1), BadLink::TooLarge),
    ] {
        assert_eq!(Set::from_link(&value), Err(fault));
    }
    assert_eq!(Set::from_result_link(&link), Err(BadLink::Damaged));
}

#[test]
fn a_result_comes_back_by_link_or_code_and_counts_once() {
    let (mut sent, outcomes) = (set(20, |_| String::new()), (0..20).map(|index| index % 3 > 0).collect::<Vec<_>>());
    let back =
        Set::from_result_link(&sent.result_link(&Marked { name: "Zoë\t<i>".into(), outcomes: outcomes.clone() }))
            .unwrap();
    assert_eq!([sent.merge(back.clone()), sent.merge(back)], [None, None]);
    let code = sent.code(&outcomes);
    let typed = code.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l");
    sent.take("zoe <i>", sent.read_code(&typed).unwrap());
    assert_eq!((code.len(), &sent.results[..]), (9, &[Marked { name: "Zoë <i>".into(), outcomes }][..]));
    assert_eq!(set(19, |_| String::new()).read_code(&code), None);
    for (place, wrong) in [0, 1, 2, 3, 5, 6, 7, 8].into_iter().flat_map(|place| ["2", "X"].map(|wrong| (place, wrong)))
    {
        let mistyped = format!("{}{wrong}{}", &code[..place], &code[place + 1..]);
        assert_eq!(sent.read_code(&mistyped).is_some(), mistyped == code);
    }
}
