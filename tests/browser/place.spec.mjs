// Back and a reload keep the player's place.

import { asBackup, career } from '../support/career.mjs';
import { App, doubleTap, expect, Game, PHONE, SHORTEST, test } from './app.mjs';

test.use(PHONE);
const box = (page) => page.locator('.coach');

for (const [fragment, rules] of [
  ['#/ringo', 'Ringo'],
  ['#/older-rules', 'Classic Reversi'],
]) {
  test(`a game of ${rules} that has only been set up is kept`, async ({ app, page }) => {
    const named = page.locator('.opening').getByRole('link', { name: rules });
    await app.open(fragment);
    await app.link('Play now').click();
    await app.link('How to play').click();
    await page.goBack();
    await expect(named).toBeVisible();
    await page.reload();
    await expect(named).toBeVisible();
  });
}

test('a rematch keeps its colours through a reload', async ({ app, page }) => {
  await app.openWith({ game: { color: 'white', level: 1 } });
  await page
    .getByRole('gridcell', { name: /legal move/ })
    .first()
    .click();
  await app.button('Resign').click();
  await app.dialog.getByRole('button', { name: 'Resign' }).click();
  await app.button('Rematch').click();
  await page.reload();
  await expect(page.getByRole('group', { name: /^Black/ })).toContainText('You');
});

test('a game that was played on from a link is on the home screen at the next visit', async ({ app, context }) => {
  const nextVisit = async (moves) => {
    const later = new App(await context.newPage(), app.site);
    await later.open();
    await later.shows(moves);
    await later.page.close();
  };
  await app.open('#moves=f5d6');
  await app.button('Play both sides').click();
  await app.play('c3');
  await app.open();
  await app.shows('f5d6c3');
  await app.open('#moves=e6');
  await app.button('Play both sides').click();
  await app.play('f4');
  await nextVisit('e6f4');
  await app.link('Back to my game').click();
  await app.shows('f5d6c3');
});

test('a retry outlasts a reload and a double tap, and Back leaves it for its review', async ({ app, page }) => {
  await app.open('#/import');
  await page.getByRole('textbox').fill('f5f6e6f4g5g6g7h8g4h4h5h6');
  await app.button('Open').click();
  await app.fullReview();
  await app.button('Retry my mistakes').click();
  await app.button('Show the answer').click();
  await doubleTap(app.button('Next'));
  await app.button('Show the answer').click({ trial: true });
  await page.reload();
  await expect(box(page)).toContainText('Mistake 2 of');
  await expect(page.getByText('Find a better move')).toBeVisible();
  await page.goBack();
  await expect(app.button('Retry my mistakes')).toBeVisible();
  await page.goForward();
  await app.button('Stop').click();
  await expect(app.button('Retry my mistakes')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Import/);
});

test('a puzzle keeps its theme, its help and its end through the analysis board', async ({ app, page }) => {
  const [next, reveal] = [app.button('Next puzzle'), app.button('Show the move')];
  const analyseAndReturn = async () => {
    await app.link('Analyse').click();
    await expect(page.getByRole('radio', { name: 'Engine' })).toBeVisible();
    await page.goBack();
    await expect(page.getByLabel('Theme').locator(':checked')).toHaveText('Parity');
  };
  await app.open('#/puzzles/parity');
  await app.button('Hint').click();
  await analyseAndReturn();
  await expect(box(page)).toContainText(/−\d+/);
  await expect(async () => {
    if (await reveal.isVisible()) await reveal.click({ timeout: 1000 });
    await expect(next).toBeVisible({ timeout: 1000 });
  }).toPass();
  const board = await app.board();
  await analyseAndReturn();
  await expect(next).toBeVisible();
  expect([await app.board(), JSON.parse((await app.stored())['reversi:progress']).progress.tries]).toEqual([board, 1]);
});

test('a lesson goes on from its step, and a reload keeps its answer and its end', async ({ app, page }) => {
  await app.open('#/lesson/first-flip/3');
  await app.play('g4');
  await page.reload();
  await expect(box(page)).toContainText('All four lay between');
  await page.locator('nav').getByRole('link', { name: 'Learn' }).click();
  await app.link('Go on from step 3 of 5').click();
  await expect(box(page)).toContainText('3 of 5');
  await app.open('#/lesson/first-flip/5');
  await app.button('Show').click();
  await app.button('Next').click();
  await page.reload();
  await expect(box(page)).toContainText('Lesson finished');
});

test('a file’s list outlasts Open, and typed games outlast a reload', async ({ app, page }) => {
  const [text, list] = [
    ['f5 d6', 'e6 f4', 'c4 c3'].map((moves) => `[Event "Club"]\n\n${moves}\n\n`).join(''),
    page.getByRole('main').getByRole('listitem'),
  ];
  await app.open('#/import');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'a', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expect(list).toHaveCount(3);
  await app.button('Open').click();
  await expect(list.first().getByRole('button')).toBeFocused();
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Choose the file once more');
  await page.getByRole('textbox').fill(text);
  await app.button('Open').click();
  await expect(list).toHaveCount(3);
  await page.reload();
  await expect(list).toHaveCount(3);
});

test('the history keeps its filter, its rows and where it was scrolled to', async ({ app, page }) => {
  const [rows, buffer] = [page.locator('.games > li > a'), asBackup(career([Game.parse(SHORTEST)], 70))];
  await app.open('#/backup');
  await page.getByLabel('Choose a backup').setInputFiles({ name: 'a', mimeType: 'application/gzip', buffer });
  await expect(page.getByText('New games: 70')).toBeVisible();
  await app.open('#/games');
  await page.getByText('Filter').click();
  await page.getByRole('searchbox').fill('player');
  await app.button('Show more').click();
  await rows.nth(33).scrollIntoViewIfNeeded();
  await rows.nth(33).click();
  await app.shows(SHORTEST);
  for (const come of ['goBack', 'reload']) {
    await page[come]();
    await expect(rows.nth(33)).toBeInViewport();
    await expect(page.getByRole('searchbox')).toHaveValue('player');
  }
});

test('importing one’s own export opens that game, and adds no row', async ({ app, page }) => {
  await app.openWith({ game: { minutes: 5, increment: 2 } });
  await app.play('f5');
  await app.button('Resign').click();
  await app.dialog.getByRole('button', { name: 'Resign' }).click();
  await app.savedGames();
  const [file] = await Promise.all([page.waitForEvent('download'), app.button('Export as PGN').click()]);
  await app.link('Import').click();
  await page.getByLabel('Choose a file').setInputFiles(await file.path());
  await expect(page.getByRole('row', { name: /Discs lost/ })).toBeVisible();
  await expect(await app.savedGames()).toHaveCount(1);
});

test('a game with a friend that is half set up keeps its names and choices', async ({ app, page }) => {
  await app.open('#/friends');
  await page.getByRole('radio', { name: 'On this device' }).check();
  await page.getByRole('textbox').first().fill('Ann');
  await page.getByRole('textbox').last().fill('Bob');
  await page.getByRole('switch', { name: 'Rated' }).check();
  await page.reload();
  await expect(page.getByRole('switch', { name: 'Rated' })).toBeChecked();
  await expect(page.getByRole('textbox').last()).toHaveValue('Bob');
  await app.button('Start').click();
  await expect(page.locator('.player .name')).toHaveText(['Ann', 'Bob']);
});
