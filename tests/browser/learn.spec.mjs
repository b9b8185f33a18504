import { readFileSync } from 'node:fs';
import init, { Engine } from 'reversi-board/engine';
import { lessonTexts } from '../../scripts/locales.mjs';
import { expect, Game, moveIsDrawn, test } from './app.mjs';

await init();
const PUZZLE = 'OO-XXXX-OOXXOXXXXOOOXXO-XXOOXXOOXOXXOOOOXOXXOOOOXXXXXXO-XOOOOOOOX';
const box = (page) => page.locator('.coach');

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(40);
    await page.keyboard.press('Tab');
  }
}

const entry = (page) => page.locator('[role=gridcell][tabindex="0"]');

/** Plays the solver's best moves with `play`, until the puzzle is over. */
async function solve(app, play) {
  const [engine, page] = [await Engine.load(), app.page];
  const side = (await box(page).textContent()).includes('Black to play') ? 'X' : 'O';
  const [move, next] = [page.getByRole('gridcell', { name: /legal move/ }).first(), app.button('Next puzzle')];
  for (;;) {
    await expect(move.or(next)).toBeVisible();
    if (await next.isVisible()) return;
    const best = engine.solve(Game.parse(`${await app.board()} ${side}`)).move;
    await play(best);
    await expect(app.cell(best)).not.toHaveAccessibleName(/empty/);
    await moveIsDrawn(page);
  }
}

test('from the first lesson to a solved puzzle, by keyboard alone and offline', async ({ app, page, site }) => {
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.refuse = () => true;
  const follow = async (name) => {
    await tabTo(page, page.getByRole('link', { name }).first());
    await page.keyboard.press('Enter');
  };
  await follow('Learn');
  await follow(/Your first flip/);
  for (const step of JSON.parse(readFileSync('web/app/lessons/01-first-flip.json')).steps) {
    await expect(box(page)).toContainText(step.text.en);
    if (step.answers) {
      await tabTo(page, entry(page));
      await page.keyboard.type(`${step.answers[0].moves.slice(0, 2)}\n`);
      await expect(box(page)).toContainText(step.answers[0].text.en);
    } else if (step.show) {
      await tabTo(page, app.button('Show'));
      await page.keyboard.press('Enter');
      await expect(box(page)).toContainText(step.after.en);
    }
    await tabTo(page, app.button('Next'));
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('link', { name: 'Next lesson' })).toBeFocused();
  await follow('All lessons');
  await page.reload();
  await expect(page.getByText('1 of 16 finished')).toBeVisible();
  await follow(/^Daily puzzle/);
  await expect(box(page)).toContainText('to play and win');
  await tabTo(page, entry(page));
  await solve(app, (move) => page.keyboard.type(`${move}\n`));
  await expect(box(page)).toContainText(/Your rating: 8\d\d \+\d+.*Solved!/);
  await expect(app.button('Next puzzle')).toBeFocused();
});

test('a wrong try in a lesson is answered with its reason, in the player’s language', async ({ app, page }) => {
  const [wrong] = JSON.parse(readFileSync('web/app/lessons/06-x-and-c-squares.json')).steps[1].wrong;
  await app.open('#/lesson/x-and-c-squares/2');
  await expect(app.cell('b7')).toHaveAccessibleDescription(/Dangerous/);
  await app.play('b7');
  await expect(app.cell('a8')).toHaveAccessibleName('a8, white');
  await app.choose('Language', 'Українська');
  await expect(box(page)).toContainText(lessonTexts('uk')[wrong.text.en]);
});

test('a puzzle’s link refuses a losing move, costs rating once, and gives code that embeds it', async ({
  app,
  page,
}) => {
  await app.open(`#puzzle=1&from=${PUZZLE}`);
  await app.play('h3h7');
  await expect(box(page)).toContainText(/Your rating: 766 −34.*h7 loses the game by 14 discs\./);
  await solve(app, (move) => app.play(move));
  await expect(box(page)).toContainText('This one will come back');
  await app.button('Share').click();
  await expect(page.getByLabel('Link to this puzzle')).toHaveValue(page.url());
  const [, source] = (await page.getByLabel('Code for your site').inputValue()).match(/src="([^"]*)"/);
  await page.goto(source.replaceAll('&amp;', '&'));
  await app.play('h3');
  await expect(app.status).toContainText('h3 is not the move');
});

