use reversi_engine::{
    Game,
    internal::{openings::book_value, record::record_of},
};

use super::*;

fn split(line: &str) -> Vec<Square> {
    Position::split(line).unwrap()
}

fn record(text: &str) -> Record<Position> {
    record_of(text.parse::<Game>().unwrap())
}

fn lines(texts: &[&str]) -> Lines {
    let mut lines = Lines::default();
    lines.add(&Position::start(), &texts.iter().map(|text| split(text)).collect::<Vec<_>>()).unwrap();
    lines
}

fn stored(lines: &Lines) -> Vec<String> {
    let mut repertoire = Repertoire::default();
    repertoire.set(Color::Black, lines);
    repertoire.black
}

#[test]
fn turned_and_transposed_lines_are_one() {
    let mut tiger = lines(&["c4e3f6e6f5c5"]);
    assert_eq!(stored(&tiger), ["f5d6c3d3c4f4"]);
    assert_eq!(tiger.add(&Position::start(), &[split("e6f4c3c4d3d6")]), Ok(0));
    let mirrored = record("c5e6f3e3f4c4");
    assert_eq!(tiger.add(mirrored.start(), &mirrored.tree().lines()), Ok(0));
    assert_eq!(tiger.add(&Position::start(), &[split("f5d6c4d3c3f4")]), Ok(3));
    assert_eq!(tiger.questions(Color::White).len(), 4);
    assert_eq!(tiger.record().tree().lines().len(), 2);
}

#[test]
fn a_removed_move_takes_along_only_what_nothing_else_reaches() {
    let (mut both, fork) = (lines(&["f5d6c3d3c4f4f6", "f5d6c4d3c3"]), *record("f5d6").latest());
    both.remove(&fork, "c3".parse().unwrap());
    assert_eq!(stored(&both), ["f5d6c4d3c3f4f6"]);
}

#[test]
fn a_line_is_cut_at_30_moves_and_the_2001st_move_is_refused() {
    let (mut rng, mut all, mut total) = (fastrand::Rng::with_seed(1), Lines::default(), 0);
    let mut line = |length| {
        let next = |position: &mut Position, _| {
            rng.choice(position.moves()).inspect(|&square| *position = position.play(square).unwrap())
        };
        (0..length).scan(Position::start(), next).collect::<Vec<_>>()
    };
    assert_eq!(Lines::default().add(&Position::start(), &[line(40)]), Ok(LONGEST_LINE));
    while total < MOST_MOVES {
        total += all.add(&Position::start(), &[line(8)]).unwrap_or(0);
    }
    assert_eq!((total, all.clone().add(&Position::start(), &[line(30)])), (MOST_MOVES, Err(Refusal::Full)));
    let mut repertoire = Repertoire::default();
    repertoire.set(Color::White, &all);
    assert_eq!(repertoire.lines(Color::White), all);
    for foreign in ["#rules=boxed&moves=f5", "------------------OXX-----OXX-----OXX-----OOOO------------------ O"] {
        assert_eq!(all.add(record(foreign).start(), &[]), Err(Refusal::Foreign));
    }
}

#[test]
fn it_tells_who_left_it_and_where() {
    let tiger = lines(&["f5d6c3d3c4f4"]);
    let left = |game: &str| {
        let Departure { followed, left, expected } = tiger.departure(&record(game)).unwrap();
        (followed.len(), left.map(|(side, square)| format!("{side} {square}")), Position::join(expected))
    };
    assert_eq!(left("c4e3f4c5"), (2, Some("black f4".into()), "f6".into()));
    assert_eq!(left("f5f6e6"), (1, Some("white f6".into()), "d6".into()));
    assert_eq!(left("f5d6c4d3c3f4f6"), (6, None, String::new()));
    assert_eq!(tiger.departure(&record("#rules=boxed&moves=f5")), None);
}

#[test]
fn each_own_move_of_a_starter_is_within_two_discs_of_the_books_best() {
    for (side, line) in STARTERS {
        for step in record(line).steps().filter(|step| step.side == side) {
            let value = |square| book_value(board_of(step.before), square);
            let best = step.before.moves().into_iter().filter_map(value).reduce(f32::max);
            assert!(value(step.mv).zip(best).is_some_and(|(own, best)| own >= best - 2.0), "{line} at {}", step.mv);
        }
    }
}
