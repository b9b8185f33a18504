//! Which relay gets whose letters.

use super::*;
use crate::{
    model::{meeting::LastWord, people::Identity},
    online::outbox::Outbox,
    storage::archive::memory::at_once,
};

const SITE: &str = "wss://site";
const EVES: &str = "wss://eve";
const CAT: PlayerId = PlayerId(0x0303_0303_0303_0303);
const DAY: u64 = 86_400;

fn invite(host: &Desk, id: u64, relay: &str) -> Invitation {
    host.store.change_relays(host.me, |relays| relays.agree(None, &[relay.into()]));
    let meeting = Meeting::new(Via::Live, [Some(host.me), None], Terms::default());
    let duel = Duel::new(GameId(id), RuleSet::Standard, Default::default(), meeting).after(Black, &Act::Join).unwrap();
    host.store.save_duel(&duel, NOW);
    Invitation::read(&host.invitation(&duel, |_| false).unwrap().write()).unwrap()
}

/// Has each player hand each of their relays what the service would, with signs of life and answers, and delivers it to
/// those who ask there. Gives each relay with the senders and recipients that it has seen.
fn carry(players: &[&Desk]) -> Vec<(String, PlayerId, PlayerId)> {
    let (mut seen, mut answers) = (Vec::new(), vec![Vec::new(); players.len()]);
    for (index, from) in (0..4).flat_map(|_| players.iter().enumerate()) {
        let (relays, mut letters) = (from.relays(NOW), std::mem::take(&mut answers[index]));
        letters.extend(
            (1..5).flat_map(|id| from.attended(Some(GameId(id * 10)))).filter_map(|duel| from.here(duel.id, false)),
        );
        for relay in relays.in_use() {
            let (mut outbox, due) = (Outbox::default(), from.due(NOW));
            letters.iter().for_each(|letter| outbox.add(letter.clone()));
            while let Some(letter) = outbox.next(&due, |to| relays.carries(&relay, to), 0) {
                outbox.taken(&letter, 0);
                seen.push((relay.clone(), from.me, letter.recipient));
                let asks = |to: &&Desk| to.me == letter.recipient && to.relays(NOW).in_use().contains(&relay);
                if let Some(to) = players.iter().position(asks) {
                    answers[to]
                        .extend(players[to].receive(&wrapped(from, &letter), &relay, &|text| text.into(), NOW).answer);
                }
            }
        }
    }
    seen.sort();
    seen.dedup();
    seen
}

fn on(relay: &str, seen: &[(String, PlayerId, PlayerId)]) -> Vec<(PlayerId, PlayerId)> {
    seen.iter().filter(|(address, ..)| address == relay).map(|&(_, from, to)| (from, to)).collect()
}

fn moves(mailbox: &Desk, id: u64) -> String {
    mailbox.store.duel(GameId(id)).unwrap().moves().into()
}

/// Ann has invited Bob through the site's relay to game 10, and has joined Eve's game 20. Cat shares Ann's device.
fn circle(local: &Memory) -> [Desk; 4] {
    let [cat, ann, bob, eve] = [player_on(local, CAT), player_on(local, ANN), player(BOB), player(EVE)];
    bob.accept(&invite(&ann, 10, SITE));
    ann.accept(&invite(&eve, 20, EVES));
    carry(&[&ann, &bob, &eve]);
    [ann, bob, cat, eve]
}

#[test]
fn an_invitations_relay_serves_one_player_for_one_contact() {
    let [ann, bob, cat, eve] = circle(&Memory::default());
    ann.store.act(GameId(10), Black, &Act::Play("f5".into()), NOW);
    ann.store.change_card(ANN, NOW, |card| card.about = "Hello".into());
    bob.store.change_card(BOB, NOW, |card| card.about = "Hi".into());
    for (from, to) in [(&ann, BOB), (&bob, ANN), (&ann, EVE)] {
        from.write(to, "Good luck".into(), NOW);
    }
    let seen = carry(&[&ann, &bob, &cat, &eve]);
    assert_eq!(on(EVES, &seen), [(ANN, EVE), (EVE, ANN)]);
    assert_eq!((moves(&bob, 10).as_str(), ann.due(NOW), bob.due(NOW)), ("f5", vec![], vec![]));
    assert_eq!((cat.relays(NOW).listed(), bob.relays(NOW).in_use()), (vec![], vec![SITE.into()]));
    assert_eq!(invite(&ann, 30, SITE).relays, [SITE]);
    assert_eq!(bob.invitation(&bob.store.duel(GameId(10)).unwrap(), |_| false), None);
}

