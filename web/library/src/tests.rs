use std::{
    cell::RefCell,
    collections::BTreeMap,
    io::Read,
    pin::pin,
    task::{Context, Poll, Waker},
};

use fastrand::Rng;
use reversi_engine::{
    Color, Position, Square,
    internal::{
        notation::{Archive, Names, Written, read_link},
        record::{Record, Tag},
        rules::{Rules, Symmetry},
    },
};
use reversi_protocol::{files::Fault, library::*};

use super::*;

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, Vec<u8>>>);

impl Shelf for Memory {
    async fn read(&self, keys: &[String]) -> Outcome<Vec<Option<Vec<u8>>>> {
        Ok(keys.iter().map(|key| self.0.borrow().get(key).cloned()).collect())
    }

    async fn read_all(&self, prefix: &str) -> Outcome<Vec<Vec<u8>>> {
        Ok(self.0.borrow().iter().filter(|(key, _)| key.starts_with(prefix)).map(|(_, bytes)| bytes.clone()).collect())
    }

    fn write(&self, key: &str, bytes: &[u8]) -> Outcome<()> {
        self.0.borrow_mut().insert(key.into(), bytes.into());
        Ok(())
    }

    fn clear(&self, prefix: &str) -> Outcome<()> {
        self.0.borrow_mut().retain(|key, _| !key.starts_with(prefix));
        Ok(())
    }
}

fn now<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => panic!("it waits for something"),
    }
}

enum File {
    Text(&'static str, String),
    /// One game of 1990 for each pair of players, and the names of those.
    Wthor(Vec<[u8; 2]>, &'static [&'static str]),
}

impl GameFile for File {
    fn name(&self) -> String {
        if let Self::Text(name, _) = self { name } else { "WTH_1990.wtb" }.into()
    }

    fn size(&self) -> usize {
        1
    }

    fn open(&self) -> Result<Archive, Fault> {
        let archive = match self {
            Self::Text(_, text) => Archive::from_text(text),
            Self::Wthor(pairs, names) => {
                let mut bytes = vec![20, 26, 1, 1, pairs.len() as u8, 0, 0, 0, 0, 0, 198, 7, 8, 0, 0, 0];
                for &[black, white] in pairs {
                    let game = [0, 0, black, 0, white, 0, 64, 64, 65, 46, 35, 66, 57, 64, 75, 56, 53];
                    bytes.extend(game.into_iter().chain([0; 51]));
                }
                let names: String = names.iter().map(|name| format!("{name:\0<20}")).collect();
                Archive::from_wthor(bytes, Names::new(&("\0".repeat(16) + &names), ""))
            }
        };
        archive.map_err(|error| rows::fault(&error))
    }
}

const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";

fn pgn([black, white, event, date]: [&str; 4], moves: &str) -> String {
    format!("[Black \"{black}\"]\n[White \"{white}\"]\n[Event \"{event}\"]\n[Date \"{date}\"]\n{moves}\n\n")
}

impl Memory {
    fn import(&self, files: &[File]) -> Report {
        let entropy = self.0.borrow().values().flatten().map(|&byte| u64::from(byte)).sum::<u64>() + 1;
        now(import(self, files, None, entropy, drop)).unwrap()
    }

    fn add(&self, text: &str) -> Report {
        self.import(&[File::Text("club.pgn", text.into())])
    }

    fn only(&self) -> Collection {
        let [only] = &now(list(self)).unwrap()[..] else { panic!("there is not just one") };
        only.clone()
    }

    fn search(&self, search: Search) -> Vec<String> {
        let found = now(Library::default().search(self, self.only().id, &Search { count: 99, ..search })).unwrap();
        found.games.iter().map(|game| game.row.header[3].clone()).collect()
    }

    fn texts(&self, is_backup: bool) -> Vec<String> {
        let (mut texts, mut first) = (Vec::new(), 0);
        while first < self.only().games {
            let (text, count) = now(write(self, &self.only(), first, is_backup)).unwrap();
            texts.push(text);
            first += count;
        }
        texts
    }
}

fn counts(report: &Report) -> [usize; 3] {
    [report.added, report.known, report.completed]
}

