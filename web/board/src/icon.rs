//! Icons, drawn as strokes on a grid of 24.

use yew::{AttrValue, Callback, Html};

use crate::markup::{Markup, tag};

/// Constants and not an enum, so that a build has only the paths that it draws.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const FIRST: Self = Self("M7 6v12M17 6l-6 6 6 6");
    pub const PREVIOUS: Self = Self("M15 6l-6 6 6 6");
    pub const NEXT: Self = Self("M9 6l6 6-6 6");
    pub const LAST: Self = Self("M17 6v12M7 6l6 6-6 6");
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    pub const UNDO: Self = Self("M8.5 5l-4 4 4 4M4.5 9H14a5 5 0 010 10H9");
    pub const REDO: Self = Self("M15.5 5l4 4-4 4M19.5 9H10a5 5 0 000 10h5");
    pub const HINT: Self = Self("M10 21h4M9.5 17.5v-2.7a6 6 0 115 0v2.7z");
    pub const SHARE: Self = Self("M12 15V3.5M8 7l4-3.5L16 7M7.5 11H5v9h14v-9h-2.5");
    pub const RESIGN: Self = Self("M6 21V4h12l-3 4.5 3 4.5H6");
    pub const DRAW: Self = Self("M6 9h12M6 15h12");
    pub const SETTINGS: Self = Self(
        "M4 7h9M18 7h2M4 17h2M11 17h9M13 7a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M6 17a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
    );
    pub const GAMES: Self = Self("M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1");
    pub const HELP: Self =
        Self("M3 12a9 9 0 1018 0 9 9 0 10-18 0M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.7v.1");
    pub const RESTART: Self = Self("M5 4.5v5h5M5.4 9.5A7.3 7.3 0 115 14");
    pub const OPEN: Self = Self("M14 5h5v5M19 5l-8 8M10 6H5v13h13v-5");
    pub const ANALYSE: Self = Self("M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.2 15.2L20.5 20.5");
    pub const REVIEW: Self = Self("M4 4v16h16M7.5 14l3.5-5 3.5 4L19.5 6");
    pub const IMPORT: Self = Self("M12 4v11M8 11.5l4 3.5 4-3.5M5 15v5h14v-5");
    pub const LEARN: Self = Self("M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.5 8 2.5 11 0V12M21.5 9.5V15");
    pub const ROTATE: Self = Self("M19 4.5v5h-5M18.6 9.5A7.3 7.3 0 1019 14");
    pub const MIRROR: Self = Self("M12 3v18M8.5 7l-5 10h5zM15.5 7l5 10h-5z");
    pub const EDIT: Self = Self("M4 20l1-4.5L16 4.5l3.5 3.5-11 11zM13.5 7l3.5 3.5");
    pub const PROMOTE: Self = Self("M12 20V5M6 11l6-6 6 6");
    pub const DONE: Self = Self("M5 12.5l4.5 4.5L19 7.5");
    pub const PUZZLE: Self = Self("M3 12a9 9 0 1018 0 9 9 0 10-18 0M7.5 12a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M12 12v.1");
    pub const DAY: Self = Self("M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M12 15.2v.1");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const DELETE: Self = Self("M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13");
    pub const FRIENDS: Self = Self(
        "M5.5 8.5a3.2 3.2 0 106.4 0 3.2 3.2 0 10-6.4 0M2.5 19.5c.8-6.2 11.6-6.2 12.4 0M15.3 5.5a3.2 3.2 0 010 6.1M17.5 15c2.3.6 3.7 2.2 4 4.5",
    );
    pub const STAR: Self = Self("M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6-5.4-3-5.4 3 1.2-6L3.4 9.8l6-.7z");
    pub const CHAT: Self = Self("M4 5h16v11H10.5L6.5 20v-4H4z");
    pub const SEND: Self = Self("M4 4.5l16.5 7.5L4 19.5 6.5 12zM6.5 12H13");
    pub const TAG: Self = Self("M4 4h7.5l8.5 8.5-7.5 7.5L4 11.5zM8.3 8.3h.1");
    pub const SPEAK: Self = Self("M4 9.5v5h3.5l5 4v-13l-5 4zM16 9a4.2 4.2 0 010 6M18.5 6.3a8 8 0 010 11.4");
    pub const TREE: Self = Self("M12 20v-7M12 13L6 8V4M12 13l6-5V4");
    pub const SCREEN: Self = Self("M3 5h18v11H3zM12 16v4M8 20h8");
    pub const ENLARGE: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub const LEAVE: Self = Self("M10 4H5v16h5M10 12h10.5M16.5 8l4 4-4 4");

    pub fn markup(self) -> Markup {
        let path = tag("path", "").set("d", self.0);
        tag("svg", "icon").set("viewBox", "0 0 24 24").set("aria-hidden", "true").child(path)
    }

    /// A button with nothing else on it. One that cannot be used is not `disabled`, which would drop the focus.
    pub fn button(self, label: AttrValue, on_click: Option<Callback<()>>) -> Markup {
        let button = tag("button", "").set("type", "button").set("aria-label", label.clone()).set("title", label);
        button.maybe("aria-disabled", on_click.is_none().then_some("true")).on_click(on_click).child(self.markup())
    }

    pub fn draw(self) -> Html {
        self.markup().into()
    }
}
