//! The analysis board: live values, variations and notes, and the review of a game.

mod effects;
mod engine_panel;
mod explorer;
mod game;
mod graph;
mod kind;
mod panels;
mod passes;
mod remarks;
mod retry;
mod retry_view;
mod review_panel;
mod rings;
mod squares;
pub mod state;
#[cfg(test)]
pub mod tests;
mod workers;

use engine_panel::EnginePanel;
use graph::Graph;
use kind::Studied;
use panels::{BoardPanel, MovesPanel, NotesPanel};
use retry_view::RetryProps;
use reversi_board::{
    by_rules,
    game::Origin,
    icon::Icon,
    playable::Playable,
    player_bar::player_bars,
    say,
    status::{Spoken, StatusLine},
    table::{Input, effects::use_sounds},
    words::use_words,
};
use reversi_engine::{
    RuleSet,
    internal::{record::Tag, review::Review},
};
use review_panel::ReviewPanel;
use state::{Action, Study, Tab};
use yew::prelude::*;

use crate::{
    model::faults,
    platform::browser,
    route::{Route, Source},
    session::{use_preferences, use_store},
    ui::{
        Dialog, Note, some_segments, stepping_tool, tool, tool_link, use_arrow_keys, use_focus_rescue, use_undo_keys,
    },
    widgets::{Share, named},
};

#[derive(Clone, Properties, PartialEq)]
pub struct AnalysisScreenProps {
    pub route: Route,
    /// Messages from the rest of the app.
    pub children: Html,
}

/// What every part of the screen gets.
#[derive(Clone, Properties, PartialEq)]
pub struct PartProps<P: Playable> {
    analysis: UseReducerHandle<Study<P>>,
}

impl<P: Playable> PartProps<P> {
    fn with<T, A: Into<Action<P>>>(&self, action: impl Fn(T) -> A + 'static) -> Callback<T> {
        let analysis = self.analysis.dispatcher();
        Callback::from(move |value| analysis.dispatch(action(value).into()))
    }

    fn on(&self, action: impl Into<Action<P>>) -> Callback<MouseEvent> {
        self.send(action.into())
    }

    /// Not generic over the action, so that the page's code has one copy of it.
    fn send(&self, action: Action<P>) -> Callback<MouseEvent> {
        self.with(move |_| action.clone())
    }
}

#[function_component]
pub fn AnalysisScreen(props: &AnalysisScreenProps) -> Html {
    let store = use_store();
    let rules = use_memo((), |()| match props.route.source() {
        Some(Source::Link(link)) => faults::rules_of(&link),
        Some(Source::Saved(id)) => store.rules(id).unwrap_or_default(),
        None => RuleSet::Standard,
    });
    by_rules!(*rules, P => html! { <Screen<P> ..props.clone() /> })
}

