//! Word of live games on the screens of other things.

use reversi_board::{game::GameId, say, words::use_words};
use reversi_engine::Color;
use yew::prelude::*;

use super::TimeLeft;
use crate::{
    model::meeting::Reply,
    route::Route,
    session::{Headline, use_session},
    ui::Note,
};

#[derive(Properties, PartialEq)]
pub struct ElsewhereProps {
    pub route: Route,
}

/// Each of the player's clocks that is running out of sight, or else on the main screen, what awaits them.
#[function_component]
pub fn Elsewhere(ElsewhereProps { route }: &ElsewhereProps) -> Html {
    let (words, session, news) = (use_words(), use_session(), use_context::<Headline>().unwrap_or_default());
    let shown = match route {
        &Route::Duel(id) => Some(id),
        Route::Reply(link) => Reply::read(link).ok().map(|reply| reply.0.id),
        _ => None,
    };
    let clock = |(&id, &(side, ends)): (&GameId, &(Color, u64))| {
        let meeting =
            session.store.summary(id)?.facts.meeting.filter(|meeting| meeting.seat(side) == session.player())?;
        let name = session.name_of(meeting.seat(!side)?).filter(|_| shown != Some(id))?;
        Some(html! {
            <Note>
                <p class="offer"><a href={Route::Duel(id).href()}>{ say!(words, "clock-elsewhere", name = name) }</a><TimeLeft {ends} /></p>
            </Note>
        })
    };
    let clocks: Vec<_> = session.outlook.clocks.iter().filter_map(clock).collect();
    html! {
        if !clocks.is_empty() {
            { for clocks }
        } else if news.count > 0 && route.is_play() {
            <Note><p><a href={Route::Friends(None).href()}>{ say!(words, "news-elsewhere", news = news.text.as_str()) }</a></p></Note>
        }
    }
}
