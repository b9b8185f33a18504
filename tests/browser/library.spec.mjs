// Collections in a real IndexedDB, and the explorer.

import { nameLists, year } from '../support/wthor.mjs';
import { Game, SHORTEST } from './app.mjs';
import { expect, Player, test } from './friends.mjs';

const text = (name, contents, encoding) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(contents, encoding) });
const pgn = (black, white, moves, date = '2020') =>
  `[Black "${black}"]\n[White "${white}"]\n[Event "Open"]\n[Date "${date}"]\n${moves}\n\n`;
const CLUB = text(
  'Club.pgn',
  pgn('Lévy Anne', 'Bob', 'f5d6c3d3c4f4 1-0', '2019') +
    pgn('Bob', 'Lévy Anne', 'c4e3f6e6f5g6 0-1') +
    // The first game's position by another order of moves.
    pgn('<b>Eve</b>', 'Lévy Marc', 'f5d6c4d3c3f4 1/2-1/2', '2021') +
    pgn('Bob', 'Eve', SHORTEST),
);
const rows = (player) => player.page.getByRole('list', { name: 'Collections' }).getByRole('listitem');
const games = (player) => player.page.getByRole('list', { name: 'Games' }).getByRole('link');
const table = (player) =>
  player.page
    .getByRole('table', { name: 'Explorer' })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map(({ cells }) => `${cells[0].textContent} ${cells[1].textContent}`));

/** Whole games that differ only in their players. */
function many(count, number) {
  const game = new Game();
  while (game.turn()) game.play(game.legalMoves()[0]);
  return year(number, Array(count).fill([game.transcript(), 32]));
}

test('WTHOR’s years become one collection, once, which lasts and works offline', async ({ person, site }) => {
  const ann = await person('Ann', { serviceWorkers: 'allow' });
  const [first, second] = [1990, 1991].map((number) => year(number, Array(3).fill([SHORTEST, 64])));
  await ann.open('#/library');
  await expect(ann.link('federation')).toHaveAttribute('href', /ffothello/);
  await ann.collect(first);
  await expect(ann.main).toContainText('These games have no names');
  await ann.collect(first, second, ...nameLists());
  await expect(ann.main).toContainText('Added to “WTHOR”: 3. Already there: 3. Of those, 3 gained names');
  await ann.page.waitForFunction(() => navigator.serviceWorker.controller);
  site.refuse = () => true;
  await ann.page.reload();
  await expect(rows(ann)).toHaveText([/WTHOR 6 games · 1990\W+1991/]);
  await rows(ann).getByRole('link').click();
  await expect(games(ann)).toHaveText([...Array(3).fill(/Open \d · 1991.*64–0/), ...Array(3).fill(/1990/)]);
  await expect(await ann.savedGames()).toHaveCount(0);
});

test('bad games and files are listed, and a file is read again in its encoding', async ({ person }) => {
  const ann = await person('Ann');
  await ann.collect(
    text('club 1.pgn', pgn('Ann', 'Bob', 'f5 a1') + pgn('Ann', 'Eve', SHORTEST)),
    text('club 2.pgn', pgn('Zoë', 'Bob', 'f5'), 'latin1'),
  );
  await expect(ann.page.getByRole('alert')).toContainText('club 2.pgn: This file is not UTF-8');
  await ann.page.getByText('Games that were left out').click();
  await expect(ann.main).toContainText('club 1.pgn, game 1Ann – BobMove 2, “a1”, flips nothing.');
  await ann.field('Encoding').selectOption({ index: 1 });
  await ann.button('Read in this encoding').click();
  await expect(rows(ann)).toHaveText([/club 2 games/]);
  await rows(ann).getByRole('link').click();
  await expect(games(ann).last()).toContainText('Zoë');
});

test('a collection is searched, renamed, exported and deleted, and another tab follows', async ({ person }) => {
  const ann = await person('Ann');
  await ann.collect(CLUB);
  const tab = new Player(await ann.page.context().newPage(), ann.site, 'Ann');
  await tab.open('#/library');
  await rows(ann).getByRole('link').click();
  await ann.field('Player').fill('ANNE levy');
  await expect(games(ann)).toHaveText([/Bob – Lévy Anne/, /Lévy Anne – Bob/]);
  await ann.page.getByRole('radio', { name: 'As Black' }).check();
  await games(ann).filter({ hasText: '2019' }).click();
  await expect(ann.main).toContainText('Lévy Anne');
  await ann.page.goBack();
  await expect(games(ann)).toHaveText([/Lévy Anne – Bob/]);
  await ann.field('Player').fill('');
  await ann.page.getByText('Filter').click();
  await ann.field('Opening').selectOption('Tiger opening');
  await ann.field('From the year').selectOption('2020');
  await ann.field('Result').selectOption('Drawn');
  await expect(games(ann)).toHaveText([/<b>Eve<\/b> – Lévy Marc/]);

  await ann.page.getByText('Manage').click();
  await ann.button('Rename').click();
  await ann.field('Name').fill('<i>Ours</i>');
  await ann.page.keyboard.press('Enter');
  await expect(rows(tab)).toHaveText([/<i>Ours<\/i> 4 games/]);
  const exported = await ann.download('Export as PGN');
  await ann.field('Add games').setInputFiles(text('again.pgn', exported));
  await expect(ann.main).toContainText('Added to “<i>Ours</i>”: 0. Already there: 4.');
  await ann.button('Delete').click();
  await ann.dialog.getByRole('button', { name: 'Delete' }).click();
  for (const { main } of [ann, tab]) await expect(main).toContainText('Keep other people’s games here');
});