#[function_component]
fn Screen<P: Studied>(props: &AnalysisScreenProps) -> Html {
    let (words, store, preferences) = (use_words(), use_store(), use_preferences().current);
    let analysis = use_reducer_eq(|| effects::open::<P>(&props.route, &store));
    let on_input = use_callback(analysis.dispatcher(), |input: Input<P>, analysis| analysis.dispatch(input.into()));
    let is_sharing = use_state(|| false);
    let share = use_callback(is_sharing.setter(), |open, is_sharing| is_sharing.set(open));
    let is_printing = use_state(|| false);
    let (begin, end) = (is_printing.setter(), is_printing.setter());
    browser::use_window_event("beforeprint", move |_| begin.set(true));
    browser::use_window_event("afterprint", move |_| end.set(false));
    let table = &analysis.table;
    use_sounds(table, preferences.sound);
    use_arrow_keys(&on_input);
    use_undo_keys(&on_input);
    use_focus_rescue((analysis.retry.is_some(), analysis.run.is_some()), ".tab button, h1");
    use_effect_with(analysis.retry.is_some(), |&is_retrying| {
        if is_retrying {
            browser::reveal(".players");
        }
    });
    use_effect_with(analysis.run.is_some(), |&is_reviewing| {
        if is_reviewing {
            browser::reveal(".verdict");
        }
    });
    workers::use_review(&analysis);
    workers::use_values(&analysis);
    effects::use_keeping(&analysis);
    let reason = remarks::use_reason(&analysis);

    let (part, record) = (PartProps { analysis: analysis.clone() }, analysis.record());
    if let Some(retry) = analysis.retry.clone() {
        return P::retry_view(RetryProps { part, retry, notes: props.children.clone() });
    }
    let (switches, status) =
        (analysis.switches(preferences.hints.of(record.shown().turn())), remarks::status(&analysis));
    let board = P::board(&part, switches, preferences.coordinates, reason.as_ref().and_then(|(why, _)| why.as_ref()));
    let sheet = is_printing.then(|| P::sheet(&part));
    let has_tab = |tab| tab != Tab::Explorer || P::on_squares(record).is_some();
    let occasion: Vec<_> = analysis
        .game
        .header
        .iter()
        .filter(|(tag, _)| matches!(tag, Tag::Event | Tag::Date))
        .map(|(_, text)| text)
        .collect();
    let (main, dispatcher) = (record.main(), analysis.dispatcher());
    let look_on_main = Callback::from({
        let main = main.clone();
        move |moves| dispatcher.dispatch(Input::Visit(main.node(moves)).into())
    });
    let is_stale = analysis.review().is_none_or(|review| review.engine != Review::ENGINE);
    let review = match analysis.next_effort().filter(|_| is_stale) {
        Some(_) => part.on(Action::Review),
        None => part.on(Action::Tab(Tab::Review)).reform(|event| {
            browser::reveal(".record");
            event
        }),
    };

    html! {
        <main class="play analysis">
            <h1 class="unseen" tabindex="-1">{ say!(words, "analysis") }</h1>
            { player_bars(table, &words) }
            { board }
            <StatusLine {status} spoken={Spoken::of(table, Default::default())} on_retry={on_input.reform(|()| Input::RetryEngine)} />
            <div class="toolbar">
                { stepping_tool(Icon::PREVIOUS, say!(words, "back"), (record.cursor() > 0).then(|| part.on(Input::Step(-1)))) }
                { stepping_tool(Icon::NEXT, say!(words, "forward"), (!analysis.is_at_latest()).then(|| part.on(Input::Step(1)))) }
                if let Some(record) = P::on_squares(record).filter(|_| main.played() == 0) {
                    { tool_link(Icon::EDIT, say!(words, "edit"), &panels::editor(record)) }
                } else {
                    { tool(Icon::REVIEW, say!(words, "review"), (main.played() > 0).then_some(review)) }
                }
                { tool_link(Icon::IMPORT, say!(words, "import"), &Route::Import) }
                { tool(Icon::SHARE, say!(words, "share"), Some(share.reform(|_| true))) }
            </div>
            <div class="notes">
                { props.children.clone() }
                if let Some(fault) = &analysis.fault {
                    <Note urgent=true><p>{ words.say(fault) }</p></Note>
                }
                if let Origin::CopyOf(original) = analysis.game.origin {
                    <Note><p role="status">
                        { say!(words, "analysis-copied") }{ " " }
                        <a href={Route::Analysis(Source::Saved(original)).href()}>{ say!(words, "game-original") }</a>
                    </p></Note>
                }
                { remarks::verdict(&part, reason.as_ref(), &words) }
                if let Some(review) = analysis.review() {
                    <Graph<P> record={main} review={review.clone()} on_look={look_on_main} />
                }
            </div>
            <section class="record" aria-label={say!(words, "analysis")}>
                if !occasion.is_empty() {
                    <p class="occasion">{ occasion.join(" · ") }</p>
                }
                { some_segments(say!(words, "analysis-tab"), analysis.tab, has_tab, |choice| say!(words, "analysis-tab-choice", choice = choice), part.with(Action::Tab)) }
                { match analysis.tab {
                    Tab::Moves => html! { <MovesPanel<P> ..part /> },
                    Tab::Review => html! { <ReviewPanel<P> ..part /> },
                    Tab::Engine => html! { <EnginePanel<P> ..part /> },
                    Tab::Explorer => P::explorer(part),
                    Tab::Notes => html! { <NotesPanel<P> ..part /> },
                    Tab::Board => html! { <BoardPanel<P> ..part /> },
                } }
            </section>
            { sheet }
            if *is_sharing {
                <Dialog title={say!(words, "share-title")} on_close={share.reform(|()| false)}>
                    <Share<P> document={named(&analysis.game, record.clone(), &words)} saved={analysis.is_saved.then_some(analysis.game.id)} />
                </Dialog>
            }
        </main>
    }
}
