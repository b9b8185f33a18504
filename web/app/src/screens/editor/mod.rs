//! Setting up a position, to analyse or to play from.

mod state;

use reversi_board::{
    board::{Board, Scene},
    icon::Icon,
    say,
    table::Input,
    text,
    words::use_words,
};
use reversi_engine::{
    Color, RuleSet,
    internal::{notation::write_link, record::Record, rules::SIDES},
};
use state::{Action, Editing};
use yew::prelude::*;

use crate::{
    model::preferences::{Choices, choices},
    route::{Route, Source, use_address},
    session::use_preferences,
    ui::{Note, pick, recall, segments, tool, undo_tools, use_place, use_undo_keys},
    widgets::AddToSet,
};

choices! {
    Mover { Black = "black", White = "white" }
}

const RULES: [RuleSet; 3] = [RuleSet::Standard, RuleSet::Classic, RuleSet::Boxed];

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub from: String,
    /// Messages from the rest of the app.
    pub children: Html,
}

#[function_component]
pub fn Editor(EditorProps { from, children }: &EditorProps) -> Html {
    let (words, coordinates) = (use_words(), use_preferences().current.coordinates);
    let editing = use_reducer_eq(|| Editing::open(from, recall()));
    let send = use_callback(editing.dispatcher(), |action, editing| editing.dispatch(action));
    let on_input = use_callback(send.clone(), |input, send| send.emit(Action::Board(input)));
    let (setup, position) = (editing.setup, editing.setup.position());
    use_address((!editing.is_damaged).then(|| Route::Editor(setup.text())));
    use_place(&(editing.paint, &editing.undo));
    use_undo_keys(&on_input);

    let (scene, link) = (Scene { discs: setup.discs.into(), ..Scene::default() }, write_link(&Record::new(position)));
    let [black, white] = SIDES.map(|side| position.discs(side).len());
    let in_hand = position.discs_left(Color::Black).zip(position.discs_left(Color::White));
    let facts: Vec<_> = in_hand
        .map(|(black, white)| text!("editor-in-hand", black = black, white = white))
        .into_iter()
        .chain([text!("editor-counts", black = black, white = white, state = setup.status())])
        .collect();
    let name = |rules: RuleSet| say!(words, "rules-name", rules = rules.to_string());
    let onward = |label: AttrValue, class: &'static str, to: Route| match position.turn() {
        Some(_) => html! { <a class={classes!("button", class)} href={to.href()}>{ label }</a> },
        None => html! { <button type="button" {class} aria-disabled="true">{ label }</button> },
    };

    html! {
        <main class="play editor">
            <h1 class="unseen" tabindex="-1">{ say!(words, "editor") }</h1>
            if editing.is_damaged {
                <Note urgent=true><p>{ say!(words, "editor-damaged") }</p></Note>
            }
            { segments(say!(words, "editor-paint"), editing.paint, |choice| say!(words, "editor-paint-choice", choice = choice), send.reform(Action::Paint)) }
            <Board {scene} {coordinates} on_choose={on_input.reform(Input::Choose)} />
            <div class="toolbar">
                { undo_tools(&words, editing.undo.can_undo(), editing.undo.can_redo(), &on_input) }
                { tool(Icon::RESTART, say!(words, "editor-start"), Some(send.reform(|_| Action::Reset))) }
                { tool(Icon::DELETE, say!(words, "editor-clear"), Some(send.reform(|_| Action::Clear))) }
            </div>
            { segments(say!(words, "editor-mover"), Mover::ALL[setup.side as usize].0, |side| say!(words, "status-turn", side = side), send.reform(|mover| Action::Side(SIDES[mover as usize]))) }
            <div class="buttons">
                { onward(say!(words, "editor-play"), "", Route::Link(link.clone())) }
                { onward(say!(words, "analyse"), "primary", Route::Analysis(Source::Link(link))) }
            </div>
            <div class="notes">
                <p class="aside" role="status">{ words.say_all(&facts) }</p>
                <div class="buttons even"><AddToSet {position} /></div>
                { pick(("rules", say!(words, "game-kind")), &RULES, name, setup.rules, send.reform(Action::Rules)) }
                { children.clone() }
            </div>
        </main>
    }
}