#[test]
fn a_game_is_there_once_however_it_is_turned_or_its_players_are_spelt() {
    let (shelf, facts) = (Memory::default(), ["Lévy Marc", "Ann", "Open", "1990"]);
    assert_eq!(counts(&shelf.add(&(pgn(facts, "f5d6c3") + &pgn(facts, "f5d6c3")))), [1, 1, 0]);
    let stored = shelf.0.borrow().clone();
    assert_eq!(counts(&shelf.add(&pgn(["MARC LEVY", "ann", "open", "1990.??.??"], "c4e3f6"))), [0, 1, 0]);
    assert_eq!(*shelf.0.borrow(), stored);
    for other in [
        ["Ann", "Lévy Marc", "Open", "1990"],
        ["Lévy Marc", "Ann", "Cup", "1990"],
        ["Lévy Marc", "Ann", "Open", "1991"],
    ] {
        assert_eq!(counts(&shelf.add(&pgn(other, "f5d6c3"))), [1, 0, 0]);
    }
    let [noted, otherwise] = ["f5 {One} d6 c3", "f5 {Two} d6 c3"].map(|moves| pgn(facts, moves));
    assert_eq!(
        [&noted, &otherwise, &noted, &otherwise].map(|text| counts(&shelf.add(text))),
        [[0, 1, 1], [1, 0, 0], [0, 1, 0], [0, 1, 0]]
    );
    assert_eq!((shelf.only().games, shelf.only().years), (5, Some([1990, 1991])));
    assert_eq!(shelf.0.borrow().keys().filter(|key| key.ends_with(":catalogue")).count(), 1);
}

#[test]
fn wthor_games_without_their_lists_stay_apart_and_get_their_names_later() {
    let (shelf, pairs) = (Memory::default(), vec![[0, 1], [1, 2]]);
    let nameless = shelf.import(&[File::Wthor(pairs.clone(), &[])]);
    assert_eq!((counts(&nameless), nameless.lacks_names, shelf.only().name), ([2, 0, 0], true, "WTHOR".into()));
    now(rename(&shelf, shelf.only().id, " The\tmasters ")).unwrap();
    let named = shelf.import(&[File::Wthor(pairs.clone(), &["Ann", "Bob", "Eve"])]);
    assert_eq!((counts(&named), named.lacks_names, shelf.only().name), ([0, 2, 2], false, "The masters".into()));
    assert_eq!(counts(&shelf.import(&[File::Wthor(pairs, &[])])), [0, 2, 0]);
    assert_eq!(shelf.search(Search { player: "bob".into(), ..Search::default() }), ["1990"; 2]);
}

#[test]
fn bad_games_and_files_are_listed_and_sink_nothing() {
    let (shelf, bad) = (Memory::default(), |count| pgn(["Ann", "Bob", "", ""], "f5 a1").repeat(count));
    assert_eq!((shelf.add(&bad(1)).collection, shelf.0.borrow().len()), (None, 0));
    let files =
        [File::Text("club 1.pgn", bad(201) + &pgn([""; 4], SHORTEST)), File::Text("club 2.txt", "Hello".into())];
    let report = shelf.import(&files);
    assert_eq!((report.added, report.bad_games, report.bad.len(), shelf.only().name), (1, 201, 201, "club".into()));
    let told = |bad: &Bad| (bad.file.clone(), bad.is_whole_file, bad.row.index, bad.row.fault.clone().unwrap().kind);
    assert_eq!(
        [&report.bad[199], &report.bad[200]].map(told),
        [("club 1.pgn".into(), false, 199, "move".into()), ("club 2.txt".into(), true, 0, "no-game".into())]
    );
}

#[test]
fn a_name_has_80_characters_and_deleting_leaves_nothing() {
    let shelf = Memory::default();
    let id = shelf.add(SHORTEST).collection.unwrap().id;
    let length = |name: String| now(rename(&shelf, id, &name)).map(|()| shelf.only().name.chars().count());
    assert_eq!([80, 81, 0].map(|count| length("é".repeat(count))), [Ok(80); 3]);
    now(delete(&shelf, id)).unwrap();
    assert_eq!((shelf.0.borrow().len(), now(delete(&shelf, id))), (0, Err(Trouble::Gone)));
}

