import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, SHORTEST, test } from './app.mjs';

const tab = (page, name) => page.getByRole('group', { name: 'Show' }).getByRole('radio', { name }).check();
const ENDGAME = 'OO-XXXX-OOXXOXXXXOOOXXO-XXOOXXOOXOXXOOOOXOXXOOOOXXXXXXO-XOOOOOOOX';

test('every legal square gets a value, marked as book, estimate or exact', async ({ app }) => {
  await app.open('#/analysis?moves=f5');
  await expect(app.cell('d6')).toHaveAccessibleDescription(/Book value/);
  await app.play('f6e6f4g5g6g7');
  await expect(app.status).toContainText(/White .* estimate · depth \d+\s+White [a-h]\d, Black [a-h]\d/);
  await app.open(`#/analysis?from=${ENDGAME}`);
  await expect(app.cell('c1')).toHaveAccessibleDescription(/Exact value 10/);
  await expect(app.cell('h7')).toHaveAccessibleName('h7, empty, legal move, −14');
});

const MIDDLE_GAME = 'f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6';

/** Gives the page its cores, and counts the analyses that its workers have been sent and not told to stop. */
async function countSearches(page, cores = 4) {
  await page.addInitScript((value) => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value });
    const post = Worker.prototype.postMessage;
    window.searches = new Map();
    Worker.prototype.postMessage = function (request) {
      if (request.job?.patient) window.searches.set(this, request.id);
      else if (request.cancel && window.searches.get(this) === request.id) window.searches.delete(this);
      post.call(this, request);
    };
  }, cores);
  return () => page.evaluate(() => window.searches.size);
}

test('four workers on five cores value every move exactly, and the best lines can be played', async ({ app, page }) => {
  const searches = await countSearches(page, 5);
  await app.open('#/analysis?from=--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO--X');
  await tab(page, 'Engine');
  await expect(page.getByText('Solved: every value is exact')).toBeVisible();
  expect(await searches()).toBe(4);
  // FFO 1, with its published values.
  for (const [square, value] of Object.entries({ g8: 18, h1: 12, h7: 6, a2: 6, a3: 4, b1: -4, a4: -22, g2: -24 })) {
    await expect(app.cell(square)).toHaveAccessibleDescription(new RegExp(`Exact value ${value}\\b`));
  }
  const lines = page.getByRole('list', { name: 'Best lines' }).getByRole('button');
  await expect(lines).toHaveText([/^\+18 Black g8, White/, /^\+12 Black h1, White/, /^\+6 Black/]);
  await lines.nth(1).click();
  await expect(lines.first()).toHaveText(/^−12 White/);
});

test('the engine thinks on past its time until it is stopped, and not in a hidden tab', async ({ app, page }) => {
  const searches = await countSearches(page);
  const show = (isShown) => app.setHidden(!isShown);
  await page.clock.install();
  await app.open(`#/analysis?moves=${MIDDLE_GAME}`);
  await tab(page, 'Engine');
  await expect.poll(searches).toBe(4);
  await page.clock.runFor(5000);
  await expect.poll(searches).toBe(0);

  const endless = page.getByRole('switch', { name: 'Think without a time limit' });
  await endless.check();
  await expect.poll(searches).toBe(4);
  await expect(page.getByText(/^Depth \d+ · \d+\.\d million positions a second$/)).toBeVisible();
  await page.clock.fastForward('10:00');
  expect(await searches()).toBe(4);
  await show(false);
  await expect.poll(searches).toBe(0);
  await show(true);
  await expect.poll(searches).toBe(4);
  await endless.uncheck();
  await expect.poll(searches).toBe(0);
  await expect(page.getByText(/^Depth \d+$/)).toBeVisible();

  await page.getByRole('switch', { name: 'Value of every move' }).uncheck();
  await expect.poll(() => page.workers().length).toBe(1);
});

test('variations are added, promoted and deleted, and survive a reload', async ({ app, page }) => {
  const variation = page.getByRole('group', { name: 'Variation' });
  await app.open('#/analysis?moves=f5d6c3d3c4&at=1');
  await app.play('f6e6');
  await page.reload();
  await expect(variation).toHaveText(/2\s*f6\s*3\s*e6/);
  await app.shows('f5f6e6');
  await app.button('Promote variation').click();
  await expect(page.getByText('Diagonal opening')).toBeVisible();
  await variation.getByRole('button', { name: /^3 c3/ }).click();
  await app.button('Delete').click();
  await app.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(variation).toHaveText(/^2\s*d6$/);
});

