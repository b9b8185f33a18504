// A player's own records: details, several games at once, insights, score sheets and paper.

import { SHORTEST } from './app.mjs';
import { expect, test } from './friends.mjs';

const WHOLE =
  'f5d6c3f3f4d3c4g6f6e6c5c6d7d8e7g5e3d2g4h3f7b5h5g3b4b6c8b8c7e8f8g8h4h6e2d1c1a3a6a5e1f2g7c2a4h8a2b7f1b3b1b2h7a7a8a1g1g2h2h1';
/** Its numbers in reading order. */
const NUMBERS = [...'12345678']
  .flatMap((row) => [...'abcdefgh'].map((column) => WHOLE.match(/../g).indexOf(column + row) + 1))
  .filter(Boolean);
const listed = (player) => player.main.locator('.games > li');
const tool = (player, name) => player.main.locator('.selection').getByRole('button', { name, exact: true });

async function bring(player, games, search = '') {
  await player.open('#/import');
  await player.page.getByRole('textbox').fill(games.join('\n\n'));
  await player.button('Open').click();
  await player.page.getByRole('searchbox').fill(search);
  await player.page.getByRole('button', { name: /to your games/ }).click();
  await expect(player.page.getByRole('heading', { name: 'Your games' })).toBeVisible();
}

const lost = (index) =>
  `[Black "Rival ${index}"]\n[White "Zoë Ek"]\n[Event "Coupe d'Été"]\n[Date "2020.01.${10 + index}"]\n${SHORTEST}`;

test('a game gets names, a result and tags, by which History finds it', async ({ person }) => {
  const ann = await person('Ann');
  await ann.open('#/analysis?moves=f5d6c3');
  await ann.page.getByRole('radio', { name: 'Board' }).check();
  await ann.button('Details').click();
  for (const [label, text] of Object.entries({ Black: '<b>Zoë</b>', White: 'Bob', Event: 'Été', Date: '2026-12-01' })) {
    await ann.dialog.getByLabel(label, { exact: true }).fill(text);
  }
  await ann.field('Result').selectOption('White resigned.');
  await ann.field('Tags, with commas between them').fill('club night, Club Night, blitz');
  await ann.page.keyboard.press('Enter');
  await expect(ann.main).toContainText('Été · 2026-12-01');
  await ann.page.reload();
  await expect(ann.page.locator('.players')).toContainText('<b>Zoë</b>');
  await ann.hasGames(['White resigned']);
  await ann.page.getByText('Filter').click();
  for (const [words, count] of Object.entries({ 'zoe ete': 1, '2026-12': 1, BLITZ: 1, rapid: 0 })) {
    await ann.field('Search').fill(words);
    await expect(listed(ann)).toHaveCount(count);
  }
  await ann.field('Search').fill('');
  await expect(listed(ann)).toContainText('club night, blitz');
});

test('History acts on the games that are selected, and on no others', async ({ person }) => {
  const ann = await person('Ann');
  await bring(
    ann,
    [0, 1, 2].map((index) => lost(index)),
  );
  await ann.button('Select games').click();
  await ann.button('All').click();
  await tool(ann, 'Details').click();
  await ann.dialog.getByRole('button', { name: 'Zoë Ek' }).click();
  await expect(listed(ann)).toHaveText(Array(3).fill(/^Loss/));
  await ann.page.getByRole('checkbox', { name: /Rival 1/ }).uncheck();
  await tool(ann, 'Details').click();
  await ann.field('Tags, with commas between them').fill('league');
  await ann.button('Add these tags').click();
  await expect(listed(ann).filter({ hasText: 'league' })).toHaveCount(2);
  await tool(ann, 'Favourite').click();
  expect(
    String(await ann.download('Export'))
      .match(/Rival \d/g)
      .sort(),
  ).toEqual(['Rival 0', 'Rival 2']);
  await tool(ann, 'Delete').click();
  await expect(ann.dialog).toContainText('Delete 2 games?');
  await ann.dialog.getByRole('button', { name: 'Delete' }).click();
  await ann.page.reload();
  await expect(listed(ann)).toHaveText([/Rival 1/]);
  await expect(ann.button('Favourite')).toHaveAttribute('aria-pressed', 'false');
});

