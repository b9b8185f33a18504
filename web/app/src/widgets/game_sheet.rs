//! A game on one page: the numbered grid, who played it and how it ended, and the key moments of its review.

use reversi_board::{
    game::{Game, GameId},
    narration,
    picture::{Picture, diagram},
    say, text,
    words::{Words, use_words},
};
use reversi_engine::{
    Position,
    internal::{
        notation::Document,
        openings::Opening,
        record::{Header, Record, Tag},
        review::{Moment, Review},
        rules::SIDES,
    },
};
use yew::prelude::*;

use super::{opening_name, share::escaped};
use crate::route::{Route, Source};

const PAPER: Picture =
    Picture { print: true, coordinates: true, numbers: false, unflipped: false, legal: false, flipped: false };
const GRID: Picture = Picture { numbers: true, unflipped: true, ..PAPER };
const MOMENTS: usize = 3;
/// In a picture, a line cannot wrap. A letter is taken to be as wide as a share of its height.
const LETTER_WIDTH: f32 = 0.55;

/// The page of a game. One that is `saved` has its review there.
pub fn print_route(header: &Header, record: &Record<Position>, saved: Option<GameId>) -> Route {
    let bare = || Document {
        header: Tag::ALL.map(|tag| header.get(tag)).into_iter().collect(),
        record: record.main().plain(usize::MAX),
    };
    Route::Print(saved.map_or_else(|| Source::Link(bare().link().unwrap_or_default()), Source::Saved))
}

fn whole(game: &Game) -> Record<Position> {
    let mut main = game.record.main();
    main.look_at(main.played());
    main
}

/// The players; the event, the date and the opening; and the result.
fn heading(words: &Words, game: &Game, main: &Record<Position>) -> [String; 3] {
    let [black, white] = SIDES.map(|side| match game.name(side) {
        name if name == text!("player-you") => text!("side", side = side),
        name => name,
    });
    let occasion =
        [Tag::Event, Tag::Date].map(|tag| game.header.get(tag).to_owned()).into_iter().filter(|fact| !fact.is_empty());
    let occasion: Vec<_> =
        occasion.chain(Opening::of(main).map(|opening| words.say(&opening_name(opening)).to_string())).collect();
    let result = match narration::ending(main) {
        Some(how) => vec![narration::verdict(main, None), how],
        None => vec![text!("games-moves", count = main.played())],
    };
    [format!("● {} – {} ○", words.say(&black), words.say(&white)), occasion.join(" · "), words.say_all(&result)]
}

/// The grid under its heading, as a picture that stands on its own.
pub fn sheet_svg(words: &Words, game: &Game) -> String {
    let main = whole(game);
    let line = |(text, (y, size)): (String, (u32, f32))| {
        let letters: Vec<_> = text.chars().collect();
        let most = (2.0 * 500.0 / size / LETTER_WIDTH) as usize;
        let text: String = letters.iter().take(most).chain((letters.len() > most).then_some(&'…')).collect();
        let width: f32 = text.chars().map(|letter| if letter < '\u{2e80}' { LETTER_WIDTH } else { 1.0 }).sum();
        format!("<text x='262' y='{y}' font-size='{}'>{}</text>", size.min(500.0 / width) as u32, escaped(&text))
    };
    let lines: String =
        heading(words, game, &main).into_iter().zip([(34, 22.0), (60, 15.0), (84, 15.0)]).map(line).collect();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='524' height='620' viewBox='0 0 524 620' font-family='sans-serif' text-anchor='middle'>\
         <path d='M0 0h524v620H0z' fill='#fff'/>{lines}<g transform='translate(0 96)'>{}</g></svg>",
        GRID.svg(&main)
    )
}

#[derive(Properties, PartialEq)]
pub struct GameSheetProps {
    pub game: Game,
}

#[function_component]
pub fn GameSheet(GameSheetProps { game }: &GameSheetProps) -> Html {
    let (words, main) = (use_words(), whole(game));
    let [players, occasion, result] = heading(&words, game, &main);
    let review = game.review.as_ref().filter(|review| review.is_complete());
    let accuracy = |review: &Review| {
        let [black, white] =
            SIDES.map(|side| review.tally(&main, side).accuracy.map_or("–".into(), |share| format!("{share}%")));
        say!(words, "print-accuracy", black = black, white = white)
    };
    let moment = |Moment { number, side, judged, grade }: Moment| {
        let mut then = main.clone();
        then.look_at(number);
        let played = then.shown_step().map(|step| step.mv.to_string()).unwrap_or_default();
        let told = [
            text!("grade", grade = grade.word(), count = judged.discs_lost()),
            text!("review-better", square = judged.best),
        ];
        html! {
            <li>
                { diagram(&then, PAPER) }
                <p><strong>{ say!(words, "print-move", number = number, side = side, square = played) }</strong>{ " " }{ words.say_all(&told) }</p>
            </li>
        }
    };
    let moments = review.map(|review| review.key_moments(&main, None, MOMENTS)).unwrap_or_default();
    html! {
        <article class="paper">
            <h2>{ players }</h2>
            <p>{ occasion }</p>
            <p>{ result }{ " " }{ review.map(accuracy) }</p>
            { diagram(&main, GRID) }
            <p class="transcript">{ main.transcript() }</p>
            if !moments.is_empty() {
                <h3>{ say!(words, "print-moments") }</h3>
                <ol>{ for moments.into_iter().map(moment) }</ol>
            }
        </article>
    }
}