test('a study goes by link to another device and to the element, with its text only ever as text', async ({
  app,
  page,
  browser,
  site,
}) => {
  const comment = '<img src=x onerror=alert(1)> ]} Тигр';
  await app.open('#/analysis?moves=f5d6c3&at=1');
  await app.play('f6');
  await tab(page, 'Notes');
  await page.getByLabel('Comment on move 2').pressSequentially(comment);
  await page.getByRole('radio', { name: 'Crosses' }).check();
  await app.play('a1');
  await app.button('Share').click();
  await page.getByRole('switch', { name: 'Add notes' }).check();
  const link = await page.getByLabel('Link to this game').inputValue();
  expect(link).toMatch(/#moves=f5d6c3&study=1[\w-]+z$/);
  await page.getByRole('radio', { name: 'Export' }).check();
  await page.getByRole('radio', { name: 'SGF' }).check();
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Save file').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(
    '(;W[ff]MA[aa]C[<img src=x onerror=alert(1)> \\]} Тигр])',
  );

  const other = await (await browser.newContext()).newPage();
  for (const url of [link, link.replace(site.url, `${site.url}embed.html`).concat('&move-list')]) {
    await other.goto(url);
    await expect(other.locator('p.comment')).toHaveText(comment);
    await expect(other.getByRole('gridcell', { name: /^a1/ })).toHaveAccessibleDescription('Crossed out.');
    await other.getByRole('button', { name: /^3 c3/ }).click();
    await expect(other.getByRole('gridcell', { name: 'c3, black' })).toBeVisible();
    await expect(other.locator('img')).toHaveCount(0);
  }
  await other.goto(link.slice(0, -9));
  await expect(other.getByRole('alert')).toContainText('cut short');
  await expect(other.getByRole('gridcell', { name: 'c3, black' })).toBeVisible();
});

test('a turned board keeps its squares’ names, and numbers its discs', async ({ app, page }) => {
  await app.open('#/analysis?moves=f5');
  await tab(page, 'Board');
  await app.button('Rotate').click();
  await page.getByRole('switch', { name: 'Move numbers' }).check();
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName('a8, empty');
  await expect(page.locator('.coordinates.columns')).toHaveText('87654321');
  await app.cell('a1').focus();
  await page.keyboard.type('d6\n');
  await expect(app.cell('d6')).toHaveAccessibleDescription(/Move 2\./);
});

test('a position is set up, analysed and played', async ({ app, page }) => {
  await app.open('#/editor');
  await app.button('Clear').click();
  await app.play('a1');
  await expect(app.button('Play')).toHaveAttribute('aria-disabled');
  await page.getByRole('radio', { name: 'White', exact: true }).check();
  await app.play('b1');
  await page.reload();
  await page.getByRole('link', { name: 'Analyse' }).click();
  await expect(app.cell('c1')).toHaveAccessibleDescription(/Exact value 64/);
  await page.goBack();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await app.play('c1');
  await expect(app.status).toContainText('You win!');
});

test('one click reviews a finished game as the command line does, and its mistakes can be retried', async ({
  app,
  page,
}) => {
  await app.openWithFriend();
  await app.play(SHORTEST);
  await page.getByRole('link', { name: 'Review' }).click();
  await app.fullReview();
  const verdict = page.getByRole('group', { name: 'About this move' });
  await verdict.getByRole('button', { name: 'The result changed at move 8, when White played f5.' }).click();
  await expect(verdict).toContainText(/8 f5\?\? A blunder.*White loses every disc: White f5, Black c5\./);
  await page.getByRole('group', { name: 'My side' }).getByRole('radio', { name: 'White' }).check();

  await page.reload();
  const { sides } = JSON.parse(execFileSync('target/debug/reversi', ['review', '-', '--json'], { input: SHORTEST }));
  await expect(page.getByRole('row', { name: /Accuracy/ }).getByRole('cell')).toHaveText([
    `${sides.black.accuracy}%`,
    `${sides.white.accuracy}%`,
  ]);
  await expect(page.getByRole('row', { name: /Discs lost/ }).getByRole('cell')).toHaveText([
    `${sides.black.discsLost}`,
    `${sides.white.discsLost}`,
  ]);
  const graph = page.getByRole('slider');
  await graph.click({ position: { x: (await graph.boundingBox()).width / 3, y: 20 } });
  await app.shows('e6f4e3');

  await app.button('Retry my mistakes').click();
  await expect(page.getByText(/White played [a-h]\d\. Find a better move/)).toBeVisible();
  await app.button('Show the answer').click();
  await app.button('Stop').click();
  await app.button('Look deeper').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').click();
  // Only those that value the moves are left.
  const cores = await page.evaluate(() => Math.min(4, navigator.hardwareConcurrency));
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(cores);
  await expect(await app.savedGames()).toHaveCount(1);
});