test('many games are reviewed behind other screens and through a restart, and then say what matters', async ({
  person,
}) => {
  test.slow();
  const ann = await person('Ann');
  await bring(
    ann,
    Array.from({ length: 10 }, (_, index) => lost(index)),
    'zoe',
  );
  await ann.link('Insights').click();
  await expect(ann.main).toContainText('It takes 10 reviewed games to tell a habit from chance. You have 0.');
  await expect(ann.page.getByRole('table', { name: 'By colour' })).toContainText(
    'White10Wins: 0. Draws: 0. Losses: 10.',
  );
  await ann.button('Review 10 games').click();
  await expect(ann.main).toContainText(/Reviewed [1-9] of 10/, { timeout: 60_000 });
  await ann.button('Pause').click();
  await ann.page.reload();
  await expect(ann.main).toContainText('Paused.');
  expect(ann.page.workers().length).toBeLessThan(2);
  await ann.button('Go on').click();
  await ann.page.goto('about:blank');
  await ann.open();
  await expect
    .poll(() => ann.page.evaluate(() => localStorage['reversi:reviewing']), { timeout: 120_000 })
    .toBeUndefined();

  await ann.open('#/insights');
  const finding = ann.page.getByRole('list', { name: 'What matters most' }).locator('> li').first();
  await expect(finding).toContainText(/Your commonest kind of mistake: Wipe-outs. The coach found \d+ in 10 games./);
  await expect(ann.page.getByRole('table', { name: 'Where discs are lost' })).toContainText(/Moves 1–20\d\d\.0/);
  await expect(ann.page.getByRole('table', { name: 'Accuracy over time' }).getByRole('row')).toHaveCount(11);
  await expect(finding.getByRole('link', { name: 'Take the lesson' })).toHaveAttribute('href', '#/lesson/wipe-outs');
  await finding.getByText('Show the games').click();
  await finding.getByRole('link', { name: /Rival 9/ }).click();
  await ann.fullReview();
  await ann.page.goBack();
  await ann.page.getByText('Filter').click();
  await ann.field('Period').selectOption('The last year');
  await expect(ann.main).toContainText('You have 0.');
});

test('a score sheet with a wrong number is typed, completed and saved', async ({ person }) => {
  const ann = await person('Ann');
  await ann.open('#/import');
  await ann.link('Enter a score sheet').click();
  const status = ann.main.getByRole('status');
  await ann.field('a1').click();
  await ann.page.keyboard.type(NUMBERS.map((number) => String(number === 23 ? 28 : number).padEnd(2)).join(''), {
    delay: 5,
  });
  await expect(status).toHaveText('Legal up to move 22. No square of the score sheet has the number 23.');
  await expect(ann.button('Save')).toBeDisabled();
  await ann.page.reload();
  await ann.page.getByRole('button', { name: /^23 on h5 ?34–30/ }).click();
  await expect(status).toContainText('Black wins. 34 discs to 30.');
  await ann.button('Save').click();
  await ann.dialog.getByLabel('Black', { exact: true }).fill('Ann');
  await ann.field('My side').selectOption('Black');
  await ann.dialog.getByRole('button', { name: 'Save' }).click();
  await ann.shows(WHOLE);
  await ann.hasGames(['Win 34–30']);
});

test('a score sheet is tapped in, and says where it stops being legal', async ({ person }) => {
  const ann = await person('Ann');
  await ann.open('#/sheet');
  await ann.page.getByRole('radio', { name: 'Tap in order' }).check();
  for (const square of ['f5', 'd6', 'a1']) await ann.button(`${square}, blank`).click();
  await expect(ann.main.getByRole('status')).toHaveText('Legal up to move 2. Move 3, “a1”, flips nothing.');
  await ann.button('Undo').click();
  await expect(ann.main.getByRole('status')).toHaveText('Legal up to move 2.');
});

test('a game prints on one page with its key moments, and its names stay text', async ({ person }) => {
  const ann = await person('Ann');
  await ann.open('#/import');
  await ann.page.getByRole('textbox').fill(`[Black "<b>A&B</b>"]\n[White "${'Long name '.repeat(99)}"]\n${WHOLE}`);
  await ann.button('Open').click();
  await ann.fullReview();
  const pages = async (format) => String(await ann.page.pdf({ format })).match(/\/Type \/Page\b/g).length;
  expect(await pages('A4')).toBe(1);
  await ann.page.getByRole('radio', { name: 'Board' }).check();
  await ann.link('Print').click();
  const paper = ann.page.getByRole('article');
  await expect(paper).toContainText('<b>A&B</b>');
  await expect(paper).toContainText('Black wins. 34 discs to 30.');
  await expect(paper.getByRole('listitem')).toHaveText(Array(3).fill(/Best was/));
  expect([await pages('A4'), await pages('Letter')]).toEqual([1, 1]);

  const texts = await ann.page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text')].map(
        (text) => text.textContent,
      ),
    String(await ann.download('Save SVG')),
  );
  expect(texts[0]).toMatch(/^● <b>A&B<\/b> – Long name.*…$/);
  expect(texts.slice(-60).map(Number)).toEqual(NUMBERS);
  expect((await ann.download('Save PNG')).readUInt32BE(20)).toBe(1240);
});