test('files are dropped on the library, or kept from the import screen', async ({ person }) => {
  const ann = await person('Ann');
  await ann.open('#/library');
  await expect(ann.main).toContainText('Keep other');
  await ann.page.evaluate((moves) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([moves], 'Dropped.txt'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, SHORTEST);
  await expect(rows(ann)).toHaveText([/Dropped 1 game/]);
  await ann.open('#/import');
  await ann.field('Choose a file').setInputFiles([CLUB, text('Club 2.txt', 'f5f6')]);
  await ann.button('Keep as a collection').click();
  await expect(rows(ann)).toHaveText([/Club 5 games/, /Dropped/]);
});

test('the explorer counts turned and transposed games, and opens each as the board is', async ({ person }) => {
  const ann = await person('Ann');
  await ann.collect(CLUB);
  await ann.open('#/analysis');
  await ann.page.getByRole('radio', { name: 'Explorer' }).check();
  await expect.poll(() => table(ann)).toEqual(['f5 4']);
  await ann.play('d3c5f6f5e6');
  await expect.poll(() => table(ann)).toEqual(['e3 2', 'f7 1']);
  await expect(ann.main).toContainText('Tiger opening');
  const first = ann.page.getByRole('table', { name: 'Explorer' }).getByRole('row', { name: /^e3/ });
  await expect(first).toContainText('Wins: 0. Draws: 1. Losses: 1.');
  await expect(first.getByRole('cell').last()).toHaveText(/\d/);

  await ann.page.getByRole('radio', { name: 'Board' }).check();
  await ann.button('Rotate').click();
  await ann.page.getByRole('radio', { name: 'Explorer' }).check();
  const turned = await ann.board();
  await games(ann).filter({ hasText: 'Eve' }).click();
  await expect(ann.page.locator('.players')).toContainText('<b>Eve</b>');
  expect(await ann.board()).toBe(turned);
  await ann.page.reload();
  await expect.poll(() => table(ann)).toEqual(['e3 2', 'f7 1']);

  await ann.page.locator('.explorer summary').click();
  await ann.field('Player').fill('levy');
  await ann.button('Lévy Anne · 2 games').click();
  await ann.page.getByRole('radio', { name: 'As White' }).check();
  await expect.poll(() => table(ann)).toEqual(['f7 1']);
  await ann.button('f7').click();
  await expect(ann.cell('f7')).toHaveAccessibleName(/white/);
});

test('the explorer has the player’s own games, and follows them', async ({ person }) => {
  const ann = await person('Ann');
  await ann.openWithFriend();
  await ann.play(SHORTEST);
  await ann.open('#/explorer?moves=e6');
  await expect.poll(() => table(ann)).toEqual(['f4 1']);
  await expect(ann.main).toContainText('Your games');
  await ann.open('#/import');
  await ann.page.getByRole('textbox').fill(pgn('Ann', 'Bob', 'f5f6 0-1'));
  await ann.button('Open').click();
  await ann.page.getByRole('radio', { name: 'Explorer' }).check();
  await ann.button('Back').click();
  await expect.poll(() => table(ann)).toEqual(['d6 1', 'f6 1']);
});

for (const stop of ['killed', 'cancelled', 'out of room']) {
  test(`an import that is ${stop} leaves the collection as it was`, async ({ person, site }) => {
    test.slow();
    const ann = await person('Ann');
    const browser = await ann.page.context().newCDPSession(ann.page);
    const quotaSize = stop === 'out of room' ? 1e6 : 1e9;
    await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize });
    await ann.collect(many(100, 1990));
    const tab = new Player(await ann.page.context().newPage(), ann.site, 'Ann');
    await tab.open('#/library');
    await tab.field('Choose files').setInputFiles(many(60_000, 1991));
    if (stop === 'out of room') {
      await expect(tab.page.getByRole('alert')).toContainText('There is no room for it', { timeout: 60_000 });
    } else {
      // By then the games have been written, and the index is on its way.
      await tab.page.waitForFunction(() => document.querySelector('progress')?.value > 50, null, { timeout: 120_000 });
      await (stop === 'killed' ? tab.page.close() : tab.button('Cancel').dispatchEvent('click'));
    }
    await ann.page.reload();
    await expect(rows(ann)).toHaveText([/WTHOR 100 games/]);
    await rows(ann).getByRole('button', { name: 'Explore' }).click();
    await expect.poll(() => table(ann)).toEqual(['f5 100']);
    await ann.collect(many(50, 1992));
    await expect(rows(ann)).toHaveText([/WTHOR 150 games/]);
  });
}

test('a backup has the collections only if the player wants, and they come back once', async ({ person }) => {
  const [ann, bob] = [await person('Ann'), await person('Bob')];
  await ann.collect(many(1500, 1990), ...nameLists());
  expect(String(await ann.saveBackup())).not.toContain('collection');
  await ann.field('Include the library’s collections (1,500 games)').check();
  const backup = await ann.download('Save a backup');
  await bob.restore(backup.subarray(0, backup.lastIndexOf('{"collection"')));
  await expect(bob.page.getByRole('alert')).toContainText('cut short');
  for (const count of ['1,500', '0']) {
    await bob.restore(backup);
    await expect(bob.main).toContainText(`New games in collections: ${count}.`);
  }
  await bob.open('#/library');
  await expect(rows(bob)).toHaveText([/WTHOR 1,500 games/]);
});
