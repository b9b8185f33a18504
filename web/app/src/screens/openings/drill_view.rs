//! The screen of a drill.

use gloo::timers::callback::Timeout;
use reversi_board::{
    board::Board,
    hints::Switches,
    player_bar::player_bars,
    say,
    table::effects::use_sounds,
    words::{Words, use_words},
};
use reversi_engine::{
    Color, Position,
    internal::{notation::Written, openings::Opening, record::Mark},
};
use reversi_protocol::library::{Collection, Explore, Explored, LibraryJob};
use yew::prelude::*;

use super::drill::{Action, Counts, Drill};
use crate::{
    model::{library::Explored as Whose, practice::Card},
    platform::browser,
    route::OpeningsAt,
    session::{
        Session,
        library::{Answered, ask},
        use_preferences, use_session,
    },
    ui::{button, recall, use_keyboard_focus, use_latest, use_place},
    widgets::{Prompt, move_made, opening_name},
};

/// In the player's own games with this colour, and in the explorer's collection. What cannot be had counts as unmet.
async fn counts(session: &Session, words: &Words, side: Color, position: Position) -> [Counts; 2] {
    let of = |explored: Answered<Explored>| {
        let moves = explored.unwrap_or_default().moves.into_iter();
        moves.filter_map(|(name, totals)| Some((name.parse().ok()?, totals.games))).collect()
    };
    let asked = |as_black| Explore { as_black, position: position.state(), count: 0 };
    let collections = ask::<Vec<Collection>>(&LibraryJob::List).await.unwrap_or_default();
    let chosen = session.store.library_marks().explored.filter(|whose| whose.collection.is_some());
    let collected = match Whose::among(chosen, &collections) {
        Whose { collection: Some(id), player, as_black } => {
            of(ask(&LibraryJob::Explore(id, player, asked(as_black))).await)
        }
        _ => Vec::new(),
    };
    [of(session.explore_own(words, asked(Some(side == Color::Black))).await), collected]
}

#[derive(Properties, PartialEq)]
pub struct DrillScreenProps {
    pub side: Color,
    pub children: Html,
}

#[function_component]
pub fn DrillScreen(DrillScreenProps { side, children }: &DrillScreenProps) -> Html {
    let (words, session, side) = (use_words(), use_session(), *side);
    let drill = use_reducer_eq(|| {
        let drill = Drill::new(side, session.store.repertoire().lines(side).into(), browser::entropy());
        recall().into_iter().fold(drill, Drill::resumed)
    });
    let send = use_callback(drill.dispatcher(), |action, drill| drill.dispatch(action));
    let (record, store) = (&drill.table.game.record, session.store.clone());
    use_place(&(record.transcript(), &drill.missed));
    let preferences = use_preferences().current;
    use_sounds(&drill.table, preferences.sound);
    use_keyboard_focus(
        drill.is_over(),
        if drill.is_over() { ".coach .primary" } else { "[role=gridcell][tabindex='0']" },
    );

    let waiting = (!drill.is_over() && !drill.is_own_turn()).then(|| (drill.position(), drill.table.events));
    let (now, said) = ((*drill).clone(), words.clone());
    let reply = use_latest(waiting, async move |waiting| {
        let position = waiting?.0;
        let [own, collected] =
            if now.is_fork() { counts(&session, &said, side, position).await } else { Default::default() };
        Some((position, now.reply(&own, &collected, browser::entropy() as f64 / u64::MAX as f64)?))
    });
    let (delay, answer) = (drill.table.reply_delay(), send.clone());
    use_effect_with(reply.filter(|&(_, is_fresh)| is_fresh).and_then(|(reply, _)| *reply), move |&reply| {
        let timer =
            reply.map(|(position, square)| Timeout::new(delay, move || answer.emit(Action::Reply(position, square))));
        move || drop(timer)
    });
    // A line that is missed comes back in tomorrow's practice.
    let missed = drill
        .missed
        .last()
        .map(|&moves| Card::of_line(&record.tree().moves_to(record.node(moves)), record.position_at(moves)));
    use_effect_with(missed, move |missed| {
        missed.clone().into_iter().for_each(|card| store.change_deck(|deck| deck.miss(card, browser::today())))
    });

    let mut scene = drill.table.scene(Switches { legal: drill.is_own_turn(), ..Switches::default() });
    scene.marks.extend(drill.crossed.iter().map(|&square| (square, Mark::Cross)));
    let mood = (drill.is_over() && drill.missed.is_empty())
        .then_some("right")
        .or((!drill.crossed.is_empty()).then_some("warning"));
    let more = Opening::of(record)
        .map(|name| html! { <span class="aside">{ words.say(&opening_name(name)) }</span> })
        .unwrap_or_default();
    html! {
        <main class="play lesson">
            { player_bars(&drill.table, &words) }
            <Board {scene} coordinates=true on_choose={send.reform(Action::Choose)} />
            <Prompt title={say!(words, "drill")} {mood} unseen={move_made(&words, &drill.table)} text={words.say(&drill.sentence())} {more}>
                <a class="button" href={OpeningsAt::Lines(side, record.tree().moves_to(record.shown_node())).route().href()}>{ say!(words, "openings") }</a>
                if drill.is_over() {
                    { button(say!(words, "drill-again"), true, send.reform(|_| Action::Again(browser::entropy()))) }
                } else {
                    { button(say!(words, "retry-reveal"), false, send.reform(|_| Action::Reveal)) }
                }
            </Prompt>
            <div class="notes">{ children.clone() }</div>
        </main>
    }
}
