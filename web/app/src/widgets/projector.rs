//! The board alone, as large as the screen, to be stepped through by keys or a clicker and drawn on by hand.

use gloo::utils::document;
use reversi_board::{
    board::{Board, Scene},
    icon::Icon,
    say,
    words::use_words,
};
use web_sys::Element;
use yew::prelude::*;

use crate::{
    platform::browser,
    route::Route,
    ui::{recall, use_place},
};

/// Strokes are kept in thousandths of the board.
const SIZE: f64 = 1000.0;

#[derive(Clone, PartialEq)]
pub struct Slide {
    pub scene: Scene,
    pub caption: String,
}

#[derive(Properties, PartialEq)]
pub struct ProjectorProps {
    /// There is at least one.
    pub slides: Vec<Slide>,
    pub first: usize,
    /// Where closing it leads.
    pub back: Route,
}

#[derive(Clone, Default, PartialEq)]
struct Showing {
    index: usize,
    last: usize,
    /// Whether the slide has come by one step forward.
    has_advanced: bool,
    /// As an SVG path.
    ink: String,
}

enum Action {
    Step(isize),
    /// The pen comes down, or moves on.
    Ink(bool, [i32; 2]),
    Wipe,
}

impl Reducible for Showing {
    type Action = Action;

    fn reduce(self: std::rc::Rc<Self>, action: Action) -> std::rc::Rc<Self> {
        let mut showing = std::rc::Rc::unwrap_or_clone(self);
        match action {
            Action::Step(by) => {
                let index = showing.index.saturating_add_signed(by).min(showing.last);
                if index != showing.index {
                    showing = Self { index, has_advanced: by == 1, ink: String::new(), ..showing };
                }
            }
            Action::Ink(true, [x, y]) => showing.ink += &format!("M{x} {y}h0"),
            Action::Ink(false, [x, y]) if !showing.ink.is_empty() => showing.ink += &format!("L{x} {y}"),
            Action::Ink(..) => {}
            Action::Wipe => showing.ink.clear(),
        }
        showing.into()
    }
}

fn point(event: &PointerEvent) -> [i32; 2] {
    let area = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    let share = |place: i32, from: f64| (SIZE * (f64::from(place) - from) / area.width()) as i32;
    [share(event.client_x(), area.left()), share(event.client_y(), area.top())]
}

fn toggle_full_screen() {
    match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => document().document_element().and_then(|page| page.request_fullscreen().ok()).unwrap_or_default(),
    }
}

#[function_component]
pub fn Projector(ProjectorProps { slides, first, back }: &ProjectorProps) -> Html {
    let (words, last) = (use_words(), slides.len().saturating_sub(1));
    let showing =
        use_reducer_eq(|| Showing { index: recall().unwrap_or(*first).min(last), last, ..Showing::default() });
    use_place(&showing.index);
    let send = use_callback(showing.dispatcher(), |action, showing| showing.dispatch(action));
    let (on_key, way_out) = (send.clone(), back.clone());
    browser::use_window_event("keydown", move |event| {
        let (is_on_control, event) =
            (browser::is_in(event, "button, a"), wasm_bindgen::JsCast::unchecked_ref::<KeyboardEvent>(event));
        on_key.emit(match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowRight" | "ArrowDown" | "PageDown" => Action::Step(1),
            " " | "Enter" if !is_on_control => Action::Step(1),
            "ArrowLeft" | "ArrowUp" | "PageUp" => Action::Step(-1),
            "Home" => Action::Step(isize::MIN),
            "End" => Action::Step(isize::MAX),
            "Backspace" | "Delete" => Action::Wipe,
            "Escape" => return way_out.replace(),
            _ => return,
        });
    });
    use_effect_with((), |()| || document().fullscreen_element().into_iter().for_each(|_| document().exit_fullscreen()));

    let Some(Slide { mut scene, caption }) = slides.get(showing.index).cloned() else { return Html::default() };
    scene.last.iter_mut().for_each(|last| last.animate = showing.has_advanced);
    let pen = send.clone();
    let onpointermove = move |event: PointerEvent| {
        if event.buttons() == 1 {
            pen.emit(Action::Ink(false, point(&event)));
        }
    };
    let tool = |icon: Icon, label: AttrValue, onclick: Callback<MouseEvent>, repeats: bool| {
        html! { <button type="button" aria-label={label.clone()} title={label} data-repeats={repeats.then_some("")} {onclick}>{ icon.draw() }</button> }
    };
    let leave = back.clone();
    html! {
        <main class="projector">
            <h1 class="unseen" tabindex="-1">{ say!(words, "projector") }</h1>
            <div class="slide">
                <Board {scene} coordinates=true on_choose={Callback::noop()} />
                <svg class="ink" viewBox={format!("0 0 {SIZE} {SIZE}")} aria-hidden="true" onpointerdown={send.reform(|event| Action::Ink(true, point(&event)))} {onpointermove}>
                    <path d={showing.ink.clone()} /><path d={showing.ink.clone()} />
                </svg>
            </div>
            <p role="status">{ caption }</p>
            <div class="buttons">
                { tool(Icon::PREVIOUS, say!(words, "back"), send.reform(|_| Action::Step(-1)), true) }
                { tool(Icon::NEXT, say!(words, "forward"), send.reform(|_| Action::Step(1)), true) }
                { tool(Icon::DELETE, say!(words, "projector-wipe"), send.reform(|_| Action::Wipe), false) }
                if document().fullscreen_enabled() {
                    { tool(Icon::ENLARGE, say!(words, "projector-full"), (|_| toggle_full_screen()).into(), false) }
                }
                { tool(Icon::CLOSE, say!(words, "close"), (move |_| leave.replace()).into(), false) }
            </div>
        </main>
    }
}