#[test]
fn a_relay_is_left_when_its_contact_is_blocked_or_its_invitation_comes_to_nothing() {
    let [ann, bob, _, eve] = circle(&Memory::default());
    at_once(ann.block(EVE, NOW));
    carry(&[&ann, &eve]);
    assert_eq!(ann.relays(NOW).in_use(), [SITE]);

    let withdrawn = invite(&eve, 30, EVES);
    eve.store.act(GameId(30), Black, &Act::Say(LastWord::Withdrew), NOW);
    bob.accept(&withdrawn);
    assert!(bob.relays(NOW).carries(EVES, EVE));
    carry(&[&bob, &eve]);
    assert_eq!(bob.relays(NOW).in_use(), [SITE]);
    bob.accept(&Invitation { relays: vec![SITE.into()], ..invite(&eve, 40, SITE) });
    assert_eq!(bob.relays(NOW).in_use(), [SITE]);
}

#[test]
fn a_relay_that_the_site_adds_is_not_used() {
    let [ann, ..] = circle(&Memory::default());
    ann.store.change_relays(ANN, |relays| relays.learn_site(&["wss://new".into(), SITE.into()]));
    assert_eq!(ann.relays(NOW).in_use(), [SITE, EVES]);
}

/// Ann's device as version 3 would have it. She has removed one relay, and has not been online since Cat joined another.
fn as_version_3(local: &Memory) -> Desk {
    let mut texts = local.texts.borrow_mut();
    texts.retain(|key, _| !key.starts_with("reversi:relays:"));
    let device = format!(
        r#""first":"{ANN}","guest":"{CAT}","online":true,"site_relays":true,"relays":["{EVES}","wss://later"],"refuses_invitations":true"#
    );
    texts.insert("reversi:device".into(), format!(r#"{{"v":3,"value":{{{device}}}}}"#));
    for player in [ANN, CAT] {
        let relays = format!(r#"[["{SITE}",1],["{EVES}",1],["wss://removed",1]]"#);
        texts.insert(
            format!("reversi:post:{player}"),
            format!(r#"{{"v":3,"value":{{"relays":{relays},"events":""}}}}"#),
        );
    }
    Desk::on(Store::new(local.clone()), ANN)
}

fn upgrade(store: &Store) {
    store.share_out_relays();
    for player in [ANN, CAT] {
        store.change_relays(player, |relays| relays.learn_site(&[SITE.into(), "wss://new".into()]));
    }
}

#[test]
fn version_3s_relays_carry_on_its_games_and_nothing_else() {
    let local = Memory::default();
    let [_, bob, _, eve] = circle(&local);
    let ann = as_version_3(&local);
    assert!(ann.store.device().online);
    upgrade(&ann.store);
    let (device, cats) = (ann.store.device(), ann.store.relays(CAT));
    assert_eq!((device.first, device.guest, device.refuses_invitations), (Some(ANN), Some(CAT), true));
    assert_eq!((cats.in_use(), cats.listed()), (vec![], vec![EVES.into(), "wss://later".into()]));
    assert_eq!((ann.relays(NOW).in_use(), ann.store.device().online), (vec![SITE.into(), EVES.into()], false));

    ann.store.act(GameId(10), Black, &Act::Play("f5".into()), NOW);
    eve.store.act(GameId(20), Black, &Act::Play("e6".into()), NOW);
    carry(&[&ann, &bob, &eve]);
    ann.store.act(GameId(20), !Black, &Act::Play("f4".into()), NOW);
    let (dan, invitation) = (player(PlayerId(0x0404_0404_0404_0404)), invite(&ann, 30, SITE));
    dan.accept(&invitation);
    // Once Bob has been heard on the site's relay, Eve's gets no more of his letters.
    let seen = carry(&[&ann, &bob, &eve, &dan]);
    assert_eq!((on(EVES, &seen), invitation.relays), (vec![(ANN, EVE), (EVE, ANN)], vec![SITE.into()]));
    assert_eq!([moves(&bob, 10), moves(&eve, 20)], ["f5", "e6f4"]);
    assert_eq!(ann.relays(NOW).contacts_on(&EVES.into()), [EVE]);
    // If nobody had been heard on it, it would be left in the end.
    ann.store.change_relays(ANN, |relays| relays.for_contact.clear());
    assert_eq!([30 * DAY - 1, 30 * DAY].map(|later| ann.relays(NOW + later).in_use().len()), [2, 1]);
}

#[test]
fn version_3s_open_invitation_is_still_answered() {
    let (local, bob) = (Memory::default(), player(BOB));
    let invitation = invite(&player_on(&local, ANN), 10, EVES);
    let ann = as_version_3(&local);
    ann.store.share_out_relays();
    bob.accept(&invitation);
    carry(&[&ann, &bob]);
    assert_eq!(bob.store.duel(GameId(10)).unwrap().turn(), Some(Black));
    assert_eq!((ann.relays(NOW).to(Some(BOB)), ann.relays(NOW).to(None)), (vec![EVES.into()], vec![]));
}

#[test]
fn version_3s_relays_survive_full_storage() {
    let local = Memory::default();
    circle(&local);
    let ann = as_version_3(&local);
    local.full.set(true);
    upgrade(&ann.store);
    let shared = ann.store.relays(ANN);
    local.full.set(false);
    let reloaded = Store::new(local);
    upgrade(&reloaded);
    assert_eq!((shared.in_use().len(), reloaded.relays(ANN), reloaded.device().has_relays()), (2, shared, false));
}

#[test]
fn a_backup_brings_each_relay_for_what_it_was_and_connects_to_nothing() {
    let [ann, ..] = circle(&Memory::default());
    let (backup, fresh) = (ann.store.backup_with_keys(String::new(), &|key| key.into()), Store::new(Memory::default()));
    fresh.restore_with_keys(&backup, &|key| Some(key.into())).unwrap();
    let relays = fresh.relays(ANN);
    assert_eq!((relays.in_use(), relays.to(Some(BOB)), relays.to(Some(EVE)).len()), (vec![], vec![SITE.into()], 2));

    let online = player(ANN);
    online.store.change_relays(ANN, |relays| relays.agree(None, &["wss://own".into()]));
    online.store.restore(&backup).unwrap();
    assert_eq!((online.relays(NOW).in_use(), online.relays(NOW).listed().len()), (vec!["wss://own".into()], 3));
}

#[test]
fn a_guest_who_has_come_without_their_key_plays_live_with_a_new_one() {
    let ([old, bob, ..], store) = (circle(&Memory::default()), Store::new(Memory::default()));
    store.restore(&old.store.backup()).unwrap();
    assert_eq!(store.identity_of(ANN, None), Some(Identity { player: ANN, secret: None }));
    let public = PlayerId(0x0a0a_0a0a_0a0a_0a0a);
    store.change_person(ANN, |ann| {
        (ann.key, ann.secret) = (public.to_string().repeat(4), Some(Secret::Open("cd".into())))
    });
    let ann = Desk::on(store, ANN);
    ann.accept(&invite(&bob, 30, SITE));
    for (from, to) in [(&ann, &bob), (&bob, &ann), (&bob, &ann), (&ann, &bob)] {
        from.store.act(GameId(30), Black, &Act::Play("f5".into()), NOW);
        take(to, &wrapped(from, &from.here(GameId(30), false).or(from.due(NOW).pop()).unwrap()));
    }
    let seats = [&ann, &bob].map(|mailbox| mailbox.store.duel(GameId(30)).unwrap().meeting.seats);
    assert_eq!((moves(&ann, 30).as_str(), seats), ("f5", [[Some(BOB), Some(ANN)], [Some(BOB), Some(public)]]));
}
