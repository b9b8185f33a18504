//! What each kind of letter does.

use reversi_engine::{Color::White, internal::record::Ending};

use super::*;
use crate::{
    model::{
        meeting::{LastWord, PATIENCE, Report, Round, Title},
        people::Card,
        read_marks::ReadMarks,
    },
    online::{Dealings, News, letter::Letter},
    storage::archive::memory::at_once,
};

#[test]
fn both_agree_in_the_end_whatever_is_lost_repeated_or_late() {
    let mut endings = Vec::new();
    for seed in 0..18 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (ann, bob) =
            begun([RuleSet::Standard, RuleSet::Classic, RuleSet::Boxed, RuleSet::Ringo][seed as usize % 4]);
        let (players, mut on_the_way, mut made) = ([&ann, &bob], [Vec::new(), Vec::new()], 0);
        for _ in 0..500 {
            let index = random.usize(..2);
            let (mailbox, before) = (players[index], game(players[index]));
            let deed = match random.u32(..1000) {
                0..880 => any_move(&before, &mut random),
                880..930 => Some(Act::OfferDraw),
                930..990 => Some(Act::DeclineDraw),
                _ if seed % 3 == 0 => None,
                _ => random
                    .choice([LastWord::Drew, LastWord::Drew, LastWord::Drew, LastWord::Resigned, LastWord::Left])
                    .map(Act::Say),
            };
            deed.into_iter().for_each(|deed| act(mailbox, deed));
            made += game(mailbox).played() - before.played();
            on_the_way[1 - index]
                .extend(mailbox.due(NOW).iter().chain(&mailbox.here(ID, false)).map(|letter| wrapped(mailbox, letter)));
            // Mostly one of the latest, now and then any that was ever sent.
            let (letters, reach) = (&on_the_way[index], if random.bool() { 3 } else { usize::MAX });
            if let Some(letter) = random.choice(&letters[letters.len().saturating_sub(reach)..]) {
                take(mailbox, letter);
            }
        }
        settle(&ann, &bob);
        let [hers, his] = players.map(game);
        assert_eq!((hers.moves(), hers.ending(), hers.played()), (his.moves(), his.ending(), made), "seed {seed}");
        assert_eq!((ann.due(NOW), bob.due(NOW)), (vec![], vec![]), "seed {seed}");
        endings.push(hers.ending());
    }
    assert!(
        endings.contains(&Some(Ending::PlayedOut)) && endings.iter().flatten().any(|ending| ending.loser().is_some())
    );
}

#[test]
fn last_words_that_cross_are_read_alike() {
    for (hers, his, ending) in [
        (LastWord::Resigned, LastWord::Left, Ending::Agreed),
        (LastWord::Resigned, LastWord::Drew, Ending::Resigned(Black)),
    ] {
        let (ann, bob) = begun(RuleSet::Standard);
        act(&ann, Act::OfferDraw);
        settle(&ann, &bob);
        act(&ann, Act::Say(hers));
        act(&bob, Act::Say(his));
        settle(&ann, &bob);
        assert_eq!([&ann, &bob].map(|mailbox| game(mailbox).ending()), [Some(ending); 2]);
    }
}

