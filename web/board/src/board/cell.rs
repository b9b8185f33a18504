//! One square, drawn and spoken.

use reversi_engine::{Color, Square, internal::record::Mark};
use yew::prelude::*;

use super::{Choice, LastMove, Tint};
use crate::{
    say, text,
    words::{signed, use_words},
};

#[derive(Properties, PartialEq)]
pub struct CellProps {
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
    pub on_choose: Callback<Square>,
    pub on_point: Callback<Option<Square>>,
    pub on_focus: Callback<Square>,
}

#[function_component]
pub fn Cell(props: &CellProps) -> Html {
    let words = use_words();
    let &CellProps { square, disc, choice, last, .. } = props;
    let name = match disc {
        Some(side) => say!(words, "cell-disc", square = square, side = side),
        None if choice.is_some_and(|choice| choice.marked) => say!(words, "cell-legal", square = square),
        None => say!(words, "cell-empty", square = square),
    };
    let value = choice.and_then(|choice| choice.value);
    // What is written on a square is part of its name, so that voice control finds it.
    let name = value.map_or(name.clone(), |value| format!("{name}, {}", signed(value.discs)).into());
    let mark = props.mark.as_ref().map(|mark| match mark {
        Mark::Circle => ("circle", "", text!("cell-circled")),
        Mark::Cross => ("cross", "", text!("cell-crossed")),
        Mark::Label(label) => ("label", label.as_str(), text!("cell-labelled", label = label.as_str())),
    });
    let tints = || Tint::ALL.into_iter().filter(|&tint| props.tints[tint as usize]);
    let mut remarks = vec![
        mark.as_ref().map(|(_, _, remark)| remark.clone()),
        last.filter(|last| last.square == square).map(|_| text!("cell-last")),
        choice.filter(|choice| choice.best).map(|_| text!("cell-best")),
        value.map(|value| text!("cell-value", discs = value.discs, kind = value.kind.word())),
        props.number.map(|number| text!("cell-number", number = number)),
    ];
    tints().for_each(|tint| remarks.push((tint != Tint::Reply).then(|| text!("cell-tint", tint = tint.word()))));
    let replies = choice.and_then(|choice| choice.replies).map(|replies| replies.len());
    remarks.push(replies.map(|count| text!("cell-replies", count = count)));
    let flips = choice.map(|choice| choice.flips.len()).filter(|&count| count > 0);
    remarks.push(flips.map(|count| text!("cell-flips", count = count)));
    let remarks = words.say_all(&remarks.into_iter().flatten().collect::<Vec<_>>());

    html! {
        <div
            role="gridcell"
            class={classes!("cell", choice.filter(|choice| choice.marked || !choice.flips.is_empty()).map(|_| "playable"), props.pointed.then_some("pointed"))}
            data-step={props.step.map(|(step, _)| step.to_string())}
            data-side={props.step.map(|(_, side)| side.to_string())}
            tabindex={if props.entry { "0" } else { "-1" }}
            aria-label={name}
            aria-description={(!remarks.is_empty()).then_some(remarks)}
            onclick={props.on_choose.reform(move |_| square)}
            onpointerover={props.on_point.reform(move |_| Some(square))}
            onfocus={props.on_focus.reform(move |_| square)}
            onblur={props.on_point.reform(|_| None)}
        >
            if let Some(side) = disc {
                { draw_disc(props, side) }
            } else if let Some(choice) = choice.filter(|_| mark.is_none()) {
                { draw_choice(&choice) }
            }
            if let Some((shape, label, _)) = mark {
                <span class={classes!("mark", shape)} aria-hidden="true">{ label }</span>
            }
            { for tints().map(|tint| html! { <span data-tint={tint.word()} /> }) }
        </div>
    }
}

fn draw_disc(&CellProps { square, last, line, number, threatened, .. }: &CellProps, side: Color) -> Html {
    let flip = last.filter(|last| last.square != square);
    let class = classes!(
        "disc",
        side.to_string(),
        last.map(|_| if flip.is_some() { "flipped" } else { "placed" }),
        last.filter(|last| last.animate).map(|_| "moving"),
        threatened.then_some("threatened"),
    );
    // Attributes and not inline styles, which a strict content security policy forbids. The key makes a new element
    // of a disc that two moves in a row flip, so that it turns again.
    html! {
        <span key={side.to_string()} {class} data-distance={flip.map(|last| last.distance(square).to_string())} data-line={line} data-number={number.map(|number| number.to_string())} />
    }
}

fn draw_choice(choice: &Choice) -> Html {
    let class = classes!(
        "choice",
        choice.best.then_some("best"),
        choice.leading.then_some("leading"),
        choice.value.map(|_| "value").or(choice.replies.map(|_| "count")).or(choice.marked.then_some("dot")),
        choice.value.map(|value| value.kind.word()),
    );
    let count = choice.replies.map(|replies| replies.len().to_string());
    let (written, beside) = match choice.value {
        Some(value) => (Some(signed(value.discs)), count),
        None => (count, None),
    };
    html! { <span {class} aria-hidden="true" data-count={beside}>{ written }</span> }
}
