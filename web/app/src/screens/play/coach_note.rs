//! What the coach says, in place of the status line and the main buttons, and its praise beside them.

use reversi_board::{
    engine::{Answer, Compared, Job},
    say,
    table::Input,
    words::use_words,
};
use reversi_engine::{
    Position,
    internal::{coach::Point, rules::SIDES},
};
use yew::prelude::*;

use super::{
    advice,
    coach::{Matter, Verdict},
    panel::GameProps,
    state::{Action, Play},
};
use crate::{
    session::{use_preferences, use_store},
    ui::{Note, button, use_keyboard_focus},
    widgets::{
        ReadAloud,
        coaching::{is_any_move_good, use_answer},
        lesson_link,
    },
};

pub fn coach_note(play: UseReducerHandle<Play>) -> Html {
    html! { <CoachNote {play} /> }
}

/// What the engine's answer about a move comes to.
#[derive(Clone, PartialEq)]
enum Judged {
    Stops(Point, Compared),
    Passes(Verdict),
}

/// Judges the move once, and notes a stop.
#[hook]
fn use_judged(play: &Play, answer: Option<Answer>) -> Option<Judged> {
    let (store, game, number) = (use_store(), play.game.id, play.game.record.cursor());
    let level = SIDES.into_iter().find_map(|side| play.game.players.level_of(side)).unwrap_or(play.options.level);
    let judged = use_memo((play.coach.matter, answer), |(matter, answer)| {
        let (Some(Matter::Move(position, _)), Some(answer)) = (matter, answer) else { return None };
        // If the engine fails, the game goes on.
        let Answer::Compared(compared) = answer else { return Some(Judged::Passes(Verdict::Done)) };
        let coached = store.coached(game);
        Some(match coached.warning(level, number, position, compared) {
            Some(point) => Judged::Stops(point, compared.clone()),
            None if coached.may_praise(number, position, compared) => Judged::Passes(Verdict::Admires),
            None => Judged::Passes(Verdict::Done),
        })
    });
    let idea = if let Some(Judged::Stops(point, _)) = &*judged { Some(point.idea) } else { None };
    use_effect_with(idea.zip(Some(number)), move |stop| {
        stop.iter().for_each(|&(idea, number)| store.change_coached(game, |coached| coached.note_stop(number, idea)))
    });
    (*judged).clone()
}

#[function_component]
fn CoachNote(GameProps { play }: &GameProps<Position>) -> Html {
    let (words, store, matter, dispatcher) = (use_words(), use_store(), play.coach.matter, play.dispatcher());
    let preferences = use_preferences().current;
    use_effect_with(preferences.coach, move |&is_on| dispatcher.dispatch(Action::SetCoached(is_on)));
    let answer = use_answer(matter.map(|matter| match matter {
        Matter::Move(position, played) => Job::Compare { position, played, rival: None, effort: 0 },
        Matter::Hint(position, _) => Job::Hint { position, every_move: true },
    }));
    let (judged, asked_why) = (use_judged(play, answer.clone()), use_state(|| None));
    let send = |action: Action| {
        let play = play.dispatcher();
        Callback::from(move |_: MouseEvent| play.dispatch(action.clone()))
    };

    let (mut sentences, mut term, mut buttons) = (Vec::new(), None, Vec::new());
    let verdict = match (matter, judged) {
        (Some(Matter::Move(position, played)), Some(Judged::Stops(point, compared))) => {
            let (is_asked_why, ask, game, number) =
                (*asked_why == matter, asked_why.setter(), play.game.id, play.game.record.cursor());
            let heard = |action: Action| {
                let store = store.clone();
                send(action).reform(move |event| {
                    store.change_coached(game, |coached| coached.note_heard(number, played.to_string()));
                    event
                })
            };
            buttons.extend((!is_asked_why).then(|| (say!(words, "coach-why"), (move |_| ask.set(matter)).into())));
            buttons.push((say!(words, "coach-take-back"), heard(Input::Undo.into())));
            buttons.push((
                say!(words, "coach-play-on"),
                heard(Action::Coach(Matter::Move(position, played), Verdict::Done)),
            ));
            let (said, sketch) = advice::warning(&point, &position, &compared, is_asked_why);
            (sentences, term) = (said, Some(point.idea));
            Some(Verdict::Shows(sketch))
        }
        (Some(Matter::Hint(..)), _) if answer == Some(Answer::Failed) => Some(Verdict::Done),
        (Some(matter @ Matter::Hint(position, step)), _) => {
            let own = if let Some(Answer::Moves(found)) = &answer { Some(found) } else { None };
            let values = advice::values_for_hint(&position, own, (play.found(), play.is_settled));
            // There is no step toward a move that is no better than the rest.
            let has_more = step < 3 && values.is_some_and(|values| !is_any_move_good(values));
            buttons.extend(has_more.then(|| (say!(words, "coach-more", step = u32::from(step)), send(Action::Hint))));
            buttons.push((say!(words, "close"), send(Action::Coach(matter, Verdict::Done))));
            let (said, sketch) = advice::hint(&position, step, values);
            sentences = said;
            Some(Verdict::Shows(sketch))
        }
        (_, Some(Judged::Passes(verdict))) => Some(verdict),
        _ => None,
    };
    let dispatcher = play.dispatcher();
    use_effect_with(matter.zip(verdict), move |news| {
        news.clone().into_iter().for_each(|(matter, verdict)| dispatcher.dispatch(Action::Coach(matter, verdict)))
    });
    use_keyboard_focus(
        buttons.len(),
        if buttons.is_empty() { "[role=gridcell][tabindex='0']" } else { ".coach .buttons button" },
    );
    let said = words.say_all(&sentences);
    html! {
        <div class={classes!("coach", (!buttons.is_empty()).then_some("speaking"), term.map(|_| "warning"))}>
            <div class="saying">
                <p aria-live="polite">{ &said }{ term.map(|idea| html! { <>{ " " }{ lesson_link(&words, idea) }</> }) }</p>
                if !buttons.is_empty() {
                    <ReadAloud text={said} />
                }
            </div>
            if !buttons.is_empty() {
                <div class="buttons" role="group" aria-label={say!(words, "coach")}>
                    { for buttons.into_iter().enumerate().map(|(index, (label, onclick))| button(label, index == 0, onclick)) }
                </div>
            }
        </div>
    }
}

/// It stands until the player's next move, and does not hold the game.
#[function_component]
pub fn Praise(GameProps { play }: &GameProps<Position>) -> Html {
    let (words, store, game, record) = (use_words(), use_store(), play.game.id, &play.game.record);
    let is_admired = |&number: &usize| Some(record.node(number)) == play.coach.admired;
    let number = (record.played().saturating_sub(1).max(1)..=record.played()).find(is_admired);
    let step = number.and_then(|number| record.step_to(record.node(number)));
    let answer = use_answer(step.as_ref().map(|step| Job::Hint { position: *step.before, every_move: true }));
    let praise = match (step, answer) {
        (Some(step), Some(Answer::Moves(found))) => advice::praise(step.mv, &found),
        _ => None,
    };
    use_effect_with(number.filter(|_| praise.is_some()), move |number| {
        number.iter().for_each(|&number| store.change_coached(game, |coached| coached.note_praise(number)))
    });
    html! {
        if let Some(praise) = praise.map(|praise| words.say(&praise)) {
            <Note><div class="saying"><p role="status">{ &praise }</p><ReadAloud text={praise} /></div></Note>
        }
    }
}