#[test]
fn what_the_opponent_could_not_have_done_changes_nothing() {
    let (ann, bob) = begun(RuleSet::Standard);
    play(&ann, &bob, "f5d6c3");
    let (before, mut honest) = (ann.store.backup(), game(&bob).report(White, NOW).unwrap());
    (honest.moves, honest.side_state.acts) = ("f5d6c3d3".into(), 9);
    let lies: [fn(&mut Report); 14] = [
        |report| report.moves = "f5d6c3a1".into(),
        |report| report.moves = "f5d6c3d3c4".into(),
        |report| report.moves = "f5f6e6f4".into(),
        |report| report.moves = "f5d6c3é".into(),
        |report| report.rules = "boxed".into(),
        |report| report.terms.rated = false,
        |report| report.seats.reverse(),
        |report| report.side_state.last = Some(LastWord::Drew),
        |report| report.side_state.last = Some(LastWord::Withdrew),
        |report| report.side_state.offers = 5,
        |report| report.side_state.rating = Some(3000),
        |report| (report.echo.acts, report.echo.last) = (9, Some(LastWord::Resigned)),
        |report| report.side_state.answers = 1,
        |report| report.name = "a".repeat(40_000),
    ];
    let letter = |report| Letter::News(report).write(PACE);
    let lies = lies.map(|lie| {
        let mut report = honest.clone();
        lie(&mut report);
        letter(report)
    });
    let photo =
        Letter::Card(Card { photo: "https://example.org/a.jpg".into(), changed: 9, ..Card::default() }).write(PACE);
    let malformed = [
        "",
        "null",
        "[]",
        r#"{"v":2,"pace":25,"letter":{"news":{}}}"#,
        &photo,
        &Letter::Taken(ID.to_string()).write(PACE),
        &letter(honest.clone()).replace("\"v\":2", "\"v\":3"),
    ]
    .map(String::from);
    let send = |from: String, kind, text: &str| {
        take(&ann, &Incoming { from, body: Body::read(kind, text), at: NOW, is_live: true })
    };
    for text in lies.iter().chain(&malformed) {
        send(key(BOB), GAME_KIND, text);
        assert_eq!(ann.store.backup(), before, "{text:.200}");
    }
    // Someone else, someone whose key only starts as Bob's does, and a message that is too long.
    for from in [key(EVE), format!("{BOB}{}", "0".repeat(48))] {
        send(from.clone(), GAME_KIND, &letter(honest.clone()));
        send(from, CHAT_KIND, "Hello");
    }
    send(key(BOB), CHAT_KIND, &"a".repeat(1001));
    assert_eq!(ann.store.backup(), before);
    send(key(BOB), GAME_KIND, &letter(honest));
    assert_eq!(game(&ann).moves(), "f5d6c3d3");
}

#[test]
fn a_third_person_with_the_invitation_is_told_and_changes_nothing() {
    let (ann, bob, eve) = (player(ANN), player(BOB), player(EVE));
    let invitation = invite(&ann, RuleSet::Standard);
    for friend in [&bob, &eve] {
        friend.accept(&invitation);
    }
    settle(&ann, &bob);
    let before = ann.store.backup();
    settle(&ann, &eve);
    assert_eq!((ann.store.backup(), game(&eve).meeting.is_called_off()), (before, true));
    assert_eq!((eve.store.contacts(EVE), eve.due(NOW)), (vec![], vec![]));
}

#[test]
fn two_windows_of_one_browser_share_one_game_that_counts_once() {
    let local = Memory::default();
    let (ann, bob) = (player_on(&local, ANN), player_on(&local, BOB));
    bob.accept(&invite(&ann, RuleSet::Standard));
    act(&ann, Act::Play("f5".into()));
    act(&bob, Act::Say(LastWord::Left));
    settle(&ann, &bob);
    assert_eq!((ann.store.ratings().rating(ANN), ann.store.contacts(ANN).len()), (1216, 1));
}

#[test]
fn invitations_come_only_from_contacts_who_are_welcome() {
    let (ann, bob) = (player(ANN), player(BOB));
    ann.store.save_person(BOB, &Person::new(&key(BOB), "Bob", None));
    propose(&ann, 20, Black);
    settle(&ann, &bob);
    assert_eq!(bob.store.working_summaries(|_| true), []);

    let (ann, bob) = begun(RuleSet::Standard);
    (10..30).for_each(|id| propose(&ann, 2 * id, Black));
    settle(&ann, &bob);
    assert_eq!(News::of(&bob.store, BOB).invitations, 10);

    let (ann, bob) = begun(RuleSet::Standard);
    bob.store.change_device(|device| device.refuses_invitations = true);
    propose(&ann, 20, Black);
    act(&ann, Act::Say(LastWord::Resigned));
    ann.store.save_duel(&game(&ann).sequel().unwrap().after(White, &Act::Join).unwrap(), NOW);
    settle(&ann, &bob);
    let is_refused = |id| ann.store.duel(GameId(id)).unwrap().meeting.is_called_off();
    assert_eq!(
        (is_refused(20), is_refused(8), News::of(&bob.store, BOB).invitations),
        (true, false, 1),
        "a rematch is welcome"
    );
}

