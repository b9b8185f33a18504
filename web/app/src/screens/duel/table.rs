//! The board of a game between two people.

use gloo::timers::callback::Timeout;
use reversi_board::{
    hints::Switches,
    move_list::{self, MoveList},
    playable::Playable,
    player_bar::player_bars_with,
    say,
    status::{Spoken, StatusLine},
    stepper::Stepper,
    table::{
        Event, Input, Table, commentary,
        effects::{use_engine, use_sounds},
    },
    text,
    words::use_words,
};
use reversi_engine::Color;
use yew::prelude::*;

use super::{
    connection,
    controls::{self, Question},
    notes,
    seat::Seat,
};
use crate::{
    model::meeting::{Act, Duel, Via},
    platform::browser,
    session::use_preferences,
    ui::{use_arrow_keys, use_focus_rescue, use_question},
    widgets::{Chat, DepartureNote, share_game},
};

const ANSWER_MILLISECONDS: u32 = 4000;

/// Shows the game as it now is.
fn follow<P: Playable>(table: &mut Table<P>, duel: &Duel) {
    let Some(game) = duel.game() else { return };
    let is_same_line = game.record.transcript() == table.game.record.transcript();
    if !is_same_line {
        table.follow(game);
    } else if game.record.ending() != table.game.record.ending() {
        table.game = game;
        table.tell(Event::Declared);
    } else {
        table.game.header = game.header;
    }
}

#[derive(Properties, PartialEq)]
pub struct DuelTableProps {
    pub seat: Seat,
    pub children: Html,
}

#[function_component]
pub fn DuelTable<P: Playable>(DuelTableProps { seat, children }: &DuelTableProps) -> Html {
    let (words, preferences, duel) = (use_words(), use_preferences().current, &seat.duel);
    let cell = use_mut_ref(|| Table::new(duel.game::<P>().expect("the screen chose the board by the rules")));
    use_memo((duel.moves().to_owned(), duel.ending(), duel.names.clone()), |_| follow(&mut cell.borrow_mut(), duel));
    let is_ending = |question| matches!(question, Question::Resign | Question::Leave);
    let question = use_question(None, |question| !is_ending(question) || duel.ending().is_none());
    let redraw = use_force_update();
    let ask = use_callback(question.setter(), |question, setter| setter.set(question));
    let (for_input, redraw_input) = (cell.clone(), redraw.clone());
    let on_input = use_callback((), move |input: Input<P>, ()| {
        for_input.borrow_mut().apply(input);
        redraw_input.force_update();
    });
    let table = cell.borrow().clone();

    let mover = duel.turn().filter(|&side| seat.plays(side) && table.is_at_latest());
    let chosen = preferences.hints.of(mover);
    let may_help = seat.via() == Via::Device && !duel.meeting.terms.rated;
    let switches =
        if may_help { chosen } else { Switches { legal: chosen.legal, flips: chosen.flips, ..Switches::default() } };
    use_engine(&table, switches, &on_input);
    use_sounds(&table, preferences.sound);
    use_arrow_keys(&on_input);
    use_focus_rescue((duel.ending(), duel.meeting.side_states.map(|side_state| side_state.answers)), "h1");
    // The board may have come in place of the invitation's page. Until the opponent can have answered, they are not away.
    let is_settled = use_state(|| false);
    let settle = is_settled.setter();
    use_effect_with((), |()| {
        browser::focus("h1");
        browser::reveal(".players");
        let timer = Timeout::new(ANSWER_MILLISECONDS, move || settle.set(true));
        move || drop(timer)
    });
    // A refusal is told of when it comes, until the next move.
    let answers = seat.side.map(|side| duel.meeting.side_state(!side).answers);
    let is_declined = *use_memo((), |()| answers) != answers;
    let is_declined = *use_memo(answers, |_| duel.played()) == duel.played() && is_declined;
    let store = seat.session.store.clone();
    use_effect_with(duel.ending().is_some(), move |&is_over| {
        if is_over {
            store.ask_to_persist();
        }
    });

    let on_choose = {
        let (seat, position) = (seat.clone(), *table.game.record.latest());
        let is_at_latest = table.is_at_latest();
        Callback::from(move |mv: P::Move| {
            let refusal = match (mover, position.play(mv), seat.duel.turn()) {
                (Some(side), Ok(_), _) => return seat.act(side, &Act::Play(P::join([mv]))),
                (Some(_), Err(why), _) => P::tell_refusal(mv, why),
                (None, _, None) => text!("illegal-over"),
                (None, ..) if !is_at_latest => text!("duel-looking-back"),
                (None, _, Some(turn)) => text!("duel-waiting", name = seat.name(turn)),
            };
            cell.borrow_mut().tell(Event::Refused(refusal));
            redraw.force_update();
        })
    };
    let record = &table.game.record;
    let status = commentary::status(&table, switches);
    let status = notes::status(seat, status, table.is_at_latest() && !table.wants_best(switches));

    html! {
        <main class="play duel">
            <h1 class="unseen" tabindex="-1">
                { say!(words, "games-players", black = seat.name(Color::Black), white = seat.name(Color::White)) }
                { seat.side.map(|side| format!(". {}", say!(words, "join-side", side = P::side_name(side)))) }
            </h1>
            { player_bars_with(&table, &words, &|side| notes::clock(&words, seat, side)) }
            { table.board(table.hints(switches), preferences.coordinates, &|_| {}, on_choose) }
            <StatusLine {status} always={seat.via() == Via::Link} spoken={Spoken::of(&table, switches)} on_retry={on_input.reform(|()| Input::RetryEngine)}>
                { controls::main_button(&words, seat, &ask) }
            </StatusLine>
            <div class="offers">
                { notes::ratings(&words, seat).filter(|_| duel.ending().is_some()) }
                { controls::offers(&words, seat, is_declined) }
            </div>
            { controls::toolbar(&words, seat, &ask, switches.best.then(|| on_input.reform(|_| Input::AskBest))) }
            <div class="notes">
                { children.clone() }
                { connection::state(&words, seat, *is_settled) }
                if let Some((record, side)) = P::on_squares(record).zip(seat.side).filter(|_| duel.ending().is_some()) {
                    <DepartureNote record={record.clone()} {side} />
                }
                { notes::terms(&words, seat) }
                { seat.pair().map(|(me, other)| html! { <Chat {me} {other} /> }) }
            </div>
            <section class="record" aria-label={say!(words, "moves")}>
                <div class="record-buttons">
                    <Stepper cursor={record.cursor()} moves={record.played()} on_step={on_input.reform(Input::Step)} />
                </div>
                <MoveList entries={move_list::entries(record)} current={record.shown_node()} on_visit={on_input.reform(Input::Visit)} />
            </section>
            { question.map(|question| controls::dialog(&words, seat, question, &ask, &|| share_game(&table.game, &words))) }
        </main>
    }
}
