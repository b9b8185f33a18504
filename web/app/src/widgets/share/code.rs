//! The texts that put a game on another site.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use reversi_engine::internal::notation::Document;

use crate::model::preferences::{Choices, choices};

choices! {
    Form { Iframe = "iframe", Script = "script", Picture = "picture" }
    Mode { View = "view", Play = "play", Computer = "computer", Puzzle = "puzzle" }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Embedding {
    pub form: Form,
    pub mode: Mode,
    pub hints: bool,
    pub move_list: bool,
}

pub struct Content<'a> {
    /// All of it goes.
    pub document: &'a Document,
    pub caption: &'a str,
    pub solution: &'a str,
}

pub fn link(site: &str, fragment: &str) -> String {
    format!("{site}#{fragment}")
}

/// Whether an address leads nowhere on any other device.
pub fn is_local(site: &str) -> bool {
    let host = site.split('/').nth(2).unwrap_or_default();
    let name = host.split(':').next().unwrap_or_default();
    host.starts_with("[::1]")
        || name.rsplit('.').next() == Some("localhost")
        || name.starts_with("127.")
        || name == "0.0.0.0"
}

pub fn data_url(svg: &str) -> String {
    const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'%').add(b'<').add(b'>');
    format!("data:image/svg+xml,{}", utf8_percent_encode(svg, UNSAFE))
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}

impl Embedding {
    /// Whether it shows names, variations and notes. A picture has them behind its link.
    pub fn has_extras(self) -> bool {
        self.form == Form::Picture || self.mode == Mode::View
    }

    pub fn is_puzzle(self) -> bool {
        self.form != Form::Picture && self.mode == Mode::Puzzle
    }

    /// The element's attributes, as a fragment.
    pub fn fragment(self, &Content { document, caption, solution }: &Content) -> String {
        let mut document = document.clone();
        document.record.deal(0);
        let mut fragment = document.link().unwrap_or_default();
        if self.mode != Mode::View {
            fragment += &format!("&mode={}", self.mode.word());
        }
        if self.mode == Mode::Puzzle {
            fragment += &format!("&solution={solution}");
        }
        if !caption.is_empty() {
            fragment.extend(["&caption="].into_iter().chain(form_urlencoded::byte_serialize(caption.as_bytes())));
        }
        fragment + if self.hints { "&hints" } else { "" } + if self.move_list { "&move-list" } else { "" }
    }

    pub fn iframe(self, site: &str, fragment: &str, title: &str) -> String {
        let ([site, fragment, title], (width, height)) =
            ([site, fragment, title].map(escaped), if self.move_list { (680, 420) } else { (400, 540) });
        format!(
            r#"<iframe src="{site}embed.html#{fragment}" title="{title}" width="{width}" height="{height}" style="max-width:100%;border:0" loading="lazy"></iframe>"#
        )
    }

    /// `title` is what stands for the board where it cannot be seen.
    pub fn code(self, site: &str, content: &Content, [svg, title]: [&str; 2]) -> String {
        let link = escaped(&link(site, &content.document.link().unwrap_or_default()));
        let fragment = self.fragment(content);
        let iframe = self.iframe(site, &fragment, title);
        let (site, title) = (escaped(site), escaped(title));
        match self.form {
            Form::Iframe => iframe,
            Form::Script => {
                let attribute = |(name, value): (Cow<str>, Cow<str>)| match &*value {
                    "" if name != "moves" => format!(" {name}"),
                    value => format!(r#" {name}="{}""#, escaped(value)),
                };
                let attributes: String = form_urlencoded::parse(fragment.as_bytes()).map(attribute).collect();
                format!(
                    "<script type=\"module\" src=\"{site}embed.js\"></script>\n<reversi-board{attributes}><a href=\"{link}\">{title}</a></reversi-board>"
                )
            }
            Form::Picture => {
                format!(r#"<a href="{link}"><img src="{}" alt="{title}" width="360" height="360"></a>"#, data_url(svg))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_this_device_is_local() {
        for site in ["http://localhost:8080/", "http://127.0.0.1/x/", "http://[::1]:80/", "https://app.localhost/"] {
            assert!(super::is_local(site), "{site}");
        }
        for site in ["https://example.org/localhost/", "https://localhost.example.org/"] {
            assert!(!super::is_local(site), "{site}");
        }
    }
}