#[test]
fn a_message_arrives_once_and_is_confirmed_only_when_it_is_safe() {
    let (local, ann) = (Memory::default(), player(ANN));
    let bob = player_on(&local, BOB);
    bob.accept(&invite(&ann, RuleSet::Standard));
    settle(&ann, &bob);
    let texts = |mailbox: &Desk| {
        mailbox.store.messages(BOB, ANN, 9).1.into_iter().map(|message| message.sealed).collect::<Vec<_>>()
    };
    ["One", "Two"].into_iter().for_each(|text| ann.write(BOB, text.into(), NOW));

    local.full.set(true);
    settle(&ann, &bob);
    assert_eq!((texts(&bob).len(), ann.due(NOW).len()), (2, 2));
    local.full.set(false);
    bob.store.change_device(|device| device.refuses_invitations = true);
    settle(&ann, &bob);
    assert_eq!((texts(&player_on(&local, BOB)), ann.due(NOW)), (vec!["One".into(), "Two".into()], vec![]));
}

#[test]
fn read_marks_reach_back_past_the_backdating_and_keep_the_latest_events() {
    let mut marks = ReadMarks::default();
    marks.caught_up("wss://a", NOW);
    assert!(marks.since("wss://a") < NOW - 2 * 86_400 && marks.since("wss://b") == 0);
    let id = |number: u32| format!("{number:012}ffff");
    (0..=1000).for_each(|number| marks.add(&id(number)));
    assert_eq!([0, 1, 1000, 1001].map(|number| marks.has(&id(number))), [false, true, true, false]);
}

#[test]
fn the_next_round_begins_although_the_result_changed_after_it_was_asked_for() {
    let (ann, bob) = begun(RuleSet::Standard);
    for mailbox in [&ann, &bob] {
        let mut duel = game(mailbox);
        duel.meeting.terms.round = Round::first(2);
        mailbox.store.save_duel(&duel, NOW);
    }
    act(&ann, Act::OfferDraw);
    settle(&ann, &bob);
    for (mailbox, word, side) in [(&ann, LastWord::Resigned, White), (&bob, LastWord::Drew, Black)] {
        act(mailbox, Act::Say(word));
        mailbox.store.save_duel(&game(mailbox).sequel().unwrap().after(side, &Act::Join).unwrap(), NOW);
    }
    settle(&ann, &bob);
    let next =
        [&ann, &bob].map(|mailbox| mailbox.store.duel(GameId(8)).unwrap()).map(|next| (next.turn(), next.score()));
    assert_eq!(next, [(Some(Black), Some([2, 0])); 2]);
}

#[test]
fn letters_and_messages_go_up_to_their_limits() {
    let padded = |length| Body::read(GAME_KIND, &format!("{:length$}", Letter::GotCard(1).write(PACE)));
    assert_eq!([14_100, 14_101].map(padded), [Body::Letter(Letter::GotCard(1).into(), PACE), Body::Nonsense]);
    let photo = format!("{:A<12000}", "data:image/jpeg;base64,");
    let largest = Card {
        name: "😀".repeat(30),
        about: "\u{1}".repeat(300),
        photo,
        picture: "butterfly".into(),
        changed: u64::MAX,
    };
    assert!(largest.is_sound() && Body::read(GAME_KIND, &Letter::Card(largest).write(100)) != Body::Nonsense);

    let (ann, bob) = begun(RuleSet::Standard);
    [1000, 1001].into_iter().for_each(|length| ann.write(BOB, "ї".repeat(length), NOW));
    settle(&ann, &bob);
    let (count, messages) = bob.store.messages(BOB, ANN, 9);
    assert_eq!((count, messages[0].sealed.chars().count()), (1, 1000));
    // The one that was refused is the later by a second.
    assert_eq!((PATIENCE, [0, 1].map(|late| ann.due(NOW + PATIENCE + late).len())), (30 * 86_400, [1, 0]));
}

#[test]
fn ten_invitations_may_wait_and_those_called_off_count_for_a_day() {
    let (ann, bob) = begun(RuleSet::Standard);
    (10..21).for_each(|id| propose(&ann, 2 * id, Black));
    let letters: Vec<_> = ann.due(NOW).iter().map(|letter| wrapped(&ann, letter)).collect();
    let waiting_after = |now| {
        letters.iter().for_each(|letter| drop(bob.take_at(letter, now)));
        News::of(&bob.store, BOB).invitations
    };
    assert_eq!((letters.len(), waiting_after(NOW)), (11, 10));
    (10..21).for_each(|id| bob.store.act(GameId(2 * id), White, &Act::Say(LastWord::Withdrew), NOW));
    assert_eq!([86_399, 86_400].map(|later| waiting_after(NOW + later)), [0, 1]);
}