test('the daily puzzle is one for the day, and starts a streak', async ({ app, page }) => {
  await page.clock.setFixedTime(new Date('2027-01-05T12:00'));
  await app.open('#/daily');
  await expect(box(page)).toContainText('to play and win');
  const board = await app.board();
  await solve(app, (move) => app.play(move));
  await page.getByRole('main').getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: /Solved today\. Days in a row: 1\./ }).click();
  await expect.poll(() => app.board()).toBe(board);
});

test('a daily puzzle counts for its own day, and a wrong clock leaves the streak', async ({ app, page }) => {
  await page.addInitScript(() => {
    localStorage['reversi:progress'] ??= JSON.stringify({ v: 2, progress: { daily: [20822, 4] } });
  });
  await page.clock.setFixedTime(new Date('2027-01-05T23:59'));
  await app.open('#/daily');
  await expect(box(page)).toContainText('to play and win');
  await page.clock.setFixedTime(new Date('2027-01-06T00:01'));
  await solve(app, (move) => app.play(move));
  for (const [time, days] of [
    ['2031-01-01T12:00', /every day\.$/],
    ['2027-01-06T12:00', /every day\. Days in a row: 5\./],
  ]) {
    await page.clock.setFixedTime(new Date(time));
    await app.open('#/learn');
    await page.reload();
    await expect(page.getByRole('link', { name: /Daily puzzle/ })).toHaveText(days);
  }
});

test('the coach stops the game at a blunder, says why, takes it back, and hints in three steps', async ({
  app,
  page,
}) => {
  const start = '-----------------X------OOOOOO---O-OOO---OOOOO-----O-------O----X';
  await app.openWith({ coach: true }, `#from=${start}`);
  await app.button('Play as Black').click();
  await app.play('b7');
  await expect(box(page)).toContainText('b7 lets your opponent take the corner a8 right away.');
  await expect(page.locator('[data-tint=area]')).toHaveCount(1);
  await app.link('Lesson: Corners').click();
  await expect(page.getByRole('heading', { name: /Corners/ })).toBeVisible();
  await page.goBack();
  await app.button('Why?').click();
  await expect(box(page)).toContainText(/the corner a8.*f7 is about \d+ discs better\./);
  await expect(app.moves).toHaveCount(1);
  await app.button('Take it back').click();
  await app.button('Hint').click();
  await expect(box(page)).toContainText('A corner is at stake.');
  await app.button('Show me where').click();
  await expect(box(page)).toContainText('bottom right quarter');
  await app.button('Show the move').click();
  await expect(app.cell('f7')).toHaveAccessibleDescription(/Best move/);
  await app.play('f7');
  await expect(app.moves).toHaveCount(2);
});

test('the overlays name stable discs, dangerous and reserve squares, and replies', async ({ app }) => {
  const hints = { stable: 'both', danger: 'both', reserve: 'both', replies: 'both' };
  await app.openWith({ hints }, `#from=${'XXO-----O-------------------OX-------O------------------------O-'}X`);
  await expect(app.cell('b1')).toHaveAccessibleDescription('Stable.');
  await expect(app.cell('d1')).toHaveAccessibleDescription(/^Reserve square\. Leaves 2 replies\./);
});

test('the rules can be tried on their diagrams, and lead into the course', async ({ app, page }) => {
  await app.open('#/how-to-play');
  const figure = page.getByRole('figure').nth(2);
  await figure.getByRole('gridcell', { name: /^f8/ }).click();
  await expect(figure).toContainText('Black has no move and passes.');
  await page.getByRole('link', { name: 'Start the course' }).click();
  await expect(page.getByRole('heading', { name: 'Your first flip' })).toBeFocused();
});
