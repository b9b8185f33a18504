// A finished, imported or rated game never changes.

import { App, expect, SHORTEST } from './app.mjs';
import { test } from './friends.mjs';

test.use({ serviceWorkers: 'block' });

const RESIGNED =
  '(;GM[2]PB[Anna]PW[Boris]RE[W+R];B[f5];W[f4];B[f3];W[g4];B[h3];W[f6];B[g5];W[g6];B[e6];W[h6];B[h5];W[e7])';

const storedGames = async (app) =>
  Object.entries(await app.stored()).flatMap(([key, text]) => (key.includes(':game:') ? [JSON.parse(text)] : []));

async function importAndReview(app) {
  await app.open('#/import');
  await app.page.getByRole('textbox').fill(RESIGNED);
  await app.button('Open').click();
  await app.fullReview();
}

test('undo in a finished game goes on in a copy, and redo to the end counts the win once', async ({ app, page }) => {
  await app.openWithFriend();
  await app.play(SHORTEST);
  await app.button('Undo').click();
  await expect(page.locator('.notes')).toContainText('Play goes on in a copy');
  await page.reload();
  await app.shows(SHORTEST.slice(0, -2));
  await app.hasGames([/Unfinished.*Copy/, /Black wins/]);
  await page.goBack();
  await app.button('Redo').click();
  await expect(await app.savedGames()).toHaveText([/Black wins/]);
});

test('undo after a resignation leaves the result, and leads back to it', async ({ app, page }) => {
  await app.openWithFriend();
  await app.play('f5d6');
  await app.button('Resign').click();
  await app.button('Black resigns').click();
  await app.button('Undo').click();
  await app.play('c3');
  await page.getByRole('link', { name: 'Back to that game' }).click();
  await expect(app.status).toContainText('Black resigned');
  await app.shows('f5d6');
});

test('a move, a deletion and a promotion leave an imported game and its review as they were', async ({ app, page }) => {
  await importAndReview(app);
  const essence = async () => [
    (await storedGames(app)).map(({ moves, end }) => [moves, end]),
    Object.entries(await app.stored()).filter(([key]) => key.includes(':review:')),
  ];
  const before = await essence();
  expect(before.map(({ length }) => length)).toEqual([1, 1]);
  const changes = [
    () => app.play('e3'),
    () => app.button('Delete').click(),
    async () => {
      await app.button('Go to the start').click();
      await app.play('e6');
      await app.button('Promote variation').click();
    },
  ];
  for (const change of changes) {
    await page.getByRole('radio', { name: 'Moves' }).check();
    await change();
    await expect(page.getByText('This is a copy.')).toBeVisible();
    expect(await essence()).toEqual(before);
    await page.getByRole('link', { name: 'Back to that game' }).click();
    await expect(page.getByText('This is a copy.')).toHaveCount(0);
  }
});

test('a new level does not drop the next note on a saved study', async ({ app, page }) => {
  await app.open();
  await app.play('f5');
  await importAndReview(app);
  await app.choose('Level', '7 – Expert');
  await page.getByRole('radio', { name: 'Notes' }).check();
  await page.getByRole('textbox').fill('Kept');
  await expect.poll(async () => JSON.stringify(await storedGames(app))).toContain('Kept');
});

test('two tabs that write notes on one game see and keep each other’s', async ({ app, context, page, site }) => {
  await importAndReview(app);
  const other = new App(await context.newPage(), site);
  await other.open(new URL(page.url()).hash);
  for (const tab of [app, other]) await tab.page.getByRole('radio', { name: 'Notes' }).check();
  await page.getByRole('textbox').fill('One');
  await expect(other.page.getByRole('textbox')).toHaveValue('One');
  await other.page.getByRole('textbox').press('End');
  await other.page.getByRole('textbox').pressSequentially(', two');
  await expect(page.getByRole('textbox')).toHaveValue('One, two');
});

test('a game deleted in one tab is not saved again by a step back in another', async ({ app, context, page, site }) => {
  await app.openWithFriend();
  await app.play(SHORTEST);
  const other = new App(await context.newPage(), site);
  await other.open();
  await (await other.savedGames()).getByRole('button', { name: 'Delete' }).click();
  await other.dialog.getByRole('button', { name: 'Delete' }).click();
  await app.button('Previous move').click();
  await app.shows(SHORTEST.slice(0, -2));
  await expect(page.getByRole('alert')).toContainText('deleted in another tab');
  await other.page.reload();
  await expect(other.page.getByText('Every game you play is kept here')).toBeVisible();
});

test('the loser of a rated game deletes it from their own history, and from nothing else', async ({ person }) => {
  const ann = await person('Ann');
  await ann.setUp('On this device', { 'Your friend’s name': 'Bob', Rated: true });
  await ann.play('f5');
  await ann.main.locator('.toolbar').getByRole('button', { name: 'Resign' }).click();
  await ann.button('Ann resigns').click();
  await expect(ann.status).toContainText('resigned');
  await ann.open('#/games');
  const games = ann.main.getByRole('listitem');
  await games.getByRole('button', { name: 'Delete' }).click();
  await ann.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(games).toHaveCount(0);
  await ann.link(/^Ranking$/).click();
  await expect(ann.main.getByRole('row')).toHaveText([/Rating/, /Bob.*1,?216/, /Ann.*1,?184/]);
  await ann.open('#/games');
  await ann.field('Player').selectOption({ label: 'Bob' });
  await expect(games).toHaveText([/Win/]);
  await expect(ann.button('Delete')).toHaveCount(0);
});
