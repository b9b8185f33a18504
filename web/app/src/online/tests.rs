use reversi_board::{game::GameId, playable::Playable, ringo::Ringo};
use reversi_engine::{
    Color::{self, Black, White},
    Position, RuleSet,
    internal::record::Ending,
};

use super::{
    letter::*,
    mailbox::{Incoming, Mailbox},
    outbox::Outbox,
};
use crate::{
    model::{
        meeting::{
            Act, Duel, Invitation, LastWord, Meeting, PATIENCE, Report, Terms, Via,
            tests::{ANN, BOB, key},
        },
        people::{Card, Person, PlayerId, Secret},
        read_marks::ReadMarks,
    },
    online::News,
    storage::{Store, tests::Memory},
};

const ID: GameId = GameId(7);
pub const EVE: PlayerId = PlayerId(0x0e0e_0e0e_0e0e_0e0e);
pub const NOW: u64 = 1_798_000_000;

pub fn player_on(local: &Memory, me: PlayerId) -> Mailbox {
    let store = Store::new(local.clone());
    store.save_person(me, &Person::new(&key(me), &format!("Player {}", me.0 as u8), Some(Secret::Open("ab".into()))));
    Mailbox { store, me }
}

pub fn player(me: PlayerId) -> Mailbox {
    player_on(&Memory::default(), me)
}

pub fn wrapped(from: &Mailbox, letter: &Outgoing) -> Incoming {
    let (kind, text, at) = match &letter.content {
        Content::Letter(letter) => (GAME_KIND, letter.write(), NOW),
        Content::Message(at, text) => (CHAT_KIND, text.clone(), *at),
    };
    Incoming { relay: String::new(), from: from.store.person(from.me).unwrap().key, kind, text, at }
}

fn take(to: &Mailbox, incoming: &Incoming) -> Option<Outgoing> {
    to.receive(incoming, &|text| text.into(), NOW).answer
}

/// Delivers all that is due between two players, and the answers, as a good connection would.
fn settle(one: &Mailbox, other: &Mailbox) {
    for (from, to) in [(one, other), (other, one)].repeat(3) {
        from.store.forget();
        for letter in from.due(NOW).into_iter().chain(from.here(ID, false)).filter(|letter| letter.to == key(to.me)) {
            take(to, &wrapped(from, &letter)).into_iter().for_each(|answer| drop(take(from, &wrapped(to, &answer))));
        }
    }
}

/// Ann, as Black, makes an invitation link.
fn invite(ann: &Mailbox, rules: RuleSet) -> Invitation {
    let meeting = Meeting::new(Via::Live, [Some(ANN), None], Terms { rated: true, minutes: 1, round: None });
    let duel = Duel::new(ID, rules, ["Ann".into(), String::new()], meeting).after(Black, &Act::Join).unwrap();
    ann.store.save_duel(&duel, NOW);
    Invitation::read(&Invitation { duel, key: key(ANN), relays: vec!["wss://a".into()] }.write()).unwrap()
}

fn begun(rules: RuleSet) -> (Mailbox, Mailbox) {
    let (ann, bob) = (player(ANN), player(BOB));
    bob.join(&invite(&ann, rules), NOW).unwrap();
    settle(&ann, &bob);
    (ann, bob)
}

fn game(mailbox: &Mailbox) -> Duel {
    mailbox.store.duel(ID).unwrap()
}

fn act(mailbox: &Mailbox, act: Act) {
    mailbox.store.act(ID, game(mailbox).meeting.side_of(mailbox.me).unwrap(), &act, NOW);
}

fn any_move<P: Playable>(duel: &Duel, random: &mut fastrand::Rng) -> Option<Act> {
    Some(Act::Play(P::join(random.choice(duel.game::<P>()?.record.latest().moves()))))
}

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
                0..880 => {
                    any_move::<Position>(&before, &mut random).or_else(|| any_move::<Ringo>(&before, &mut random))
                }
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
    for (mailbox, mv) in [(&ann, "f5"), (&bob, "d6"), (&ann, "c3")] {
        act(mailbox, Act::Play(mv.into()));
        settle(&ann, &bob);
    }
    let (before, mut honest) = (ann.store.backup(), game(&bob).report(White).unwrap());
    (honest.moves, honest.side_state.acts) = ("f5d6c3d3".into(), 9);
    let lies: [fn(&mut Report); 12] = [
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
        |report| report.side_state.answers = 1,
        |report| report.name = "a".repeat(40_000),
    ];
    let letter = |report| Letter::News(report).write();
    let lies = lies.map(|lie| {
        let mut report = honest.clone();
        lie(&mut report);
        letter(report)
    });
    let photo = Letter::Card(Card { photo: "https://example.org/a.jpg".into(), changed: 9, ..Card::default() }).write();
    let malformed = [
        "",
        "null",
        "[]",
        r#"{"v":1,"letter":{"news":{}}}"#,
        &photo,
        &Letter::Taken(ID.to_string()).write(),
        &letter(honest.clone()).replace("\"v\":1", "\"v\":2"),
    ]
    .map(String::from);
    let send = |from: String, kind, text: &str| {
        take(&ann, &Incoming { relay: String::new(), from, kind, text: text.into(), at: NOW })
    };
    for text in lies.iter().chain(&malformed) {
        assert_eq!((send(key(BOB), GAME_KIND, text), ann.store.backup()), (None, before.clone()), "{text:.200}");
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
        friend.join(&invitation, NOW).unwrap();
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
    bob.join(&invite(&ann, RuleSet::Standard), NOW).unwrap();
    act(&ann, Act::Play("f5".into()));
    act(&bob, Act::Say(LastWord::Left));
    settle(&ann, &bob);
    assert_eq!((ann.store.ratings().rating(ANN), ann.store.contacts(ANN).len()), (1216, 1));
}

