// A file means what it says: its encoding, its ending and its tags, or why it is no file of games.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpus } from '../support/corpus.mjs';
import { expect, Game, SHORTEST, test } from './app.mjs';

const listed = (page) => page.getByRole('main').getByRole('listitem');

async function choose({ app, page }, contents) {
  await app.open('#/import');
  const file = { name: 'games', mimeType: 'text/plain', buffer: Buffer.from(contents, 'latin1') };
  await page.getByLabel('Choose a file').setInputFiles(file);
}

/** The text of the default export. */
async function exported({ app, page }) {
  await app.button('Share').click();
  await page.getByRole('radio', { name: 'Export' }).check();
  const text = await page.getByLabel('The game as text').inputValue();
  await page.keyboard.press('Escape');
  return text;
}

test('every file that was misread opens as it says', async ({ app, page }) => {
  test.skip(!corpus, 'REVERSI_CORPUS is not set');
  test.slow();
  const said = {
    'edax-text-from-position.txt': /g6 .*g5 .*c5/,
    'edax-two-dates.pgn': /Date "\?{4}/,
    'edax-unfinished.ggf': /Result "\*"/,
    'quest-resign.json': /Result "1-0".*"resignation"/s,
    'xot-opening.pgn': /Variant "xot"/,
    'played-out-lost-on-time.ggf': /Result "0-1".*"time forfeit"/s,
    'shift-jis.sgf': /可能/,
    'classic-stock.txt': /X 16 16/,
  };
  const rows = readFileSync(join(corpus, 'faults/expected.tsv'), 'utf8').trim().split('\n').slice(1);
  for (const [name, count, board, side, outcome] of rows.map((row) => row.split('\t'))) {
    await choose({ app, page }, readFileSync(join(corpus, 'faults', name)));
    if (count === '0') {
      await expect(page.getByRole('alert')).toContainText('Anti-Reversi');
      continue;
    }
    const isEncoded = outcome.includes('not UTF-8');
    if (isEncoded) {
      await expect(page.getByRole('alert')).toContainText('not UTF-8');
      await page.getByLabel('Encoding').selectOption('Japanese (Shift_JIS)');
    }
    if (count > 1 || isEncoded) {
      await expect(listed(page)).toHaveCount(Number(count));
      await listed(page).first().getByRole('button').click();
    }
    // A game with comments opens at its start.
    if (isEncoded) await app.moves.last().click();
    await expect.poll(() => app.board(), name).toBe(board);
    const text = await exported({ app, page });
    expect(Game.parse(text).turn(), name).toBe({ X: 'black', O: 'white', over: null }[side]);
    expect(text, name).toMatch(said[name] ?? /Result/);
  }
});

test('a file that is not UTF-8 is read in the encoding that it or the player names', async ({ app, page }) => {
  const sgf = (charset) => `(;GM[2]${charset}PB[\x95\x5c];B[f5];W[d6])`;
  const black = page.getByRole('group', { name: /^Black/ });
  await choose({ app, page }, sgf(''));
  await expect(page.getByRole('alert')).toContainText('This file is not UTF-8 text.');
  await page.getByLabel('Encoding').selectOption('Japanese (EUC-JP)');
  await expect(page.getByRole('alert')).toContainText('This file is not EUC-JP text.');
  await page.getByLabel('Encoding').selectOption('Japanese (Shift_JIS)');
  await listed(page).filter({ hasText: '表 – White' }).getByRole('button').click();
  await app.shows('f5d6');

  await choose({ app, page }, sgf('CA[ANSI]'));
  await expect(page.getByRole('alert')).toContainText('“ANSI”, which is unknown');
  await choose({ app, page }, sgf('CA[Shift_JIS]'));
  await expect(black).toContainText('表');

  // Pasted text has been decoded already.
  await app.open('#/import');
  await page.getByRole('textbox').fill('(;GM[2]CA[windows-1251]PB[Аня];B[e6])');
  await app.button('Open').click();
  await expect(black).toContainText('Аня');
});

test('a picture, an archive and a folder are named for what they are', async ({ app, page, context }) => {
  await choose({ app, page }, '\x89PNG\r\n\x1a\nf5');
  await expect(page.getByRole('alert')).toContainText('This is a picture');
  await choose({ app, page }, 'PK\x03\x04\0\0f5');
  await expect(page.getByRole('alert')).toContainText('This is not a text file');

  const browser = await context.newCDPSession(page);
  const data = { items: [], files: [import.meta.dirname], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
  await expect(page.getByRole('alert')).toContainText('This is a folder');
});

test('a stated ending and other tags last from the list to the default export', async ({ app, page }) => {
  const tags = '[Black "Ann"]\n[Round "3"]\n[Result "0-1"]\n[Termination "time forfeit"]\n';
  await choose({ app, page }, `${tags}\n${SHORTEST} 0-1\n\n[Variant "anti"]\n\n${SHORTEST}\n\nf5d6c3d3`);
  await expect(listed(page)).toHaveText([/White wins\. Black ran out of time\.0–1/, /Anti-Reversi/, /4 moves/]);
  await listed(page).first().getByRole('button').click();
  await app.shows(SHORTEST);
  await page.reload();
  await expect(page.getByRole('group', { name: /^White/ })).toContainText('winner');
  const text = await exported({ app, page });
  for (const tag of tags.trim().split('\n')) expect(text).toContain(tag);
  expect(Game.parse(text).result()).toEqual({
    winner: 'white',
    reason: 'out-of-time',
    discs: { black: 13, white: 0 },
    score: { black: 0, white: 64 },
  });
});

test('a name past the limit is cut only when the player says so, and any accent is folded', async ({ app, page }) => {
  await app.open('#/import');
  await page.getByRole('textbox').fill(`[Black "Şükrü Dvořák"][Site "${'a'.repeat(1001)}"] f5\n[Black "Bo"] e6`);
  await app.button('Open').click();
  await page.getByRole('searchbox').fill('sukru dvorak');
  await expect(listed(page)).toHaveCount(1);
  await listed(page).getByRole('button').click();
  await expect(page.getByRole('alert')).toContainText('more than 1,000 characters');
  await app.button('Open with the tags cut short').click();
  await app.shows('f5');
});

for (const [name, number, square] of [
  ['review-wipeout.txt', 20, 'f4'],
  ['classic-review.txt', 48, 'b8'],
]) {
  test(`the review of ${name} does not blame move ${number}`, async ({ app, page }) => {
    test.skip(!corpus, 'REVERSI_CORPUS is not set');
    test.slow();
    await choose({ app, page }, readFileSync(join(corpus, 'faults', name)));
    await app.fullReview(200_000);
    await page.getByRole('radio', { name: 'Moves' }).check();
    await page.getByRole('button', { name: new RegExp(`^${number} ${square}`) }).click();
    await expect(page.getByRole('group', { name: 'About this move' })).toContainText(
      new RegExp(`${number} ${square} (The best|A good) move`),
    );
  });
}
