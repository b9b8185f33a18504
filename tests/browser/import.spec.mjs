import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpus } from '../support/corpus.mjs';
import { expect, SHORTEST, test } from './app.mjs';

const pgn = (black, moves) => `[Event "Club night"]\n[Black "${black}"]\n[White "Bo"]\n\n${moves}\n\n`;
const listed = (page) => page.getByRole('main').getByRole('listitem');

test('every sample opens with its games and its last board', async ({ app, page }) => {
  test.skip(!corpus, 'REVERSI_CORPUS is not set');
  const rows = readFileSync(join(corpus, 'samples/expected.tsv'), 'utf8').trim().split('\n').slice(1);
  for (const [name, count, board, side] of rows.map((row) => row.split('\t'))) {
    await app.open('#/import');
    await page.getByLabel('Choose a file').setInputFiles(join(corpus, 'samples', name));
    if (count > 1) {
      const readable = listed(page).filter({ hasNotText: 'Only 8 by 8' });
      await expect(readable).toHaveCount(Number(count));
      await readable.first().getByRole('button').click();
    }
    await expect.poll(() => app.board(), name).toBe(board);
    const toMove = page.getByRole('group').filter({ hasText: 'to move' });
    if (side === 'over') await expect(toMove).toHaveCount(0);
    else await expect(toMove).toHaveAccessibleName(side === 'X' ? /^Black/ : /^White/);
  }
});

test('a file of many games can be searched, one bad game sinks nothing, and Back finds the list', async ({
  app,
  page,
}) => {
  const games = Array.from({ length: 120 }, (_, index) => pgn(`Player ${index}`, SHORTEST));
  const text = `\ufeffOur games\n${games.join('')}${pgn('Zoé <img src=x>', 'f5 d6 a1')}`.replaceAll('\n', '\r\n');
  await app.open('#/import');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'club.pgn', mimeType: 'text/plain', buffer: Buffer.from(text, 'utf16le') });
  await expect(page.getByRole('heading', { name: '121 games' })).toBeFocused();
  await app.button('Show more').click();
  await expect(listed(page)).toHaveCount(100);
  await page.getByRole('searchbox').fill('ZOE club');
  await listed(page).filter({ hasText: 'Zoé <img src=x> – Bo' }).getByRole('button').click();
  await expect(page.getByRole('alert')).toContainText('Game 121: Move 3, “a1”, flips nothing.');
  await app.button('Open the first 2 moves').click();
  await app.shows('f5d6');
  await expect(page.getByRole('group', { name: /^Black/ })).toContainText('Zoé <img src=x>');
  await page.goBack();
  await expect(listed(page)).toHaveCount(1);
});

test('a game pasted or dropped on the main screen opens, once, and the game there is kept', async ({ app, page }) => {
  await app.openWithFriend();
  await app.play('f5d6');
  for (const way of ['paste', 'drop']) {
    await page.evaluate(
      ([way, text]) => {
        const data = new DataTransfer();
        if (way === 'paste') data.setData('text/plain', text);
        else data.items.add(new File([text], 'game.txt'));
        const event =
          way === 'paste'
            ? new ClipboardEvent(way, { clipboardData: data })
            : new DragEvent(way, { dataTransfer: data });
        dispatchEvent(event);
      },
      [way, `Moves: ${SHORTEST.toUpperCase()}`],
    );
    await app.shows(SHORTEST);
    await page.getByRole('link', { name: 'Reversi', exact: true }).click();
    await app.shows('f5d6');
  }
  await expect(await app.savedGames()).toHaveCount(2);
});

test('what cannot be opened says why and stays in the box, and a board is asked for its side', async ({
  app,
  page,
}) => {
  const box = page.getByRole('textbox');
  await app.open('#/import');
  await box.fill('hello');
  await app.button('Open').click();
  await expect(page.getByRole('alert')).toContainText('No game was found');
  await expect(box).toHaveValue('hello');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'big.pgn', mimeType: 'text/plain', buffer: Buffer.alloc((32 << 20) + 1) });
  await expect(page.getByRole('alert')).toContainText('limit of 32 MB');
  await box.fill('---------------------------OX------XXX--------------------------');
  await app.button('Open').click();
  await app.button('White to move').click();
  await app.play('d6');
  await app.shows('f5d6');
});
