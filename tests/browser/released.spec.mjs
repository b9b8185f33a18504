// What a released version has stored or linked must open, whole, in every later one.

import { BACKUP, BACKUP_2, LINKS, LINKS_2, PASSWORD, STORAGE, seed, seed4 } from '../support/released.mjs';
import { SHORTEST } from './app.mjs';
import { expect, test } from './friends.mjs';

async function hasEverything(player) {
  const { page, main } = player;
  await player.open('#/profile');
  await player.signIn(PASSWORD);
  await expect(main.locator('textarea')).toHaveValue('Люблю кути');
  await expect(main.locator('img')).toHaveJSProperty('naturalWidth', 96);
  const games = await player.savedGames();
  await expect(games).toHaveText([
    /Unfinishedvs Computer · 2 · Ringo2 moves/,
    /Unfinishedvs Богдан.*Rated · Game 2 of 41 move/,
    /Win 13–0vs Богдан.*no. 2 in the ranking · Rated/,
    /Unfinishedvs Тарас/,
    /Win 2–2vs Оля.*Classic Reversi · RatedWhite resigned/,
    /Black wins. 13–0/,
    /White wins. 5–2Рене – Ігор/,
    /Loss 3–3vs Computer · 2Black resigned/,
  ]);
  await expect(games.last().getByRole('button', { name: 'Favourite', pressed: true })).toBeVisible();
  for (const [fragment, moves, words] of [
    [
      '#/match/7fb1cf439ddf2850',
      'f5',
      /offers a draw.*Ганна 1 : 0 Богдан.*10 min each · Game 2 of 4.*Гарна партія!.*Дякую/,
    ],
    ['#/match/ce73dd598c62254d', 'f5', /wait for Тарас/],
    ['#/analysis/2d46c62ea8eadc41', SHORTEST, /Accuracy/],
    ['#/analysis/133bafca33064bbd', null, /Початок/],
    ['#/ranking', null, /Ганна12312–0.*Богдан Довгопрізвищенко1185.*Оля1184/],
    ['#/daily', null, /Rating 7\d\d|rating:? 7\d\d/],
  ]) {
    await player.open(fragment);
    await expect(main).toContainText(words);
    if (moves) await player.shows(moves);
  }
  await expect(page.getByText('could not be read')).toHaveCount(0);
}

test('stored data opens whole', async ({ person, site }) => {
  const player = await person('Ганна');
  await seed(player.page, site);
  await hasEverything(player);
  const kept = Object.keys(await player.stored()).filter((key) => !/:(relays|review):/.test(key));
  expect(kept.sort()).toEqual(Object.keys(STORAGE));
});

test('a backup of it opens whole on an empty device', async ({ person }) => {
  const player = await person('Ганна');
  await player.restore(BACKUP);
  await expect(player.main).toContainText('New games: 9.');
  await hasEverything(player);
});

async function hasAllOfVersion4(player) {
  await player.open('#/profile');
  await player.signIn(PASSWORD);
  await expect(player.button('Sign out')).toBeVisible();
  const games = await player.savedGames();
  await expect(games).toHaveCount(10);
  await expect(games.filter({ hasText: 'Ringo' })).toHaveCount(3);
  for (const [fragment, words] of [
    ['#/game/8dc51a6800bcccf9', /Game 2 of 2. You did not take the castle/],
    ['#/analysis/3d8439eb7a4afb4a', /Рене.*Ігор.*Best was c1xa1.*Запізно.*Accuracy/s],
    ['#/match/7fb1cf439ddf2850', /Гарна партія!.*Дякую/],
    ['#/openings/black/f5', /d6/],
    ['#/sets/0000000000000001', /Кути та краї.*Борис/],
    ['#/library', /Клуб.*3 games/],
    ['#/explorer?moves=f5d6', /c3.*c5|c5.*c3/],
  ]) {
    await player.open(fragment);
    await expect(player.main).toContainText(words);
  }
  await expect(player.page.getByText('could not be read')).toHaveCount(0);
}

test('stored data of version 4 opens whole', async ({ person, site }) => {
  const player = await person('Ганна');
  await seed4(player.page, site);
  await hasAllOfVersion4(player);
});

test('a backup of version 2 opens whole on an empty device', async ({ person }) => {
  const player = await person('Ганна');
  await player.restore(BACKUP_2);
  await expect(player.main).toContainText('New games: 12.');
  await hasAllOfVersion4(player);
});

test('every kind of link opens', async ({ person }) => {
  const player = await person('Тарас');
  const expected = {
    game: /Looking at move 3 of 5/,
    classic: /30 left.*Classic Reversi/,
    boxed: /boxed/i,
    ringo: /b6-b5/,
    position: /e2/,
    study: /Рене.*Ігор.*Початок.*c5/s,
    puzzle: /Black to play and win/,
    reply: /Your move.*Ганна 0 : 0 Тарас/,
    invitation: /Ганна invites you to play.*Ringo.*You play Defender.*127.0.0.1:45551/,
    ringoStudy: /Рене.*Ігор.*Запізно.*c1xa1/s,
    homework: /Кути та краї.*1 of 7/,
    result: /Тарас/,
    ending: /White resigned/,
  };
  for (const [kind, link] of Object.entries({ ...LINKS, ...LINKS_2 })) {
    await player.open(link);
    await expect(player.main).toContainText(expected[kind]);
    await expect(player.page.getByRole('alert')).toHaveCount(0);
  }
});
