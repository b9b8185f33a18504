//! A colour's lines, a position at a time. A move that they lack can be played and then added.

use reversi_board::{
    board::{Board, Tint},
    game::{Game, GameId, Players},
    hints::Switches,
    host::Host,
    icon::Icon,
    say,
    table::{Event, Input, Table, effects::use_sounds},
    text,
    words::{Words, use_words},
};
use reversi_engine::{
    Color, Position, Square,
    internal::{
        notation::{Format, write_link},
        openings::Opening,
        record::Record,
        rules::SIDES,
    },
};
use yew::prelude::*;

use super::adding::AddDialog;
use crate::{
    model::{
        faults,
        preferences::{Choices, choices},
        repertoire::{LONGEST_LINE, Lines},
    },
    route::{OpeningsAt, Route, Source, use_address},
    session::{use_preferences, use_session},
    ui::{Dialog, Note, button, segments, stepping_tool, tool, tool_link, use_arrow_keys, use_question},
    widgets::{add_lines, move_made, opening_name},
};

choices! {
    Side { Black = "black", White = "white" }
}

#[derive(Clone, PartialEq)]
struct Browsing(Table);

impl Reducible for Browsing {
    type Action = Input;

    fn reduce(self: std::rc::Rc<Self>, input: Input) -> std::rc::Rc<Self> {
        let mut browsing = std::rc::Rc::unwrap_or_clone(self);
        browsing.0.apply(input);
        browsing.into()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Add,
    Export,
    Remove(Position, Square),
}

#[derive(Properties, PartialEq)]
pub struct LinesScreenProps {
    pub side: Color,
    pub moves: Vec<Square>,
    pub children: Html,
}

/// A move from the position shown, with the name that it leads to and how many lines go on from it.
fn branch(
    words: &Words,
    lines: &Lines,
    record: &Record<Position>,
    (square, after): (Square, Position),
    on: [Callback<MouseEvent>; 2],
) -> Html {
    let (onward, [play, remove]) = (lines.from(&after), on);
    let path = record.tree().moves_to(record.shown_node()).into_iter().chain([square]);
    let name = Opening::after(*record.start(), path).filter(|&named| Some(named) != Opening::of(record));
    let sequel = match &onward[..] {
        [] => AttrValue::default(),
        [line] => line.iter().map(Square::to_string).collect::<Vec<_>>().join(" ").into(),
        _ => say!(words, "openings-lines", count = onward.len()),
    };
    html! {
        <li>
            <button type="button" data-repeats="" onclick={play}><strong>{ square.to_string() }</strong><span>{ name.map(|name| words.say(&opening_name(name))) }<span class="aside">{ sequel }</span></span></button>
            <button type="button" class="quiet" aria-label={say!(words, "openings-remove", square = square)} onclick={remove}>{ Icon::DELETE.draw() }</button>
        </li>
    }
}

#[function_component]
pub fn LinesScreen(LinesScreenProps { side, moves, children }: &LinesScreenProps) -> Html {
    let (words, session, preferences, side) = (use_words(), use_session(), use_preferences().current, *side);
    let browsing = use_reducer_eq(|| {
        let mut record = faults::blank::<Position>();
        moves.iter().try_for_each(|&square| record.play(square)).ok();
        Browsing(Table::new(Game::new(GameId(0), Players::Study, record)))
    });
    let on_input = use_callback(browsing.dispatcher(), |input: Input, browsing| browsing.dispatch(input));
    let (table, record, store) = (&browsing.0, &browsing.0.game.record, session.store.clone());
    let (position, path) = (*record.shown(), record.tree().moves_to(record.shown_node()));
    let lines = use_memo(store.repertoire(), |repertoire| repertoire.lines(side));
    let question = use_question(None, |question| !matches!(question, Question::Remove(asked, _) if asked != position));
    let ask = use_callback(question.setter(), |question, asked| asked.set(question));
    let fault = use_state(|| None);
    use_address(Some(OpeningsAt::Lines(side, path.clone()).route()));
    use_arrow_keys(&on_input);
    use_sounds(table, preferences.sound);

    let is_new = record.steps().take(record.cursor().min(LONGEST_LINE)).any(|step| !lines.has(step.before, step.mv));
    let (mut scene, branches) =
        (table.scene(Switches { legal: true, ..Switches::default() }), lines.distinct(&position));
    scene.tints.push((Tint::Better, lines.moves(&position).into_iter().collect()));
    let status = match &table.event {
        Event::Refused(why) => why.clone(),
        _ if is_new => text!("openings-new"),
        _ if lines.is_empty() => text!("openings-empty"),
        _ if record.cursor() >= LONGEST_LINE => text!("openings-longest", count = LONGEST_LINE),
        _ if branches.is_empty() => text!("openings-end"),
        _ => Opening::of(record).map_or(text!("status-turn", side = position.turn().unwrap_or(side)), opening_name),
    };
    let add = {
        let (store, fault, line) = (store.clone(), fault.setter(), [(Position::start(), vec![path])]);
        move |_| fault.set(add_lines(&store, side, &line).err())
    };
    let entry = |(square, after)| {
        let on = [
            on_input.reform(move |_| Input::Choose(square)),
            ask.reform(move |_| Some(Question::Remove(position, square))),
        ];
        branch(&words, &lines, record, (square, after), on)
    };
    let export = |format: Format, name: &'static str| {
        let lines = lines.clone();
        let save = move |_| {
            Host::get()
                .save_file(&format.write(&lines.record().into()), &format!("reversi-{side}.{}", name.to_lowercase()))
        };
        html! { <button onclick={save}>{ say!(words, "picture-save", format = name) }</button> }
    };
    let on_close = ask.reform(|()| None);
    let choose_side =
        Callback::from(|side: Side| OpeningsAt::Lines(SIDES[side as usize], Vec::new()).route().replace());
    html! {
        <main class="play openings">
            <h1 class="unseen" tabindex="-1">{ say!(words, "openings") }</h1>
            { segments(say!(words, "openings"), Side::ALL[side as usize].0, |side| say!(words, "openings-side", side = side), choose_side) }
            <Board {scene} coordinates={preferences.coordinates} on_choose={on_input.reform(Input::Choose)} />
            <div class="standing">
                <p role="status"><span class="unseen">{ move_made(&words, table) }{ " " }</span>{ words.say(&status) }</p>
                if is_new {
                    { button(say!(words, "openings-keep"), true, add.into()) }
                } else if lines.is_empty() {
                    { button(say!(words, "openings-starters"), true, ask.reform(|_| Some(Question::Add))) }
                } else {
                    <a class="button primary" href={OpeningsAt::Drill(side).route().href()}>{ say!(words, "drill") }</a>
                }
            </div>
            <div class="toolbar">
                { stepping_tool(Icon::PREVIOUS, say!(words, "back"), (record.cursor() > 0).then(|| on_input.reform(|_| Input::Step(-1)))) }
                { tool(Icon::NEW, say!(words, "openings-more"), Some(ask.reform(|_| Some(Question::Add)))) }
                { tool_link(Icon::ANALYSE, say!(words, "analyse"), &Route::Explorer(Source::Link(write_link(&record.plain(record.cursor()))))) }
                { tool(Icon::SHARE, say!(words, "games-export-short"), (!lines.is_empty()).then(|| ask.reform(|_| Some(Question::Export)))) }
            </div>
            <div class="notes">
                { children.clone() }
                if let Some(fault) = fault.as_ref().filter(|_| is_new) {
                    <Note urgent=true><p>{ words.say(fault) }</p></Note>
                }
                <ul class="branches" aria-label={say!(words, "moves")}>{ for branches.into_iter().map(entry) }</ul>
            </div>
            { match *question {
                None => Html::default(),
                Some(Question::Add) => html! { <AddDialog {side} lines={lines.clone()} {on_close} /> },
                Some(Question::Export) => html! {
                    <Dialog title={say!(words, "games-export-short")} {on_close}>
                        <div class="buttons even">{ export(Format::Pgn, "PGN") }{ export(Format::Sgf, "SGF") }</div>
                    </Dialog>
                },
                Some(Question::Remove(_, square)) => {
                    let remove = move |_| store.change_repertoire(|repertoire| {
                        let mut lines = repertoire.lines(side);
                        lines.remove(&position, square);
                        repertoire.set(side, &lines);
                    });
                    html! {
                        <Dialog title={say!(words, "openings-remove-title", square = square)} {on_close}>
                            <div class="buttons">
                                <button>{ say!(words, "cancel") }</button>
                                <button class="primary" onclick={remove}>{ say!(words, "delete") }</button>
                            </div>
                        </Dialog>
                    }
                }
            } }
        </main>
    }
}
