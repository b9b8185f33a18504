use reversi_board::game::GameId;
use reversi_engine::{
    Color::{Black, White},
    RuleSet,
};

use super::*;

pub const ANN: PlayerId = PlayerId(0x0101_0101_0101_0101);
pub const BOB: PlayerId = PlayerId(0x0202_0202_0202_0202);
const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";

pub fn key(player: PlayerId) -> String {
    player.to_string().repeat(4)
}

fn duel(via: Via, seats: [Option<PlayerId>; 2], terms: Terms) -> Duel {
    Duel::new(GameId(7), RuleSet::Standard, ["Ann".into(), "Боб & co".into()], Meeting::new(via, seats, terms))
}

/// A rated game of Ann as Black and Bob.
pub fn at_one_device() -> Duel {
    duel(Via::Device, [Some(ANN), Some(BOB)], Terms { rated: true, ..Terms::default() })
}

fn by_link(moves: &str, mine: Color) -> Duel {
    Duel { mine: Some(mine), ..duel(Via::Link, [None; 2], Terms::default()).with_moves(moves).unwrap() }
}

#[test]
fn a_rated_game_has_no_undo_and_a_move_declines_a_draw() {
    let offered = at_one_device().with_moves("f5").unwrap().after(Black, &Act::OfferDraw).unwrap();
    assert_eq!(offered.after(Black, &Act::Undo), None);
    assert_eq!(offered.after(Black, &Act::Say(LastWord::Drew)), None);
    assert_eq!(offered.after(White, &Act::Say(LastWord::Drew)).unwrap().ending(), Some(Ending::Agreed));
    assert!(!offered.after(White, &Act::Play("d6".into())).unwrap().allows(White, &Act::Say(LastWord::Drew)));
    assert_eq!(by_link("f5", Black).after(Black, &Act::Undo).unwrap().moves(), "");
}

#[test]
fn a_championship_swaps_colours_and_carries_the_score() {
    let first = duel(Via::Device, [Some(ANN), Some(BOB)], Terms { round: Round::first(3), ..Terms::default() });
    let second = first.with_moves(SHORTEST).unwrap().sequel().unwrap();
    assert_eq!((second.id, second.meeting.seats, second.score()), (GameId(8), [Some(BOB), Some(ANN)], Some([0, 2])));
    let drawn = second.after(Black, &Act::OfferDraw).unwrap().after(White, &Act::Say(LastWord::Drew)).unwrap();
    let last = drawn.sequel().unwrap().after(Black, &Act::Say(LastWord::Resigned)).unwrap();
    assert_eq!((last.meeting.seat(Black), last.score()), (Some(ANN), Some([3, 3])));
    assert_eq!(last.sequel().unwrap().meeting.terms.round, Round::first(3));
    assert_eq!(second.after(Black, &Act::Say(LastWord::Left)).unwrap().sequel(), None);
}

/// These are links that the first release with them wrote. They must open in every later release.
#[test]
fn links_open_whole() {
    let link = "moves=f5d6&rules=boxed&black=Ann&white=%D0%91%D0%BE%D0%B1+%26+co&round=2-4-0-2&end=white-resigned&to=black&id=0000000000000007";
    let Reply(duel) = Reply::read(link).unwrap();
    assert_eq!((duel.names[1].as_str(), duel.winner(), duel.score()), ("Боб & co", Some(Black), Some([2, 2])));
    assert_eq!(Reply::write(&duel, Black, None), link);

    let link = format!(
        "join=1&moves=&name=Ann&rules=ringo&rated=1&minutes=5&games=4&relay=wss%3A%2F%2Fa.example&key={}&to=black&id=0000000000000007",
        key(ANN)
    );
    let invitation = Invitation::read(&link).unwrap();
    assert_eq!(
        (invitation.side(), invitation.duel.meeting.terms),
        (Black, Terms { rated: true, minutes: 5, round: Round::first(4) })
    );
    assert_eq!(invitation.write(), link.replace("join=1", "join=2"));
    for end in 0..link.len() {
        assert!(Invitation::read(&link[..end]).is_err(), "{}", &link[..end]);
    }
}

#[test]
fn a_link_with_something_impossible_is_refused() {
    let good = Reply::write(&by_link("f5d6c3", Black), White, None);
    let bad = [
        "moves=f5d6a1",
        "moves=f5d",
        "end=white-resigned",
        "end=agreed",
        "round=2-4-9-9",
        "round=0-0-0-0",
        "to=green",
        "id=7",
    ];
    for pair in bad {
        assert_eq!(Reply::read(&format!("{pair}&{good}")).unwrap_err().id, "reply-damaged", "{pair}");
    }
}

