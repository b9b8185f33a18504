//! Icons, drawn as strokes on a grid of 24.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    First,
    Previous,
    Next,
    Last,
    New,
    Undo,
    Redo,
    Hint,
    Share,
    Resign,
    Draw,
    Settings,
    Games,
    Help,
    Close,
    Delete,
    Restart,
    Open,
}

impl Icon {
    pub fn draw(self) -> Html {
        let path = match self {
            Self::First => "M7 6v12M17 6l-6 6 6 6",
            Self::Previous => "M15 6l-6 6 6 6",
            Self::Next => "M9 6l6 6-6 6",
            Self::Last => "M17 6v12M7 6l6 6-6 6",
            Self::New => "M12 5v14M5 12h14",
            Self::Undo => "M8.5 5l-4 4 4 4M4.5 9H14a5 5 0 010 10H9",
            Self::Redo => "M15.5 5l4 4-4 4M19.5 9H10a5 5 0 000 10h5",
            Self::Hint => "M10 21h4M9.5 17.5v-2.7a6 6 0 115 0v2.7z",
            Self::Share => "M12 15V3.5M8 7l4-3.5L16 7M7.5 11H5v9h14v-9h-2.5",
            Self::Resign => "M6 21V4h12l-3 4.5 3 4.5H6",
            Self::Draw => "M6 9h12M6 15h12",
            Self::Settings => {
                "M4 7h9M18 7h2M4 17h2M11 17h9M13 7a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M6 17a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0"
            }
            Self::Games => "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
            Self::Help => "M3 12a9 9 0 1018 0 9 9 0 10-18 0M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.7v.1",
            Self::Restart => "M5 4.5v5h5M5.4 9.5A7.3 7.3 0 115 14",
            Self::Open => "M14 5h5v5M19 5l-8 8M10 6H5v13h13v-5",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Delete => "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
        };
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
    }
}
