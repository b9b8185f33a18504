//! The settings panel. Every change applies at once.

use reversi_board::{
    game::GameId,
    host::{Fields, Host},
    say, text,
    words::{LANGUAGES, Value, use_words},
};
use reversi_engine::Level;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    model::{
        preferences::{Audience, Choices, GameOptions, HintOptions},
        saved::State,
    },
    route::Route,
    session::{game_in_play, use_preferences, use_store},
    ui::{Dialog, segments, select, switch},
    widgets::GameForm,
};

#[derive(Properties, PartialEq)]
pub struct SettingsProps {
    pub on_close: Callback<()>,
    pub set_level: Callback<(GameId, Level)>,
}

/// The settings of the next game, with the level of the one that is being played.
#[hook]
fn use_game_form(set_level: &Callback<(GameId, Level)>) -> Html {
    let (store, preferences, redraw, route) = (use_store(), use_preferences(), use_force_update(), Route::current());
    let game = game_in_play(&store).and_then(|id| store.summary(id)).filter(|game| !game.state.is_over());
    let next = preferences.current.game;
    let level = game.as_ref().and_then(|game| game.players.level_of(!game.players.you()?)).unwrap_or(next.level);
    let (remember, set_level) = (preferences.setter(|all, game| all.game = game), set_level.clone());
    let on_change = move |chosen: GameOptions| {
        let is_new_level = chosen.level != level;
        match &game {
            Some(game) if is_new_level => set_level.emit((game.id, chosen.level)),
            // The main screen does this for the game that it shows.
            Some(game) if game.state == State::Unbegun && !route.is_play() => store.make_current(None),
            _ => {}
        }
        remember.emit(if is_new_level { chosen } else { GameOptions { level: next.level, ..chosen } });
        redraw.force_update();
    };
    html! { <GameForm options={GameOptions { level, ..next }} {on_change} /> }
}

#[function_component]
pub fn Settings(SettingsProps { on_close, set_level }: &SettingsProps) -> Html {
    let (words, preferences) = (use_words(), use_preferences());
    let (now, game_form) = (&preferences.current, use_game_form(set_level));
    let (host, store, usage) = (Host::get(), use_store(), use_state(|| None));
    let measured = usage.setter();
    use_effect_with((), |()| spawn_local(async move { measured.set(host.storage_use().await.ok()) }));
    let used = usage.iter().map(|usage| {
        text!("storage-used", size = usage.text("megabytes"), kept = u32::from(usage.field("isPersistent").is_truthy()))
    });
    let backup = store.last_backup().map_or(text!("backup-never"), |at| text!("backup-last", date = Value::Time(at)));
    let kept: Vec<_> = [backup].into_iter().chain(used).collect();

    let hint = |id, label, field: fn(&mut HintOptions) -> &mut Audience| {
        let audiences =
            Audience::ALL.iter().map(|&(_, choice)| say!(words, "audience-choice", choice = choice)).collect();
        let audience = *field(&mut now.hints.clone());
        let chosen = Audience::ALL.iter().position(|&(choice, _)| choice == audience).unwrap_or(0);
        select(
            id,
            label,
            audiences,
            chosen,
            preferences.setter(move |all, index: usize| *field(&mut all.hints) = Audience::ALL[index].0),
        )
    };
    let languages =
        [say!(words, "language-automatic")].into_iter().chain(LANGUAGES.iter().map(|&(_, name)| name.into())).collect();
    let language =
        LANGUAGES.iter().position(|(code, _)| Some(*code) == now.language.as_deref()).map_or(0, |index| index + 1);
    let set_language = preferences
        .setter(|all, index: usize| all.language = index.checked_sub(1).map(|index| LANGUAGES[index].0.into()));

    html! {
        <Dialog title={say!(words, "settings")} {on_close}>
            <h3>{ say!(words, "settings-game") }</h3>
            { game_form }
            <p class="aside">{ say!(words, "settings-game-explained") }</p>

            <h3>{ say!(words, "settings-hints") }</h3>
            { hint("legal", say!(words, "hints-legal"), |hints| &mut hints.legal) }
            { hint("flips", say!(words, "hints-flips"), |hints| &mut hints.flips) }
            { hint("best", say!(words, "hints-best"), |hints| &mut hints.best) }
            { hint("values", say!(words, "hints-values"), |hints| &mut hints.values) }
            <p class="aside">{ say!(words, "hints-values-explained") }</p>

            <h3>{ say!(words, "coach") }</h3>
            { switch(say!(words, "coach-setting"), now.coach, preferences.setter(|all, on| all.coach = on)) }
            { hint("stable", say!(words, "hints-stable"), |hints| &mut hints.stable) }
            { hint("danger", say!(words, "hints-danger"), |hints| &mut hints.danger) }
            { hint("reserve", say!(words, "hints-reserve"), |hints| &mut hints.reserve) }
            { hint("replies", say!(words, "hints-replies"), |hints| &mut hints.replies) }
            <p class="aside">{ say!(words, "hints-overlays-explained") }</p>

            <h3>{ say!(words, "settings-look") }</h3>
            { segments(
                say!(words, "theme"),
                now.theme,
                |choice| say!(words, "theme-choice", choice = choice),
                preferences.setter(|all, theme| all.theme = theme),
            ) }
            { segments(
                say!(words, "board-theme"),
                now.board,
                |choice| say!(words, "board-theme-choice", choice = choice),
                preferences.setter(|all, board| all.board = board),
            ) }
            { segments(
                say!(words, "disc-theme"),
                now.discs,
                |choice| say!(words, "disc-theme-choice", choice = choice),
                preferences.setter(|all, discs| all.discs = discs),
            ) }
            { segments(say!(words, "pace"), now.pace, |choice| say!(words, "pace-choice", choice = choice), preferences.setter(|all, pace| all.pace = pace)) }
            { switch(say!(words, "coordinates"), now.coordinates, preferences.setter(|all, on| all.coordinates = on)) }
            { switch(say!(words, "sound"), now.sound, preferences.setter(|all, on| all.sound = on)) }
            { select("language", say!(words, "language"), languages, language, set_language) }

            <h3>{ say!(words, "settings-storage") }</h3>
            <p>
                { words.say_all(&kept) }{ " " }
                <a href={Route::Backup.href()} onclick={on_close.reform(drop)}>{ say!(words, "backup-save") }</a>
            </p>

            <h3>{ say!(words, "friends") }</h3>
            <p><a href={Route::Online.href()} onclick={on_close.reform(drop)}>{ say!(words, "online-settings") }</a></p>
        </Dialog>
    }
}