#[test]
fn what_a_later_release_has_written_is_left_alone() {
    let shelf = Memory::default();
    shelf.write("collection:0000000000000001", br#"{"v":5}"#).unwrap();
    let files = [File::Text("a.txt", SHORTEST.into())];
    assert_eq!((now(import(&shelf, &files, None, 2, drop)), shelf.0.borrow().len()), (Err(Trouble::Newer), 1));
}

#[test]
fn each_field_of_a_search_narrows_it_and_the_latest_come_first() {
    let shelf = Memory::default();
    shelf.add(
        &[
            pgn(["Tastet Marc", "Lévy Anne", "Paris Open", "1990"], SHORTEST),
            pgn(["Lévy Anne", "Tastet Serge", "Coupe d'Été", "1992.03.01"], "f5d6c3d3c4f4f6 0-1"),
            pgn(["Lévy Anne", "Tastet Marc", "Paris Open", "1992.11.05"], "f5f6 1/2-1/2"),
        ]
        .concat(),
    );
    let [old, cup, new] = ["1990", "1992.03.01", "1992.11.05"];
    let of = |player: &str| Search { player: player.into(), ..Search::default() };
    for (search, expected) in [
        (of(""), vec![new, cup, old]),
        (of("MARC tastet"), vec![new, old]),
        (of("marc anne"), vec![]),
        (Search { as_black: Some(true), ..of("levy") }, vec![new, cup]),
        (Search { as_black: Some(false), ..of("levy") }, vec![old]),
        (Search { event: "ete".into(), ..of("") }, vec![cup]),
        (Search { years: Some([1990, 1991]), ..of("") }, vec![old]),
        (Search { opening: "Tiger".into(), ..of("") }, vec![cup]),
        (Search { opening: "Diagonal".into(), ..of("") }, vec![new]),
        (Search { result: Wanted::Drawn, ..of("") }, vec![new]),
        (Search { result: Wanted::WhiteWon, ..of("") }, vec![cup]),
        (Search { result: Wanted::PlayerWon, ..of("tastet") }, vec![cup, old]),
        (Search { result: Wanted::PlayerLost, ..of("tastet") }, vec![]),
    ] {
        assert_eq!(shelf.search(search.clone()), expected, "{search:?}");
    }
}

fn ask(as_black: Option<bool>, moves: &str) -> Explore {
    Explore { as_black, position: moves.into(), count: 20 }
}

fn table(explored: &Explored) -> Vec<(&str, u32)> {
    explored.moves.iter().map(|(square, totals)| (square.as_str(), totals.games)).collect()
}

#[test]
fn a_player_is_explored_with_one_colour_once_the_name_fits_nobody_else() {
    let (shelf, mut library) = (Memory::default(), Library::default());
    let games =
        [("Ann", "Annette", "f5d6"), ("Annette", "ANN", "c4c3"), ("Bob", "Ann", "d3c3"), ("Annette", "Bob", "f5f4")];
    shelf.add(&games.map(|(black, white, moves)| pgn([black, white, "", ""], moves)).concat());
    let mut explore =
        |name: &str, as_black| now(library.explore(&shelf, shelf.only().id, name, &ask(as_black, "f5"))).unwrap();
    assert_eq!(table(&explore("ann", Some(false))), [("f6", 2)]);
    assert_eq!(table(&explore("ann", Some(true))), [("d6", 1)]);
    assert_eq!(table(&explore("anne", None)), [("d6", 1), ("f4", 1), ("f6", 1)]);
    let open = explore("an", None);
    assert_eq!((open.players, open.totals.games), (Some(vec![("Ann".into(), 3), ("Annette".into(), 3)]), 0));
    assert_eq!(explore("eve", None).players, Some(vec![]));
}

#[test]
fn own_games_are_explored_while_the_worker_holds_them() {
    let mut library = Library::default();
    let own = |link: &str, as_black| OwnGame { header: Default::default(), link: link.into(), as_black };
    let first = vec![own(&format!("moves={SHORTEST}"), Some(true)), own("moves=d3&rules=boxed", None)];
    library.hold(1, 0, false, first.clone());
    library.hold(1, 0, false, first.clone());
    assert_eq!(library.explore_own(1, &ask(None, "")), Err(Trouble::NotHeld));
    library.hold(9, 1, true, first);
    library.hold(1, 1, true, vec![own("moves=d3c5&end=black-resigned", Some(false))]);
    let explore = |stamp, as_black| library.explore_own(stamp, &ask(as_black, ""));
    let totals = Totals { games: 2, wins: [1, 1], draws: 0, scored: 1, margins: 64 };
    assert_eq!(explore(1, None).unwrap().moves, [("f5".into(), totals)]);
    assert_eq!(explore(1, Some(false)).unwrap().games[0].link, "moves=f5d6&at=0&end=black-resigned");
    assert_eq!(explore(2, None), Err(Trouble::NotHeld));
}

#[test]
fn a_collection_comes_back_whole_from_its_export_and_its_backup() {
    let (shelf, mut rng) = (Memory::default(), Rng::with_seed(2));
    let study = "[Round \"3\"]\n[Variant \"boxed\"]\n1. f5 {Best} d6 (1... f6) 2. c3 0-1\n\n";
    shelf.add(&(as_pgn(&random_games(1100, &mut rng)) + study + &pgn([""; 4], "d4 e4 d5")));
    let (backup, exported) = (shelf.texts(true), shelf.texts(false).concat());
    assert!(backup.len() == 2 && exported.contains("{Best}") && exported.contains("[Round \"3\"]"));
    assert_eq!(counts(&shelf.add(&exported)), [0, 1102, 0]);

    let (other, mut library) = (Memory::default(), Library::default());
    let mut restore = |line: &String| now(library.restore(&other, line, 7)).map(|report| report.as_ref().map(counts));
    assert_eq!([&backup[1], &backup[0]].map(&mut restore), [Err(Trouble::Damaged), Ok(None)]);
    assert!(other.0.borrow().is_empty());
    for expected in [[1102, 0, 0], [0, 1102, 0]] {
        assert_eq!([&backup[0], &backup[1]].map(&mut restore), [Ok(None), Ok(Some(expected))]);
    }
    assert_eq!(other.texts(true), backup);
}

/// They choose among few moves at first, and so meet and transpose as real games do.
fn random_games(count: usize, rng: &mut Rng) -> Vec<Vec<Square>> {
    let game = |_| {
        let (mut position, mut moves) = (Position::start(), Vec::new());
        while position.turn().is_some() && moves.len() < rng.usize(40..400) {
            let legal = position.moves();
            let choices = if (2..14).contains(&moves.len()) && rng.u8(..8) > 0 { 2 } else { 64 };
            moves.push(legal[rng.usize(..legal.len().min(choices))]);
            position = position.play(moves[moves.len() - 1]).unwrap();
        }
        moves
    };
    (0..count).map(game).collect()
}

fn as_pgn(games: &[Vec<Square>]) -> String {
    let game = |(index, moves): (usize, &Vec<Square>)| {
        pgn([&format!("P{index}"), "Q", "", ""], &Position::join(moves.clone()))
    };
    games.iter().enumerate().map(game).collect()
}

/// Holds the explorer to a scan that knows no index and no shape, on positions of the games that are turned at random.
fn agrees_with_a_scan(games: &[Vec<Square>], rng: &mut Rng) {
    let (shelf, mut library) = (Memory::default(), Library::default());
    shelf.import(&games.chunks(40_000).map(|games| File::Text("all.pgn", as_pgn(games))).collect::<Vec<_>>());
    assert_eq!(shelf.only().games, games.len());
    let replay = |moves: &Vec<Square>| {
        let later =
            moves.iter().scan(Position::start(), |now, &square| now.play(square).ok().inspect(|&next| *now = next));
        std::iter::once(Position::start()).chain(later).collect::<Vec<_>>()
    };
    let replayed: Vec<_> = games.iter().map(replay).collect();
    let (mut transposed, mut common) = (0, 0);
    for _ in 0..1000 {
        let moves = rng.choice(games).unwrap();
        let deepest = if rng.bool() { 16 } else { 60 };
        let at = rng.usize(..=deepest).min(moves.len());
        let mut record = Record::new(Position::start());
        moves[..at].iter().for_each(|&square| record.play(square).unwrap());
        let record = record.turned(rng.choice(Symmetry::ALL).unwrap());
        let (shown, images) = (*record.latest(), Symmetry::ALL.map(|symmetry| record.turned(symmetry)));
        let cells = |position: &Position| (position.discs(Color::Black), position.discs(Color::White), position.turn());
        let images = images.each_ref().map(|image| cells(image.latest()));

        // By move: games, Black's wins and Black's margins. In a symmetric position a game counts for each twin.
        let (mut expected, mut total, mut orders) = (BTreeMap::<String, [i64; 3]>::new(), 0, Vec::new());
        for (moves, positions) in games.iter().zip(&replayed).filter(|(_, positions)| positions.len() > at) {
            let (own, end) = (cells(&positions[at]), positions[moves.len()]);
            let turns: Vec<_> = Symmetry::ALL
                .into_iter()
                .zip(images)
                .filter(|(_, image)| *image == own)
                .map(|(turn, _)| turn)
                .collect();
            let Some(first) = turns.first() else { continue };
            total += 1;
            orders.extend(
                (total < 50).then(|| moves[..at].iter().map(|&square| first.source(square)).collect::<Vec<_>>()),
            );
            let margin = if end.turn().is_none() {
                i64::from(end.score(Color::Black)) - i64::from(end.score(Color::White))
            } else {
                0
            };
            let twins: std::collections::BTreeSet<_> =
                turns.iter().filter_map(|turn| Some(turn.source(*moves.get(at)?))).collect();
            for twin in twins {
                let row = expected.entry(twin.to_string()).or_default();
                *row = [row[0] + 1, row[1] + i64::from(margin > 0), row[2] + margin];
            }
        }
        transposed += usize::from(at > 1 && orders.iter().any(|order| *order != orders[0]));
        common += usize::from(total > 30);

        let asked = Explore { count: 30, ..ask(None, &shown.state()) };
        let Explored { totals, moves: rows, games: listed, .. } =
            now(library.explore(&shelf, shelf.only().id, "", &asked)).unwrap();
        assert_eq!((totals.games, listed.len() as u32), (total, total.min(30)), "{shown}");
        for (square, totals) in &rows {
            assert_eq!(
                expected[square],
                [totals.games.into(), totals.wins[0].into(), totals.margins],
                "{square} in {shown}"
            );
        }
        let ended = games
            .iter()
            .zip(&replayed)
            .filter(|(moves, positions)| moves.len() == at && images.contains(&cells(&positions[at])));
        assert_eq!(rows.iter().map(|(_, totals)| totals.games).sum::<u32>() + ended.count() as u32, total);
        for game in listed.iter().step_by(7) {
            let opened = read_link(&game.link).unwrap();
            assert_eq!((cells(opened.record.shown()), opened.header.get(Tag::White)), (cells(&shown), "Q"));
            assert!(game.next.iter().all(|next| rows.iter().any(|(square, _)| square == next)));
        }
    }
    assert!(transposed > 30 && common > 100, "{transposed} {common}");
}

#[test]
fn the_explorer_agrees_with_a_plain_scan() {
    let mut rng = Rng::with_seed(1);
    agrees_with_a_scan(&random_games(5000, &mut rng), &mut rng);
}

#[test]
fn the_explorer_agrees_with_a_plain_scan_of_the_tournament_games() {
    let Ok(corpus) = std::env::var("REVERSI_CORPUS") else { return };
    let mut text = String::new();
    let file = std::fs::File::open(format!("{corpus}/wthor-1977-2023.tsv.gz")).unwrap();
    flate2::read::GzDecoder::new(file).read_to_string(&mut text).unwrap();
    let games: Vec<_> = text.lines().map(|line| Position::split(line.split('\t').nth(1).unwrap()).unwrap()).collect();
    agrees_with_a_scan(&games, &mut Rng::with_seed(1));
}
