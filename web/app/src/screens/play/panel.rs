//! All that stands around the main screen's board.

use reversi_board::{
    move_list::{self, MoveList},
    playable::Playable,
    player_bar::player_bars_with,
    say,
    status::{Spoken, StatusLine},
    stepper::Stepper,
    table::{
        Input, commentary,
        effects::{use_engine, use_sounds},
    },
    text,
    words::use_words,
};
use reversi_engine::{RuleSet, internal::openings::Opening};
use yew::prelude::*;

use super::{
    PartProps, PlayScreenProps,
    controls::{end_buttons, toolbar},
    dialogs::{Question, dialog},
    notes::Notes,
    state::{Action, Play},
};
use crate::{
    model::siege_match::{Leg, Siege},
    route::Route,
    session::use_preferences,
    ui::{Note, use_focus_rescue, use_question},
    widgets::{clock_face, opening_name},
};

#[derive(Properties, PartialEq)]
pub struct GameProps<P: Playable> {
    pub play: UseReducerHandle<Play<P>>,
}

#[function_component]
pub fn Heading<P: Playable>(GameProps { play }: &GameProps<P>) -> Html {
    let (words, rules) = (use_words(), play.game.record.start().rule_set());
    let clock = |side| {
        let face = play.game.clock.map(|clock| clock_face(&words, clock.left(side), play.running() == Some(side)));
        face.unwrap_or_default()
    };
    html! {
        <>
            <h1 class="unseen" tabindex="-1">{ if rules == RuleSet::Ringo { say!(words, "rules-name", rules = "ringo") } else { say!(words, "title-play") } }</h1>
            { player_bars_with(play, &words, &clock) }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct PanelProps<P: Playable> {
    pub play: UseReducerHandle<Play<P>>,
    pub screen: PlayScreenProps<P>,
}

#[function_component]
pub fn Panel<P: Playable>(PanelProps { play, screen }: &PanelProps<P>) -> Html {
    let (words, preferences) = (use_words(), use_preferences().current);
    let applies = |question| matches!(question, Question::NewGame | Question::Share) || play.game.is_under_way();
    let question = use_question(screen.is_sharing.then_some(Question::Share), applies);
    let part = PartProps { play: play.clone(), question };
    use_focus_rescue(play.game.id, "h1");
    let missing = use_state(|| matches!(screen.route, Route::Game(id) if id != play.game.id));
    let dismiss = use_callback(missing.setter(), |(), missing| missing.set(false));
    let on_input = use_callback(play.dispatcher(), |input: Input<P>, play| play.dispatch(input.into()));

    let (record, rules) = (&play.game.record, play.game.record.start().rule_set());
    let switches = preferences.hints.of(play.advised());
    use_engine(play, switches, &on_input);
    use_sounds(play, preferences.sound);
    let mut spoken = Spoken::of(play, switches);
    spoken.sentences.extend((play.copied_at == Some(play.events)).then(|| text!("game-copied")));
    html! {
        <>
            <StatusLine status={commentary::status(play, switches)} {spoken} on_retry={part.on(Input::RetryEngine)}>
                if !play.is_link() {
                    <button type="button" class="primary" onclick={part.on(Action::Rematch(preferences.game.start))}>
                        { if Siege::of(&play.game).is_some_and(|siege| siege.leg == Leg::First) { say!(words, "match-next") } else { say!(words, "rematch") } }
                    </button>
                }
            </StatusLine>
            { screen.coacher.as_ref().map_or_else(|| html! { <div class="coach" /> }, |coacher| coacher.emit(play.clone())) }
            { toolbar(&part, &words, switches.best, &on_input) }
            <div class="notes">
                { screen.children.clone() }
                { screen.extras.emit(play.clone()) }
                if *missing {
                    <Note urgent=true on_dismiss={dismiss}><p>{ say!(words, "game-missing") }</p></Note>
                }
                <Notes<P> play={play.clone()} question={part.question.clone()} />
            </div>
            <section class="record" aria-label={say!(words, "moves")}>
                <div class="record-buttons">
                    { end_buttons(&part, &words) }
                    <Stepper cursor={record.cursor()} moves={record.played()} on_step={on_input.reform(Input::Step)} />
                </div>
                <p class="opening">
                    if rules == RuleSet::Standard {
                        <span>{ P::on_squares(record).and_then(Opening::of).map(|opening| words.say(&opening_name(opening))) }</span>
                    } else {
                        <a href={Route::rules(rules).href()}>{ say!(words, "rules-name", rules = rules.to_string()) }</a>
                    }
                    <a href={Route::Analysis(play.source()).href()}>{ say!(words, "analyse") }</a>
                </p>
                <MoveList entries={move_list::entries(record)} current={record.shown_node()} on_visit={on_input.reform(Input::Visit)} />
            </section>
            { dialog(&part, &words, &screen.sharer) }
        </>
    }
}
