// Ringo's analysis, review, files, handicap and match.

import { readFileSync } from 'node:fs';
import { Engine } from 'reversi-board/engine';
import { expect, Game, test } from './app.mjs';

/** The defender could have jumped the attacker on ring 1 or the one in the castle, and lets the castle fall. */
const LOST = '[Black "Ann"]\n[White "Bob"]\n[Variant "ringo"]\n[FEN "b1,f5,k0/c1,e2,g3,h3 D"]\n1... e2-e3 2. b1-k0';

const tab = (page, name) => page.getByRole('group', { name: 'Show' }).getByRole('radio', { name }).check();

async function paste(app, text) {
  await app.open('#/import');
  await app.page.locator('#pasted').fill(text);
  await app.button('Open').click();
}

async function setUp(app) {
  await app.button('New game').click();
  await app.dialog.getByLabel('Game', { exact: true }).selectOption('Ringo');
}

test('an imported game is reviewed, its mistake is retried, and the review is kept', async ({ app, page }) => {
  await paste(app, LOST);
  await expect(page.getByText('At move 1, Defender played e2-e3. Find a better move.')).toBeVisible();
  await app.play('g3g4');
  await expect(page.getByText('Not g3-g4. Try again.')).toBeVisible();
  await app.play('c1a1');
  await expect(page.getByText('Yes! c1xa1 is right.')).toBeVisible();
  await app.fullReview();
  await expect(app.button('The result changed at move 1, when Defender played e2-e3.').first()).toBeVisible();
  await expect(page.getByRole('row', { name: /Blunders/ }).getByRole('cell')).toHaveText(['0', '1']);

  await app.button('Back').click();
  const verdict = page.getByRole('group', { name: 'About this move' });
  const blame = /A blunder: the chance to win falls from \d+% to 0%\. Best was c1xa1\./;
  await expect(verdict).toContainText(blame);
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'After move 1, Attacker 100%');
  await page.reload();
  await expect(verdict).toContainText(blame);
  await app.button('Show the best line').click();
  await expect(app.cell('a1')).toHaveAccessibleName('a1, defender');
  await expect(await app.savedGames()).toHaveText([/Attacker wins.*Ann.*Bob.*Ringo/]);
});

