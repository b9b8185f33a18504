//! What the element draws.

use gloo::timers::callback::Timeout;
use reversi_board::{
    icon::Icon,
    move_list::{self, MoveList},
    playable::Playable,
    player_bar::player_bars,
    say,
    status::StatusLine,
    stepper::{Stepper, take_key},
    table::{
        Input,
        effects::{use_engine, use_sounds},
    },
    words::{Words, use_words},
};
use web_sys::{FocusOptions, HtmlElement};
use yew::prelude::*;

use crate::{
    attributes::{BadAttribute, Mode},
    extras,
    state::{Action, Widget},
};

#[derive(Clone, Properties, PartialEq)]
pub struct RootProps<P: Playable> {
    pub words: Words,
    pub widget: Result<Widget<P>, BadAttribute>,
    /// The address of the full app, or nothing.
    pub site: String,
    pub on_action: Callback<Action<P>>,
}

#[function_component]
pub fn Root<P: Playable>(RootProps { words, widget, site, on_action }: &RootProps<P>) -> Html {
    html! {
        <ContextProvider<Words> context={words.clone()}>
            { match widget {
                Ok(widget) => html! { <Frame<P> widget={widget.clone()} site={site.clone()} {on_action} /> },
                Err(BadAttribute { name, reason }) => html! {
                    <p class="embedded fault" part="error" role="alert" lang={words.language}>
                        { say!(words, "bad-attribute", name = *name, reason = reason.as_str()) }
                    </p>
                },
            } }
        </ContextProvider<Words>>
    }
}

#[derive(Properties, PartialEq)]
struct FrameProps<P: Playable> {
    widget: Widget<P>,
    site: String,
    on_action: Callback<Action<P>>,
}

#[function_component]
fn Frame<P: Playable>(props: &FrameProps<P>) -> Html {
    let FrameProps { widget, on_action, .. } = props;
    let (words, frame) = (use_words(), use_node_ref());
    let on_input = use_callback(on_action.clone(), |input, on_action| on_action.emit(Action::Table(input)));
    let on_choose = use_callback(on_input.clone(), |square, on_input| on_input.emit(Input::Choose(square)));
    let on_step = use_callback(on_input.clone(), |moves, on_input| on_input.emit(Input::Step(moves)));
    let on_visit = use_callback(on_input.clone(), |node, on_input| on_input.emit(Input::Visit(node)));
    let (look, record) = (&widget.look, widget.record());
    let on_retry = use_callback(on_input.clone(), |(), on_input| on_input.emit(Input::RetryEngine));
    let study = extras::installed().zip(P::on_squares(record)).filter(|_| widget.is_study());
    let entries =
        || study.map_or_else(|| move_list::entries(record), |(extras, record)| (extras.study_entries)(record));
    use_engine(&widget.table, widget.switches(), &on_input);
    use_sounds(&widget.table, look.sound);
    let (reply, delay) = (on_action.clone(), widget.table.reply_delay());
    use_effect_with(widget.awaits_reply().then_some(*record.latest()), move |awaited| {
        let timer = awaited.map(|_| Timeout::new(delay, move || reply.emit(Action::Reply)));
        move || drop(timer)
    });

    // Only keys pressed inside the element get here. A click on the board brings the focus inside.
    let (step, steps) = (on_input.clone(), widget.mode() != Mode::Puzzle);
    let onkeydown = move |event| {
        if steps && let Some(input) = take_key(&event) {
            step.emit(input);
        }
    };
    let focused = frame.clone();
    let take_focus = move |_| {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        focused.cast::<HtmlElement>().and_then(|frame| frame.focus_with_options(&options).ok());
    };
    let [theme, board, discs] = look.theme;

    html! {
        <div
            class={classes!("embedded", "frame", (look.controls || look.move_list).then_some("with-panel"))}
            part="frame"
            ref={frame}
            tabindex="-1"
            lang={words.language}
            data-theme={theme}
            data-board={board}
            data-discs={discs}
            {onkeydown}
        >
            <div class="stage" onmousedown={take_focus}>{ widget.table.board(widget.hints(), look.coordinates, &|scene| widget.decorate(scene), on_choose) }</div>
            <div class={classes!("panel", (!look.controls && widget.mode() == Mode::View).then_some("bare"))}>
                if let Some(caption) = &look.caption {
                    <p class="caption" part="caption">{ caption }</p>
                }
                if widget.is_study() {
                    <p class="caption comment" part="comment" tabindex="0" aria-live="polite">{ record.note().comment() }</p>
                }
                if look.controls {
                    { player_bars(&widget.table, &words) }
                }
                <StatusLine status={widget.status()} spoken={widget.spoken()} {on_retry} />
                if look.move_list {
                    <MoveList entries={entries()} current={record.shown_node()} {on_visit} />
                }
                if look.controls {
                    { controls(props, &words, on_step) }
                }
            </div>
        </div>
    }
}

fn controls<P: Playable>(
    FrameProps { widget, site, on_action }: &FrameProps<P>,
    words: &Words,
    on_step: Callback<isize>,
) -> Html {
    let button = |icon: Icon, label: AttrValue, action: Action<P>, usable: bool| {
        let onclick = usable.then(|| on_action.reform(move |_| action.clone()));
        html! {
            <button type="button" aria-label={label.clone()} title={label} aria-disabled={(!usable).then_some("true")} {onclick}>
                { icon.draw() }
            </button>
        }
    };
    let (mode, game, record) = (widget.mode(), &widget.table.game, widget.record());
    let reset = if mode == Mode::View { say!(words, "back-to-game") } else { say!(words, "restart") };
    let open = say!(words, "open-in-app");
    html! {
        <div class="controls" part="controls">
            if mode == Mode::View {
                <Stepper cursor={record.cursor()} moves={record.played()} {on_step} />
            } else if mode != Mode::Puzzle {
                { button(Icon::UNDO, say!(words, "undo"), Action::Table(Input::Undo), game.undo_target().is_some()) }
                { button(Icon::REDO, say!(words, "redo"), Action::Table(Input::Redo), game.redo_target().is_some()) }
            }
            if mode == Mode::Puzzle || widget.look.hints.best {
                { button(Icon::HINT, say!(words, "hint"), Action::Table(Input::AskBest), widget.may_ask_best()) }
            }
            { button(Icon::RESTART, reset, Action::Reset, widget.has_strayed()) }
            if !site.is_empty() {
                <a class="button" href={format!("{site}#{}", widget.link())} target="_blank" rel="noopener" aria-label={open.clone()} title={open}>
                    { Icon::OPEN.draw() }
                </a>
            }
        </div>
    }
}
