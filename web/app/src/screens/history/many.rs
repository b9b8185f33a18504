//! Doing something to several games at once.

use std::{collections::BTreeSet, rc::Rc};

use reversi_board::{
    by_rules,
    game::{GameId, Players},
    host::Host,
    icon::Icon,
    playable::Playable,
    say,
    words::{Words, use_words},
};
use reversi_engine::internal::{notation::Format, record::Tag, rules::SIDES};
use reversi_words::names::identity;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    model::{
        details::{self, Details, clean_tags, joined_tags, without_tags},
        saved::{Saved, Summary},
        viewer::Viewer,
    },
    platform::browser,
    route::Route,
    session::{use_games, use_session},
    storage::Store,
    ui::{Dialog, Note, Task, button, tool, typed, use_question, use_task},
    widgets::{Described, DetailsDialog, named},
};

/// So many names are offered as the player's.
const MOST_NAMES: usize = 6;

type Selected = Option<Rc<BTreeSet<GameId>>>;

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Details,
    Delete,
}

async fn each(store: &Store, task: &Task, games: &[Rc<Summary>], job: impl FnMut(GameId)) -> bool {
    let (ids, run) = (games.iter().map(|game| game.id).collect::<Vec<_>>(), task.begin());
    store.for_each_game(&ids, browser::now(), |done| run.goes_on(done), job).await
}

fn as_pgn<P: Playable>(Saved { game, started, .. }: Saved<P>, words: &Words) -> String {
    let mut document = named(&game, game.record.main(), words);
    if game.players != Players::Study {
        document.header.set(Tag::Date, &browser::date(started).replace('-', "."));
    }
    Format::Pgn.write(&document)
}

/// As PGN, the earliest first, each with its date.
pub async fn export(store: &Store, words: &Words, task: &Task, games: &[Rc<Summary>]) {
    let pgn = |id| by_rules!(store.rules(id)?, P => store.saved::<P>(id).map(|saved| as_pgn(saved, words)));
    let (games, mut texts) = (games.iter().rev().cloned().collect::<Vec<_>>(), Vec::new());
    if each(store, task, &games, |id| texts.extend(pgn(id))).await {
        Host::get().save_file(&texts.join("\n"), "reversi-games.pgn");
    }
}

/// The names in imported and entered games, the commonest first.
fn names_in(games: &[Rc<Summary>]) -> Vec<String> {
    let mut names = indexmap::IndexMap::<_, (&String, usize)>::new();
    let studies = games.iter().filter(|game| game.players == Players::Study);
    studies
        .flat_map(|game| &game.names)
        .filter(|name| !name.is_empty())
        .for_each(|name| names.entry(identity(name)).or_insert((name, 0)).1 += 1);
    names.sort_by_cached_key(|_, &(_, count)| std::cmp::Reverse(count));
    names.into_values().take(MOST_NAMES).map(|(name, _)| name.clone()).collect()
}

/// Makes the side that has a name the player's.
fn claim(store: &Store, id: GameId, name: &str) -> Option<()> {
    let details = store.details(id)?;
    let side = SIDES.into_iter().find(|&side| identity(&details.facts[side as usize]) == identity(name))?;
    store.describe(id, &Details { mine: Some(side), ..details }, browser::now());
    Some(())
}

#[derive(Properties, PartialEq)]
pub struct SelectionProps {
    /// All that pass the filter. Others are left alone, even if they have been selected.
    pub games: Vec<Rc<Summary>>,
    pub ids: Rc<BTreeSet<GameId>>,
    pub viewer: Viewer,
    pub on_change: Callback<Selected>,
}

type Job = Box<dyn Fn(&Store, GameId)>;