fn propose(from: &Mailbox, id: u64, side: Color) {
    let duel = Duel::new(
        GameId(id),
        RuleSet::Standard,
        Default::default(),
        Meeting::new(Via::Live, [Some(ANN), Some(BOB)], Terms::default()),
    );
    from.store.save_duel(&duel.after(side, &Act::Join).unwrap(), NOW);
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
    bob.join(&invite(&ann, RuleSet::Standard), NOW).unwrap();
    settle(&ann, &bob);
    let texts = |mailbox: &Mailbox| {
        mailbox.store.messages(BOB, ANN, 9).1.into_iter().map(|message| message.sealed).collect::<Vec<_>>()
    };
    ["One", "Two"].into_iter().for_each(|text| ann.write(BOB, text.into(), NOW));

    bob.store.change_contact(BOB, ANN, |contact| contact.blocked = true);
    settle(&ann, &bob);
    assert_eq!((texts(&bob).len(), ann.due(NOW).len()), (0, 2));
    bob.store.change_contact(BOB, ANN, |contact| contact.blocked = false);
    local.full.set(true);
    settle(&ann, &bob);
    assert_eq!((texts(&bob).len(), ann.due(NOW).len()), (2, 2));
    local.full.set(false);
    bob.store.change_device(|device| device.refuses_invitations = true);
    settle(&ann, &bob);
    assert_eq!((texts(&player_on(&local, BOB)), ann.due(NOW)), (vec!["One".into(), "Two".into()], vec![]));
}

#[test]
fn a_refused_letter_waits_its_turn_and_a_taken_one_is_sent_again_only_if_it_seems_lost() {
    let due = [1, 2].map(|at| Outgoing {
        recipient: BOB,
        to: "bob".into(),
        topic: at.to_string(),
        content: Content::Message(at, String::new()),
    });
    let mut outbox = Outbox::default();
    outbox.refused(&due[0], 0);
    assert_eq!(
        (outbox.next(&due, |_| true, 2499), outbox.next(&due, |_| true, 2500), outbox.is_held_up()),
        (None, Some(due[0].clone()), true)
    );
    outbox.refused(&due[0], 2500);
    assert_eq!(outbox.next(&due, |_| true, 5000), Some(due[1].clone()));
    due.iter().for_each(|letter| outbox.taken(letter, 8000));
    outbox.heard_from("bob", 9000);
    assert_eq!((outbox.next(&due, |_| true, 99_000), outbox.is_held_up()), (None, false));
    outbox.heard_from("bob", 99_000);
    assert_eq!(outbox.next(&due, |_| true, 99_000), Some(due[0].clone()));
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
fn a_device_that_has_forgotten_its_own_moves_goes_on_once_the_player_takes_the_other_board() {
    let (ann, bob) = begun(RuleSet::Standard);
    let forgetful = player(ANN);
    forgetful.store.restore(&ann.store.backup()).unwrap();
    for (mailbox, mv) in [(&ann, "f5"), (&bob, "d6"), (&ann, "c3"), (&bob, "d3")] {
        act(mailbox, Act::Play(mv.into()));
        settle(&ann, &bob);
    }
    let outcome = forgetful.receive(&wrapped(&bob, &bob.here(ID, false).unwrap()), &|text| text.into(), NOW);
    assert_eq!(game(&forgetful).moves(), "");
    forgetful.yield_to(&outcome.dispute.unwrap().1.unwrap(), NOW).unwrap();
    act(&forgetful, Act::Play("c4".into()));
    take(&bob, &wrapped(&forgetful, &forgetful.due(NOW)[0]));
    assert_eq!(game(&bob).moves(), "f5d6c3d3c4");
}

#[test]
fn the_next_round_begins_although_the_result_changed_after_it_was_asked_for() {
    let (ann, bob) = begun(RuleSet::Standard);
    for mailbox in [&ann, &bob] {
        let mut duel = game(mailbox);
        duel.meeting.terms.round = crate::model::meeting::Round::first(2);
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
    let padded = |length| format!("{:length$}", Letter::GotCard(1).write());
    assert_eq!([32_000, 32_001].map(|length| Letter::read(&padded(length))), [Some(Letter::GotCard(1)), None]);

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
        letters.iter().for_each(|letter| drop(bob.receive(letter, &|text| text.into(), now)));
        News::of(&bob.store, BOB).invitations
    };
    assert_eq!((letters.len(), waiting_after(NOW)), (11, 10));
    (10..21).for_each(|id| bob.store.act(GameId(2 * id), White, &Act::Say(LastWord::Withdrew), NOW));
    assert_eq!([86_399, 86_400].map(|later| waiting_after(NOW + later)), [0, 1]);
}

#[test]
fn a_refused_letter_waits_half_a_minute_at_most() {
    let due =
        [Outgoing { recipient: BOB, to: key(BOB), topic: "a".into(), content: Content::Message(1, String::new()) }];
    let mut outbox = Outbox::default();
    (0..9).for_each(|_| outbox.refused(&due[0], 0));
    assert_eq!([29_999, 30_000].map(|now| outbox.next(&due, |_| true, now).is_some()), [false, true]);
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