#[test]
fn news_is_sent_while_its_game_is_under_way_and_for_30_days_after() {
    let (ann, _) = begun(RuleSet::Standard);
    let after_30_days = || {
        [NOW + 30 * 86_400 - 1, NOW + 30 * 86_400]
            .map(|now| (ann.due(now).len(), ann.store.summary(ID).unwrap().is_in_play(now)))
    };
    act(&ann, Act::Play("f5".into()));
    assert_eq!(after_30_days(), [(1, true); 2]);
    act(&ann, Act::Say(LastWord::Resigned));
    assert_eq!(after_30_days(), [(1, true), (0, false)]);
}

#[test]
fn an_old_invitation_that_is_declined_is_answered() {
    let ((ann, bob), later) = (begun(RuleSet::Standard), NOW + 40 * 86_400);
    propose(&ann, 20, Black);
    settle(&ann, &bob);
    bob.store.act(GameId(20), !Black, &Act::Say(LastWord::Withdrew), later);
    let about = |letter: &Outgoing| letter.letter()?.report()?.id();
    assert_eq!(bob.due(later).iter().filter_map(about).collect::<Vec<_>>(), [GameId(20)]);
}

#[test]
fn a_block_ends_what_is_open_and_nothing_sent_during_it_ever_arrives() {
    let (ann, bob) = begun(RuleSet::Standard);
    play(&ann, &bob, "f5d6");
    propose(&ann, 20, Black);
    settle(&ann, &bob);
    let open = Dealings { games: vec![ID], invitations: vec![GameId(20)], championships: vec![] };
    assert_eq!(bob.dealings(ANN, &at_once(bob.store.overview()), NOW), open);
    at_once(bob.block(ANN, NOW));
    assert!(bob.relays(NOW).carries(RELAY, ANN), "until Ann has been told");

    // Ann's move crosses the block, and her clock is an hour ahead.
    act(&ann, Act::Play("c3".into()));
    ann.write(BOB, "During".into(), NOW + 3600);
    propose(&ann, 30, Black);
    settle(&ann, &bob);
    let ends = [&ann, &bob].map(|desk| (game(desk).played(), game(desk).ending(), desk.store.ratings().rating(BOB)));
    assert_eq!(ends, [(3, Some(Ending::Left(White)), 1184); 2]);
    assert!(!bob.relays(NOW).carries(RELAY, ANN));

    bob.store.change_contact(BOB, ANN, |contact| contact.unblock(NOW + 60));
    ann.write(BOB, "After".into(), NOW + 3700);
    settle(&ann, &bob);
    let texts: Vec<_> = bob.store.messages(BOB, ANN, 9).1.into_iter().map(|message| message.sealed).collect();
    assert_eq!((texts, News::of(&bob.store, BOB).invitations, ann.due(NOW)), (vec!["After".into()], 0, vec![]));
    assert!([20, 30].into_iter().all(|id| ann.store.duel(GameId(id)).unwrap().meeting.is_called_off()));
}

#[test]
fn a_championship_is_listed_between_rounds_until_one_gives_it_up() {
    let (ann, bob) = (player(ANN), player(BOB));
    bob.accept(&offer(&ann, ID, RuleSet::Standard, Terms { round: Round::first(4), ..Terms::default() }));
    settle(&ann, &bob);
    act(&ann, Act::Say(LastWord::Resigned));
    settle(&ann, &bob);
    let listed = |desk: &Desk, now| at_once(desk.store.overview()).between_rounds(now).count();
    assert_eq!([NOW + PATIENCE - 1, NOW + PATIENCE].map(|now| listed(&ann, now)), [1, 0]);
    assert_eq!(game(&ann).title(None), None);

    at_once(bob.block(ANN, NOW));
    settle(&ann, &bob);
    let title =
        |desk: &Desk| (game(desk).title(desk.store.duel(GameId(8)).map(|next| next.meeting)), listed(desk, NOW));
    assert_eq!([&ann, &bob].map(title), [(Some(Title::GivenUpBy(White)), 0); 2]);
}