#[function_component]
pub fn Selection(SelectionProps { games, ids, viewer, on_change }: &SelectionProps) -> Html {
    let (words, session, task, tags) = (use_words(), use_session(), use_task(), use_state(String::new));
    let chosen: Rc<[_]> = games.iter().filter(|game| ids.contains(&game.id)).cloned().collect();
    let (store, question) = (session.store.clone(), use_question(None, |_| !chosen.is_empty()));
    let ask = use_callback(question.setter(), |asked, question| question.set(asked));
    let set_tags = use_callback(tags.setter(), |text, tags| tags.set(text));
    let only = Some(&*chosen).filter(|chosen| chosen.len() == 1).map(|chosen| chosen[0].clone());
    use_games(only.iter().map(|game| game.id).collect());

    let those = |is_such: &dyn Fn(&Summary) -> bool| -> Rc<[_]> {
        chosen.iter().filter(|game| is_such(game)).cloned().collect()
    };
    let to_each = |games: &Rc<[Rc<Summary>]>, job: Job| {
        let with = Rc::new((store.clone(), task.clone(), games.clone(), job));
        Callback::from(move |_: MouseEvent| {
            let with = with.clone();
            spawn_local(async move {
                let (store, task, games, job) = &*with;
                each(store, task, games, |id| job(store, id)).await;
            });
        })
    };
    let unless_none =
        |games: &[Rc<Summary>], act: Callback<MouseEvent>| (!games.is_empty() && !task.is_running()).then_some(act);
    let finished = those(&|game| viewer.has_finished(game));
    let doomed = those(&|game| viewer.may_delete(game, session.player(), browser::now()));
    let is_starred = chosen.iter().all(|game| game.facts.star);
    let review = {
        let (store, ids) = (store.clone(), finished.iter().map(|game| game.id).collect::<Vec<_>>());
        move |_| {
            store.change_review_queue(|queue| queue.add(&ids));
            Route::Insights.go();
        }
    };
    let on_export = {
        let with = Rc::new((store.clone(), words.clone(), task.clone(), chosen.clone()));
        move |_| {
            let with = with.clone();
            spawn_local(async move { export(&with.0, &with.1, &with.2, &with.3).await });
        }
    };
    let is_all = chosen.len() == games.len();
    let toggled: Selected = Some(games.iter().map(|game| game.id).filter(|_| !is_all).collect::<BTreeSet<_>>().into());
    let retag = |label: AttrValue, change: fn(&str, &str) -> String| {
        let typed = (*tags).clone();
        let fits = !typed.trim().is_empty()
            && chosen.iter().all(|game| clean_tags(&change(&game.facts.tags, &typed)).is_some());
        let job: Job = Box::new(move |store, id| store.change_tags(id, |tags| change(tags, &typed)));
        (fits, html! { <button disabled={!fits} onclick={to_each(&chosen, job)}>{ label }</button> })
    };
    let as_name = |name: String| {
        let label = name.clone();
        html! { <button onclick={to_each(&chosen, Box::new(move |store, id| claim(store, id, &name).unwrap_or_default()))}>{ label }</button> }
    };
    let dialog = match (
        *question,
        only.and_then(|only| {
            Some((by_rules!(only.rules, P => store.open::<P>(only.id).map(|game| Described::of(&game)))?, only))
        }),
    ) {
        (Some(Question::Details), Some((game, only))) => {
            let (store, id) = (store.clone(), only.id);
            let on_save = move |(details, tags): (Details, String)| {
                store.describe(id, &details, browser::now());
                store.change_tags(id, |_| tags.clone());
            };
            html! { <DetailsDialog {game} tags={only.facts.tags.clone()} {on_save} on_close={ask.reform(|()| None)} /> }
        }
        (Some(Question::Details), None) => {
            let ((fits, add), (_, remove)) = (
                retag(say!(words, "games-tags-add"), joined_tags),
                retag(say!(words, "games-tags-remove"), without_tags),
            );
            let names = names_in(&chosen);
            html! {
                <Dialog title={say!(words, "games-count", count = chosen.len())} on_close={ask.reform(|()| None)}>
                    { typed(say!(words, "details-tags"), &tags, 1000, set_tags) }
                    if !fits && !tags.trim().is_empty() {
                        <Note urgent=true><p>{ say!(words, "details-tags-limit", count = details::MOST_TAGS, length = details::LONGEST_TAG) }</p></Note>
                    }
                    <div class="buttons even">{ add }{ remove }</div>
                    if !names.is_empty() {
                        <h3>{ say!(words, "games-which-name") }</h3>
                        <div class="buttons even">{ for names.into_iter().map(as_name) }</div>
                    }
                </Dialog>
            }
        }
        (Some(Question::Delete), _) => html! {
            <Dialog title={say!(words, "games-delete-title", count = doomed.len())} on_close={ask.reform(|()| None)}>
                if doomed.iter().any(|game| game.facts.is_rated()) {
                    <p>{ say!(words, "games-delete-rated") }</p>
                }
                if doomed.len() < chosen.len() {
                    <p>{ say!(words, "games-delete-bound", count = chosen.len() - doomed.len()) }</p>
                }
                <div class="buttons">
                    <button>{ say!(words, "cancel") }</button>
                    <button class="primary" onclick={to_each(&doomed, Box::new(Store::delete))}>{ say!(words, "delete") }</button>
                </div>
            </Dialog>
        },
        (None, _) => Html::default(),
    };
    html! {
        <section class="selection" aria-label={say!(words, "games-select")}>
            <div class="buttons">
                <p class="aside" role="status">{ say!(words, "games-selected", count = chosen.len()) }</p>
                { button(if is_all { say!(words, "games-select-none") } else { say!(words, "games-select-all") }, false, on_change.reform(move |_| toggled.clone())) }
                { button(say!(words, "games-select-done"), false, on_change.reform(|_| None)) }
            </div>
            <div class="toolbar">
                { tool(Icon::STAR, say!(words, "games-star"), unless_none(&chosen, to_each(&chosen, Box::new(move |store, id| store.set_star(id, !is_starred))))) }
                { tool(Icon::TAG, say!(words, "details"), unless_none(&chosen, ask.reform(|_| Some(Question::Details)))) }
                { tool(Icon::REVIEW, say!(words, "review"), unless_none(&finished, review.into())) }
                { tool(Icon::SHARE, say!(words, "games-export-short"), unless_none(&chosen, on_export.into())) }
                { tool(Icon::DELETE, say!(words, "delete"), unless_none(&doomed, ask.reform(|_| Some(Question::Delete)))) }
            </div>
            { task.view(&words, say!(words, "games-selected", count = chosen.len())) }
            { dialog }
        </section>
    }
}
