// Every screen and dialog, on a device that has a game of each kind.

import { LINKS, PASSWORD, seed } from '../support/released.mjs';
import { expect } from './friends.mjs';

const BOARD = '[role=grid]';

const SIEGE = 'rules=ringo&from=b2,f5,k0/c1,e2,g3,h3A&moves=b2b1e2e3b1k0';

const SET = '0000000000000001';
const TASK = {
  position: '-----------------X------OOOOOO---O-OOO---OOOOO-----O-------O---- X',
  right: 'f7',
  question: 'Знайдіть хід, який не віддає суперникові жодного кута й лишає вам добрий вибір.',
};
const RESULTS = ['Ганна Коваленко', 'Борис'].map((name, pupil) => ({
  name,
  outcomes: Array.from({ length: 7 }, (_, task) => (task + pupil) % 3 > 0),
}));
const LEARNING = {
  'reversi:repertoire': { black: ['f5d6c3d3c4', 'f5f6e6f4e3', 'f5d6c5'] },
  [`reversi:set:${SET}`]: { title: 'Кути та краї', tasks: Array(7).fill(TASK), results: RESULTS },
};

const CLUB = ['f5d6c3d3c4 1-0', 'f5d6c5f4 0-1', 'e6f4e3f6g5d6e7f5c5']
  .map((moves) => `[Black "Ганна Коваленко"]\n[White "Борис"]\n[Event "Кубок"]\n[Date "2026"]\n${moves}\n`)
  .join('\n');

/** Each screen's address, something that shows once it is whole, and what to click on the way. */
export const SCREENS = {
  play: ['#/game/bb26cdfc1ebe1b3a', BOARD],
  ringo: ['#/', BOARD],
  'Ringo match': ['#/play/ringo', '.siege p'],
  'new Ringo game': ['#/play/ringo', 'dialog', '.toolbar > :first-child'],
  'Ringo review': [`#/review?${SIEGE}`, '.tally', '.retry .buttons > :first-child'],
  'Ringo key moment': [`#/review?${SIEGE}`, '.retry'],
  link: [LINKS.classic, BOARD],
  'new game': [LINKS.game, 'dialog', '.toolbar > :first-child'],
  share: [LINKS.game, 'dialog', '.toolbar > :last-child'],
  settings: [LINKS.game, 'dialog', 'nav button'],
  study: [LINKS.study, BOARD],
  review: ['#/review/2d46c62ea8eadc41', '.tally', '.retry .buttons > :first-child'],
  'key moment': ['#/review/2d46c62ea8eadc41', '.term', '.retry .buttons > :last-child'],
  explorer: ['#/explorer?moves=f5d6', '.explorer .listing', '.explorer summary'],
  'score sheet': [`#/sheet/${'00'.repeat(18)}0304${'00'.repeat(17)}01`, '.listing'],
  print: ['#/print/2d46c62ea8eadc41', '.paper'],
  import: ['#/import', 'textarea'],
  editor: ['#/editor', BOARD],
  learn: ['#/learn', '.medal'],
  lesson: ['#/lesson/corners/2', BOARD],
  'Ringo lesson': ['#/lesson/ringo', BOARD],
  puzzle: [LINKS.puzzle, BOARD],
  practice: ['#/practice', BOARD],
  openings: ['#/openings/black/f5', '.branches li'],
  'adding lines': ['#/openings', '.starters', '.toolbar > :nth-child(2)'],
  players: ['#/players', '.roll a'],
  set: [`#/sets/${SET}`, '.marked', 'summary'],
  task: [`#/sets/${SET}/1`, '.value'],
  worksheet: [`#/sets/${SET}/print`, '.key'],
  projector: [`#/sets/${SET}/show`, BOARD],
  rules: ['#/how-to-play', BOARD],
  'older rules': ['#/older-rules', BOARD],
  'Ringo rules': ['#/ringo', BOARD],
  history: ['#/games', '.games li', 'summary'],
  selecting: ['#/games', '.selection', '.page > .buttons:has(+ .games) button'],
  insights: ['#/insights', '.plot', 'summary'],
  'empty library': ['#/library', '.primary'],
  library: ['#/library', '.collections', 'summary'],
  collection: ['#/library', '.listing', '.collections a'],
  ranking: ['#/ranking', '.career'],
  profile: ['#/profile', '[type=password]', 'summary'],
  registering: ['#/profile', '#register'],
  contact: ['#/player/d54fc6ef23d37357', 'bdi'],
  backup: ['#/backup', '[type=file]'],
  friends: ['#/friends', '.roster', 'summary'],
  online: ['#/online', '[name=relay]'],
  invitation: ['#/match/103bb2b0632ee390', '.presence'],
  join: [LINKS.invitation, 'form'],
  live: ['#/match/7fb1cf439ddf2850', 'bdi'],
  'live, ended': ['#/match/7fb1cf439ddf284f', 'bdi'],
  reply: [LINKS.reply, BOARD],
};

export async function furnish(player, screen) {
  await seed(player.page, player.site);
  await player.page.evaluate((values) => {
    for (const [key, value] of values) localStorage[key] = JSON.stringify({ v: 4, value });
  }, Object.entries(LEARNING));
  if (['Ringo match', 'new Ringo game'].includes(screen)) {
    await player.page.evaluate(
      (game) => {
        const stored = JSON.parse(localStorage['reversi:settings']);
        localStorage['reversi:settings'] = JSON.stringify({ ...stored, settings: { ...stored.settings, game } });
      },
      screen === 'Ringo match' ? { match: true } : { color: 'white' },
    );
  }
  if (['explorer', 'library', 'collection'].includes(screen)) {
    await player.collect({ name: 'Клуб.pgn', mimeType: 'text/plain', buffer: Buffer.from(CLUB) });
  }
  if (['registering', 'join'].includes(screen)) return;
  await player.open('#/profile');
  await player.signIn(PASSWORD);
  await expect(player.button('Sign out')).toBeVisible();
}

export async function show(player, screen) {
  const [fragment, sign, click] = SCREENS[screen];
  await player.open(fragment);
  if (click) await player.page.locator(click).last().click();
  await player.page.locator(sign).first().waitFor();
}
