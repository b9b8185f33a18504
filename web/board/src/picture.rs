//! A position as an SVG picture that stands on its own.

use reversi_engine::{Color, Position, Square, internal::record::Record};
use yew::prelude::*;

/// What a picture shows besides the discs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Picture {
    /// Black ink on white paper.
    pub print: bool,
    pub coordinates: bool,
    /// On each disc, the number of the move that placed it.
    pub numbers: bool,
    /// Each disc in the colour that it was placed with, as on a score sheet.
    pub unflipped: bool,
    /// A dot on each legal move.
    pub legal: bool,
    /// A ring on each disc that the last move flipped.
    pub flipped: bool,
}

const INK: &str = "#141516";

impl Picture {
    /// The position at a record's cursor. A square is 60 units wide. Nothing that a user wrote goes in.
    pub fn svg(self, record: &Record<Position>) -> String {
        let [felt, lines, frame, label, white, last_move] = if self.print {
            ["#fff", INK, "#fff", INK, "#fff", "#888"]
        } else {
            ["#2c7a52", "#1c5838", "#1a4630", "#c9e0d1", "#f4f2ea", "#e5484d"]
        };
        let (origin, size) = if self.coordinates { (-32, 524) } else { (0, 480) };
        let grid: String = (0..=8).map(|line| format!("M{0} 0v480M0 {0}h480", 60 * line)).collect();
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{size}' height='{size}' viewBox='{origin} {origin} {size} {size}' \
             font-family='sans-serif' text-anchor='middle' stroke-width='2'>\
             <path d='M{origin} {origin}h{size}v{size}h-{size}z' fill='{frame}'/>\
             <path class='felt' d='M0 0h480v480H0z' fill='{felt}'/><path class='lines' d='{grid}' stroke='{lines}'/>"
        );
        let text = |x: i32, y: i32, size: i32, fill: &str, text: &dyn std::fmt::Display| {
            format!("<text x='{x}' y='{}' font-size='{size}' fill='{fill}'>{text}</text>", y + size * 3 / 8)
        };
        for (line, letter) in (0..).zip('a'..='h').filter(|_| self.coordinates) {
            svg +=
                &(text(60 * line + 30, -17, 18, label, &letter) + &text(-16, 60 * line + 30, 18, label, &(line + 1)));
        }

        let (position, steps) = (record.shown(), record.steps().take(record.cursor()).collect::<Vec<_>>());
        let centre = |square: Square| (60 * i32::from(square.column()) + 30, 60 * i32::from(square.row()) + 30);
        let disc = |square: Square| match steps.iter().find(|step| step.mv == square) {
            _ if !self.unflipped => position.disc(square),
            step => step.map_or(record.start().disc(square), |step| Some(step.side)),
        };
        // One path for each side, since a list has many of these pictures.
        let discs = |side: Color, radius: i32| -> String {
            let outline = format!("m-{radius} 0a1 1 0 00{0} 0a1 1 0 00-{0} 0z", 2 * radius);
            Square::all()
                .filter(|&square| disc(square) == Some(side))
                .map(centre)
                .map(|(x, y)| format!("M{x} {y}{outline}"))
                .collect()
        };
        svg += &format!(
            "<path d='{}' fill='{INK}'/><path class='white' d='{}' fill='{white}' stroke='{lines}'/>",
            discs(Color::Black, 25),
            discs(Color::White, 24)
        );
        for square in Square::all() {
            let (x, y) = centre(square);
            let circle = |radius: i32, paint: &str| format!("<circle cx='{x}' cy='{y}' r='{radius}' {paint}/>");
            svg += &match steps.iter().position(|step| step.mv == square) {
                _ if self.legal && position.legal_moves().contains(square) => circle(9, "opacity='.55'"),
                Some(index) if self.numbers => {
                    text(x, y, 26, if disc(square) == Some(Color::Black) { "#fff" } else { INK }, &(index + 1))
                }
                Some(index) if index + 1 == steps.len() => circle(6, &format!("fill='{last_move}'")),
                _ if self.flipped && steps.last().is_some_and(|step| step.before.flips(step.mv).contains(square)) => {
                    circle(10, &format!("fill='none' stroke='{last_move}' stroke-width='4'"))
                }
                _ => continue,
            };
        }
        svg + "</svg>"
    }
}

/// A picture inside a page, in the colours of the board's theme. The text beside it must say what it shows.
pub fn diagram(record: &Record<Position>, picture: Picture) -> Html {
    html! { <div class="diagram" aria-hidden="true">{ Html::from_html_unchecked(picture.svg(record).into()) }</div> }
}
