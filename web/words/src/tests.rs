use reversi_engine::{
    Color::{self, Black, White},
    Game, Position, Square,
    internal::rules::Rules,
};

use crate::{
    Text, Value,
    line::line,
    reasons::{Explanation, explain},
    text,
};

fn position(text: &str) -> Position {
    text.parse::<Game>().unwrap().position()
}

fn moves(text: &str) -> Vec<Square> {
    Position::split(text).unwrap()
}

#[test]
fn a_line_names_its_sides_and_its_passes() {
    let play = |side: Color, square: &str| text!("line-move", side = side, square = square);
    let all = |parts: Vec<Text>| {
        parts.into_iter().reduce(|before, next| text!("line-then", before = before, next = next)).unwrap()
    };
    let early = position("e6f6c4c5c6d6g7f4g4g6e7h8h6g5");
    assert_eq!(
        line(&early, &moves("g8f8g3")),
        all(vec![play(Black, "g8"), play(White, "f8"), text!("line-pass", side = Black), play(White, "g3")])
    );
    let short = position(&format!("#rules=classic&from={}X0109", Position::start().cells()));
    let out = text!("line-out-of-discs", side = Black);
    assert_eq!(
        line(&short, &moves("f5f6g5d6")),
        all(vec![play(Black, "f5"), play(White, "f6"), out, play(White, "g5"), play(White, "d6")])
    );
    assert_eq!(line(&early, &moves("a1g8")), text!("line-empty"));
}

fn random_line(mut position: Position, length: usize, rng: &mut fastrand::Rng) -> (Vec<Square>, Position) {
    let mut moves = Vec::new();
    while let Some(square) = rng.choice(position.moves()).filter(|_| moves.len() < length) {
        moves.push(square);
        position = position.play(square).unwrap();
    }
    (moves, position)
}

#[test]
fn the_board_numbers_the_moves_that_are_told_and_a_count_claims_only_how_it_stands() {
    let (mut rng, mut stands, mut passes) = (fastrand::Rng::with_seed(1), std::collections::BTreeSet::new(), 0);
    for number in 0..1500 {
        let start = random_line(Position::start(), 10 + number % 46, &mut rng).1;
        let [played, best] = [(); 2].map(|()| random_line(start, 10, &mut rng).0);
        let Explanation { sentences, sequel, .. } = explain(&start, &played, &best);
        let (id, values) = (sentences[0].id, &sentences[0].values);
        let value = |name| values.iter().find(|(own, _)| *own == name).map(|(_, value)| value.clone());
        if let Some(told) = value("line").filter(|_| id.starts_with("reason") && !played.is_empty()) {
            assert_eq!(told, line(&start, &played[..=sequel.len()]).into());
            passes += sequel.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
        }
        if let [Some(Value::Word(stand)), Some(Value::Number(own)), Some(Value::Number(other))] =
            ["stand", "own", "other"].map(value)
        {
            let lead = if id == "reason-mobility" { own - other } else { other - own };
            assert_eq!(stand, ["behind", "level", "ahead"][(lead.signum() + 1) as usize]);
            stands.insert((id, stand));
        }
    }
    assert!(stands.len() == 6 && passes > 0, "{stands:?}");
}
