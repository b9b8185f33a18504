//! One square, drawn and spoken.

use reversi_engine::{
    Color, Position, Square,
    internal::{record::Mark, rules::Rules},
};

use super::{Choice, LastMove, Tint};
use crate::{
    markup::{Markup, tag},
    say, text,
    words::{Text, Words, signed},
};

/// All that a square shows. It is drawn again only when this changes.
#[derive(PartialEq)]
pub struct Cell {
    pub square: Square,
    pub disc: Option<Color>,
    pub choice: Option<Choice>,
    /// The last move, if it placed or flipped this disc.
    pub last: Option<LastMove>,
    /// The line along which that move flipped it, as it lies on the screen.
    pub line: Option<&'static str>,
    pub mark: Option<Mark>,
    /// The number of the move that placed the disc.
    pub number: Option<usize>,
    /// Its place in a line that is being talked about, and who plays it there.
    pub step: Option<(usize, Color)>,
    /// Which of [`Tint::ALL`] it has.
    pub tints: [bool; 6],
    /// Whether the move being pointed at would flip this disc.
    pub threatened: bool,
    /// Whether this is that move.
    pub pointed: bool,
    /// Whether this is the square at which Tab enters the board.
    pub entry: bool,
}

pub fn draw(cell: &Cell, words: &Words) -> Markup {
    let &Cell { square, disc, choice, last, .. } = cell;
    let name = match disc {
        Some(side) => say!(words, "cell-disc", square = square, side = side),
        None if choice.is_some_and(|choice| choice.marked) => say!(words, "cell-legal", square = square),
        None => say!(words, "cell-empty", square = square),
    };
    let value = choice.and_then(|choice| choice.value);
    // What is written on a square is part of its name, so that voice control finds it.
    let name = value.map_or(name.clone(), |value| format!("{name}, {}", signed(value.discs)).into());
    let mark = cell.mark.as_ref().map(|mark| match mark {
        Mark::Circle => ("circle", ""),
        Mark::Cross => ("cross", ""),
        Mark::Label(label) => ("label", label.as_str()),
    });
    let tints = || Tint::ALL.into_iter().filter(|&tint| cell.tints[tint as usize]);
    let mut remarks = vec![
        cell.mark.as_ref().map(tell_mark),
        last.filter(|last| last.square == square).map(|_| text!("cell-last")),
        choice.filter(|choice| choice.best).map(|_| text!("cell-best")),
        value.map(|value| text!("cell-value", discs = value.discs, kind = value.kind.word())),
        cell.number.map(|number| text!("cell-number", number = number)),
    ];
    tints().for_each(|tint| remarks.push((tint != Tint::Reply).then(|| text!("cell-tint", tint = tint.word()))));
    let replies = choice.and_then(|choice| choice.replies).map(|replies| replies.len());
    remarks.push(replies.map(|count| text!("cell-replies", count = count)));
    let flips = choice.map(|choice| choice.flips.len()).filter(|&count| count > 0);
    remarks.push(flips.map(|count| text!("cell-flips", count = count)));
    let remarks = words.say_all(&remarks.into_iter().flatten().collect::<Vec<_>>());

    let is_playable = choice.is_some_and(|choice| choice.marked || !choice.flips.is_empty());
    let content = disc.map(|side| draw_disc(cell, side)).or_else(|| choice.filter(|_| mark.is_none()).map(draw_choice));
    let mut drawn = tag("div", "cell")
        .class(is_playable.then_some("playable"))
        .class(cell.pointed.then_some("pointed"))
        .set("role", "gridcell")
        .set("tabindex", if cell.entry { "0" } else { "-1" })
        .set("aria-label", name)
        .maybe("aria-description", (!remarks.is_empty()).then_some(remarks))
        .maybe("data-step", cell.step.map(|(step, _)| step.to_string()))
        .maybe("data-side", cell.step.map(|(_, side)| Position::side_name(side)));
    let mark = mark.map(|(shape, label)| tag("span", "mark").class(Some(shape)).set("aria-hidden", "true").text(label));
    for part in [content, mark].into_iter().flatten() {
        drawn = drawn.child(part);
    }
    tints().fold(drawn, |drawn, tint| drawn.child(tag("span", "").set("data-tint", tint.word())))
}

fn draw_disc(&Cell { square, last, line, number, threatened, .. }: &Cell, side: Color) -> Markup {
    let flip = last.filter(|last| last.square != square);
    // Attributes and not inline styles, which a strict content security policy forbids. The key makes a new element
    // of a disc that two moves in a row flip, so that it turns again.
    tag("span", "disc")
        .key(side as usize)
        .class(Some(Position::side_name(side)))
        .class(last.map(|_| if flip.is_some() { "flipped" } else { "placed" }))
        .class(last.filter(|last| last.animate).map(|_| "moving"))
        .class(threatened.then_some("threatened"))
        .maybe("data-distance", flip.map(|last| last.distance(square).to_string()))
        .maybe("data-line", line)
        .maybe("data-number", number.map(|number| number.to_string()))
}

pub fn tell_mark(mark: &Mark) -> Text {
    match mark {
        Mark::Circle => text!("cell-circled"),
        Mark::Cross => text!("cell-crossed"),
        Mark::Label(label) => text!("cell-labelled", label = label.as_str()),
    }
}

fn draw_choice(choice: Choice) -> Markup {
    let count = choice.replies.map(|replies| replies.len().to_string());
    let (written, beside) = match choice.value {
        Some(value) => (Some(signed(value.discs)), count),
        None => (count, None),
    };
    let drawn = tag("span", "choice")
        .class(choice.best.then_some("best"))
        .class(choice.leading.then_some("leading"))
        .class(choice.value.map(|_| "value").or(choice.replies.map(|_| "count")).or(choice.marked.then_some("dot")))
        .class(choice.value.map(|value| value.kind.word()))
        .set("aria-hidden", "true")
        .maybe("data-count", beside);
    written.into_iter().fold(drawn, Markup::text)
}