test('a game is annotated with values in view, and comes back whole from its link and its file', async ({
  app,
  page,
  browser,
}) => {
  await app.openWith({ game: { opponent: 'friend', rules: 'ringo' } });
  await app.play('b6b5b1b2');
  await app.link('Analyse').click();
  await expect(app.status).toContainText(/Attacker [+−]\d\.\d · estimate/);
  await app.play('b5');
  await expect(app.cell('b4')).toHaveAccessibleDescription(/Estimated value [+−]\d\.\d/);
  await expect(page.getByRole('radio', { name: 'Explorer' })).toHaveCount(0);

  await app.button('Back').click();
  await app.play('d1d2');
  await tab(page, 'Notes');
  await page.getByLabel('Comment on move 2').fill('Out <b>early</b>');
  await page.getByRole('radio', { name: 'Circles' }).check();
  await app.play('b5');
  const isWhole = async (page) => {
    await tab(page, 'Moves');
    await page.getByRole('group', { name: 'Variation' }).getByRole('button', { name: /d1-d2/ }).click();
    await expect(page.getByRole('group', { name: 'About this move' })).toHaveText('Out <b>early</b>');
    await expect(page.getByRole('gridcell', { name: 'b5, attacker' })).toHaveAccessibleDescription(/circle/i);
  };
  await page.reload();
  await isWhole(page);

  await app.button('Share').click();
  await app.dialog.getByRole('switch').check();
  const link = await page.getByLabel('Link to this game').inputValue();
  await page.getByRole('radio', { name: 'Export' }).check();
  await expect(app.dialog.getByRole('radio', { name: 'SGF' })).toHaveCount(0);
  const text = await page.getByLabel('The game as text').inputValue();
  expect(text).toContain('1. b6-b5 b1-b2 (1... d1-d2 {[%marks b5] Out <b>early</b>})');

  const other = await (await browser.newContext()).newPage();
  await other.goto(link);
  await isWhole(other);
  await other.goto(link.replace(/#.*/, '#/import'));
  await other
    .locator('[type=file]')
    .setInputFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await isWhole(other);
});

test('a file with games of both kinds is listed, kept and exported again', async ({ app, page }) => {
  await paste(app, `${LOST}\n\n[Black "Cy"]\n1. f5 d6 *\n\n[Variant "ringo"]\n1. b6-b5 b1-k0`);
  await expect(page.locator('.listing li')).toHaveText([
    /Ann.*Bob.*Attacker wins.*1–0/,
    /Cy.*White/,
    /Attacker.*Defender.*Move 2, “b1-k0”, is not a legal move in Ringo/,
  ]);
  await page.getByRole('button', { name: /to (your|my) games/i }).click();
  await expect(page.locator('.games li')).toHaveCount(2);
  const download = page.waitForEvent('download');
  await app.button('Export as PGN').click();
  const text = readFileSync(await (await download).path(), 'utf8');
  expect(text).toMatch(/\[Result "1-0"\]\n\[Variant "ringo"\][^$]*1\.\.\. e2-e3 2\. b1-k0 1-0/);
  await paste(app, text);
  await page.locator('.listing').getByRole('button', { name: /Ann/ }).click();
  await app.fullReview();
  await expect(await app.savedGames()).toHaveCount(2);
});

test('a player who picks the defence is offered the even handicap, in the dialog and at the board', async ({
  app,
  page,
}) => {
  const attackers = page.getByRole('gridcell', { name: /attacker$/ });
  await app.open();
  await setUp(app);
  await expect(app.button('Make it even')).toHaveCount(0);
  await app.dialog.getByRole('radio', { name: 'Defender' }).check();
  await app.dialog.getByLabel('Attackers').selectOption('6');
  await app.button('Make it even').click();
  await expect(app.dialog.getByLabel('Attackers').locator(':checked')).toHaveText('Even start');
  await app.dialog.getByLabel('Attackers').selectOption('7');
  await app.button('Start').click();
  await expect(attackers).toHaveCount(7);
  await app.button('Make it even').click();
  await expect(attackers).toHaveCount(3);
  await app.choose('Level', { index: 5 });
  await expect(attackers).toHaveCount(4);
  await expect(page.getByText('From level 4, it is dealt at random').first()).toBeVisible();
  await expect(app.moves).toHaveCount(1);
  const defenders = () =>
    page.getByRole('gridcell', { name: /defender$/ }).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const dealt = await defenders();
  expect(dealt).not.toEqual(['b1', 'd1', 'f1', 'h1'].map((cell) => `${cell}, defender`));
  await page.reload();
  await expect.poll(defenders).toEqual(dealt);
  await expect(app.button('Make it even')).toHaveCount(0);
});

test('a match is two games with the sides swapped, and the sooner castle wins it', async ({ app, page }) => {
  test.slow();
  const [engine, match] = [await Engine.load(), page.getByRole('group', { name: 'Match of two games' })];
  /** Both sides are played here, the defence at this level. Gives how many moves the attacker needed. */
  const play = async (defence) => {
    const game = new Game({ rules: 'ringo' });
    while (game.turn()) {
      const { move } = engine.search(game, { level: game.turn() === 'attacker' ? 7 : defence, seed: 1 });
      await app.play(move.replace(/[-x]/, ''));
      game.play(move);
    }
    expect(game.result().reason).toBe('castle');
    return game.history().filter(({ side }) => side === 'attacker').length;
  };
  await app.openWithFriend({ sound: false });
  await setUp(app);
  await app.dialog.getByRole('switch', { name: 'Match of two games' }).check();
  await app.button('Start').click();
  await expect(match).toContainText('Game 1 of 2.');
  const first = await play(4);
  await app.button('Second game').click();
  await page.reload();
  await expect(match).toContainText(`Game 2 of 2. The first attacker took the castle in ${first} moves.`);
  const second = await play(0);
  expect(second).toBeLessThan(first);
  await expect(match).toHaveText(
    `The second attacker wins the match.The first attacker took the castle in ${first} moves. ` +
      `The second attacker took the castle in ${second} moves.`,
  );
  await app.button('Rematch').click();
  await expect(match).toContainText('Game 1 of 2.');
});

test('against the computer, the second game of a match gives the player the other side', async ({ app, page }) => {
  const match = page.getByRole('group', { name: 'Match of two games' });
  const resign = async () => {
    await app.button('Resign').click();
    await app.dialog.getByRole('button', { name: 'Resign' }).click();
  };
  await app.openWith({ game: { rules: 'ringo', match: true } });
  await app.play('b6b5');
  await resign();
  await expect(match).toContainText('You did not take the castle.');
  await app.button('Second game').click();
  await expect(app.moves).toHaveCount(1);
  await app.play('d1d2');
  await expect(app.moves).toHaveCount(3);
  await resign();
  await expect(match).toContainText(/The computer wins the match.*The computer took the castle in 2 moves/);
  await app.link('Review').click();
  await app.fullReview();
  await expect(page.getByRole('columnheader')).toContainText(['Attacker', 'Defender']);
});