#[test]
fn a_link_continues_the_saved_game_or_says_why_not() {
    let saved = by_link("f5d6c3", Black);
    for (moves, to, kept, arrival) in [
        ("f5d6c3d3", Black, "f5d6c3d3", Arrival::Fits),
        ("f5d6", Black, "f5d6c3", Arrival::Fits),
        ("", Black, "f5d6c3", Arrival::Stale),
        ("f5d6c3", White, "f5d6c3", Arrival::Own),
        ("f5d6c3d3c4f4", Black, "f5d6c3", Arrival::AddsOwnMoves),
        ("f5f6e6f4", Black, "f5d6c3", Arrival::Rewrites(2)),
    ] {
        let (duel, told) = Reply(by_link(moves, to)).arrive(Some(saved.clone()));
        assert_eq!((duel.moves(), duel.mine, told), (kept, Some(Black), arrival), "{moves}");
    }
    let resigned = saved.after(Black, &Act::Say(LastWord::Resigned)).unwrap();
    assert_eq!(Reply(by_link("f5d6c3d3", Black)).arrive(Some(resigned.clone())), (resigned.clone(), Arrival::Crossed));
    assert_eq!(Reply(by_link("f5d6c3d3c4f4", Black)).arrive(Some(resigned.clone())), (resigned, Arrival::Rewrites(4)));
    let boxed = Duel { rules: RuleSet::Boxed, ..saved.clone() };
    assert_eq!(Reply(boxed).arrive(Some(saved.clone())).1, Arrival::Rewrites(0));
    // The friend may resign while the player's next move is on its way.
    let given_up = by_link("f5d6", Black).after(White, &Act::Say(LastWord::Resigned)).unwrap();
    assert_eq!(Reply(given_up).arrive(Some(saved)).0.winner(), Some(Black));
}

#[test]
fn a_resignation_that_crosses_by_link_ends_the_game_alike_for_both() {
    let resign = |duel: Duel| duel.after(duel.mine.unwrap(), &Act::Say(LastWord::Resigned)).unwrap();
    let all_but_last = &SHORTEST[..SHORTEST.len() - 2];
    for (hers, his, moves, ending) in [
        (by_link("f5d6c3", Black), resign(by_link("f5d6", White)), "f5d6", Ending::Resigned(White)),
        (by_link(SHORTEST, Black), resign(by_link(all_but_last, White)), SHORTEST, Ending::PlayedOut),
        (resign(by_link("f5d6c3", Black)), resign(by_link("f5d6", White)), "f5d6", Ending::Agreed),
    ] {
        let arrive = |from: &Duel, to: &Duel| {
            Reply::read(&Reply::write(from, to.mine.unwrap(), None)).unwrap().arrive(Some(to.clone()))
        };
        let [(hers, at_ann), (his, at_bob)] = [arrive(&his, &hers), arrive(&hers, &his)];
        assert!(
            matches!(at_ann, Arrival::Fits | Arrival::Crossed) && at_bob == Arrival::Crossed,
            "{at_ann:?} {at_bob:?}"
        );
        // Nor does the link that either sends after that change anything.
        for duel in [&hers, &his, &arrive(&his, &hers).0, &arrive(&hers, &his).0] {
            assert_eq!((duel.moves(), duel.ending()), (moves, Some(ending)));
        }
    }
}

#[test]
fn the_link_of_a_next_round_carries_the_end_of_the_last() {
    let round = |moves, mine| {
        let mut duel = by_link(moves, mine);
        duel.meeting.terms.round = Round::first(2);
        duel
    };
    let resigned = round("f5d6", Black).after(Black, &Act::Say(LastWord::Resigned)).unwrap();
    for (ended, known) in [(round(SHORTEST, Black), &SHORTEST[..16]), (resigned, "f5d6")] {
        let (next, his) = (ended.sequel().unwrap(), round(known, White));
        let link = Reply::write(&next, Black, Some(&ended));
        let (his, arrival) = Reply::read_before(&link, &his).unwrap().arrive(Some(his));
        assert_eq!((his.ending(), arrival), (ended.ending(), Arrival::Fits));
        assert_eq!(Reply::read(&link).unwrap().arrive(his.sequel()).1, Arrival::Fits);
        assert!(!Reply::write(&next.with_moves("f5").unwrap(), Black, Some(&ended)).contains("before"));
    }
}

#[test]
fn an_invitation_goes_up_to_its_limits() {
    let read = |more: &str, relays: usize| {
        let relays = "&relay=wss://a".repeat(relays);
        Invitation::read(&format!("join=1{more}{relays}&key={}&to=black&id=0000000000000007", key(ANN))).ok()
    };
    assert_eq!([0, 1, 3, 4].map(|relays| read("", relays).is_some()), [false, true, true, false]);
    let games = |games| Some(read(&format!("&games={games}"), 1)?.duel.meeting.terms.round.map(|round| round.of));
    assert_eq!([1, 2, 20, 21].map(games), [Some(None), Some(Some(2)), Some(Some(20)), None]);
    assert_eq!(["&minutes=120", "&minutes=121"].map(|clock| read(clock, 1).is_some()), [true, false]);
    let four = Invitation { relays: ["a", "b", "c", "d"].map(String::from).into(), ..read("", 1).unwrap() };
    assert_eq!(Invitation::read(&four.write()).unwrap().relays, ["a", "b", "c"]);
}
