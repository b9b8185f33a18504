// Getting stronger: key moments, the repertoire and its drill, and the daily practice.

import { readFileSync } from 'node:fs';
import { Game, PHONE, SHORTEST } from './app.mjs';
import { expect, test } from './friends.mjs';

const box = ({ page }) => page.locator('.coach');
const lines = async (player) => JSON.parse((await player.stored())['reversi:repertoire']).value;
const keep = (player, value) =>
  player.page.addInitScript((value) => {
    localStorage['reversi:repertoire'] ??= JSON.stringify({ v: 4, value: { white: [], ...value } });
  }, value);

/** The move that leads from the board shown to the next position of a line, however the board is turned. */
async function moveOf(player, line) {
  const board = await player.board();
  const turns = [(x, y) => [x, y], (x, y) => [7 - x, 7 - y], (x, y) => [y, x], (x, y) => [7 - y, 7 - x]];
  const made = 60 - board.match(/-/g).length;
  for (const turn of turns) {
    const turned = line.match(/../g).map(([column, row]) => turn('abcdefgh'.indexOf(column), row - 1));
    const moves = turned.map(([x, y]) => 'abcdefgh'[x] + (y + 1));
    if (Game.parse(moves.slice(0, made).join('')).board() === board) return moves[made];
  }
}

test('a review opens with three moments, each in view on a phone with its reason and its lesson', async ({
  person,
}) => {
  const ann = await person('Ann', PHONE);
  await ann.open(`#/review?moves=${SHORTEST}`);
  for (const number of [1, 2, 3]) {
    await expect(box(ann)).toContainText(new RegExp(`Key moment ${number} of 3.*Find a better move`));
    await ann.button('Show the answer').click();
    await expect(box(ann).getByRole('link', { name: /^Lesson:/ })).toBeVisible();
    const onward = ann.button(number < 3 ? 'Next' : 'Finish');
    for (const part of [ann.page.getByRole('grid'), box(ann).locator('p'), onward]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    if (number < 3) await onward.click();
  }
  await expect(box(ann)).toContainText('After f5, your opponent can take every one of your discs.');
  await ann.button('Why?').click();
  await expect(box(ann)).toContainText('White loses every disc: White f5, Black c5.');
  await ann.shows(SHORTEST.slice(0, 16));
  await ann.button('Full review').click();
  await expect(ann.page.getByRole('slider')).toBeVisible();
});

test('lines come from the board, the explorer, a name, a starter and a study, and go out again', async ({ person }) => {
  const ann = await person('Ann');
  await ann.open('#/openings');
  await ann.play('c4e3f6');
  await ann.button('Add this line').click();
  await expect.poll(() => lines(ann)).toEqual({ black: ['f5d6c3'], white: [] });

  await ann.open('#/explorer?moves=e6f6f5');
  await ann.button('Add to my openings').click();
  await ann.button('Add for Black').click();
  await expect(ann.dialog).toContainText('Moves added: 2.');
  await ann.dialog.getByRole('link', { name: 'My openings' }).click();

  await ann.button('Add').click();
  await ann.field('Opening').selectOption({ label: 'Tiger opening' });
  await ann.button('Add this opening').click();
  await expect(ann.dialog).toContainText('Moves added: 2.');
  const starter = ann.dialog.getByRole('listitem').filter({ hasText: 'f5 f4 e3' });
  await expect(starter).toContainText(/\+\d/);
  await starter.getByRole('button').click();
  await expect(starter.getByRole('img', { name: 'Already added' })).toBeVisible();
  const study = (text) =>
    ann.field('Add a PGN or SGF study').setInputFiles({ name: 'a', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await study('(;GM[2];B[f5];W[d6];B[c4])(;GM[2];B[f5];W[a1])');
  await expect(ann.dialog.getByRole('alert')).toContainText(/Nothing was added. Game 2: .*a1/);
  await study('(;GM[2];B[f5];W[d6](;B[c5];W[f4])(;B[c3]))');
  await expect(ann.dialog).toContainText('Moves added: 2.');
  await ann.button('Done').click();

  await ann.button('Export').click();
  const [file, bob, own] = [await ann.download('Save PGN'), await person('Bob'), await lines(ann)];
  expect(own.black.toSorted()).toEqual(['f5d6c3d3c4', 'f5d6c5f4', 'f5f4e3f6d3', 'f5f6e6']);
  await bob.open('#/openings');
  await bob.button('Starter lines').click();
  await bob.field('Add a PGN or SGF study').setInputFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer: file });
  await expect(bob.dialog).toContainText('Moves added: 13.');
  expect(await lines(bob)).toEqual(own);

  await ann.open('#/openings/black/f5');
  await ann.button('Remove d6').click();
  await ann.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect.poll(async () => (await lines(ann)).black.toSorted()).toEqual(['f5f4e3f6d3', 'f5f6e6']);
});

test('after a game it says who left the repertoire, and where', async ({ person }) => {
  const ann = await person('Ann');
  await keep(ann, { black: ['f5d6c3'] });
  for (const [moves, said] of [
    ['c4e3f4c5', 'You left your openings at move 3, with f4. They have f6.'],
    ['c4c3', 'Your opponent left your openings at move 2, with c3.'],
  ]) {
    await ann.open(`#moves=${moves}`);
    await ann.button('Play as Black').click();
    await ann.button('Resign').click();
    await ann.dialog.getByRole('button', { name: 'Resign' }).click();
    await expect(ann.main).toContainText(said);
  }
  await ann.link('See the position').click();
  await ann.shows('c4c3');
  await expect(ann.button('Add this line')).toBeVisible();
});

test('a line missed in a drill comes back the next day, and a day’s practice ends and is backed up', async ({
  person,
}) => {
  test.slow();
  const [ann, line] = [await person('Ann', PHONE), 'f5d6c3'];
  await keep(ann, { black: [line] });
  await ann.page.clock.setFixedTime(new Date('2027-01-05T12:00'));
  await ann.open('#/openings/black/drill');
  await expect(box(ann)).toContainText('Play your move.');
  const right = await moveOf(ann, line);
  await ann.page
    .getByRole('gridcell', { name: new RegExp(`^(?!${right}).*legal move`) })
    .first()
    .click();
  await expect(box(ann)).toContainText('is not in your lines');
  await ann.play(right);
  await expect(box(ann)).toContainText('Moves missed: 1.');

  await ann.open(`#/review?moves=${SHORTEST}`);
  await ann.fullReview();
  await ann.page.getByRole('group', { name: 'My side' }).getByRole('radio', { name: 'White' }).check();
  await ann.page.clock.setFixedTime(new Date('2027-01-06T09:00'));
  await ann.open('#/practice');
  await expect(box(ann)).toContainText(/1 of 10.*what do you play here as Black\?/);
  await ann.play(await moveOf(ann, line));
  await expect(box(ann)).toContainText('is right');
  await ann.page.reload();
  await ann.button('Next').click();
  await expect(box(ann)).toContainText(/2 of 10.*In your game you chose/);
  await ann.button('Drop this card').click();
  await ann.dialog.getByRole('button', { name: 'Drop this card' }).click();
  for (let card = 2; card <= 9; card++) {
    await expect(box(ann)).toContainText(`${card} of 9`);
    await ann.button('Show the answer').click();
    await ann.button(card < 9 ? 'Next' : 'Finish').click();
  }
  await expect(ann.main).toContainText(
    /Done for today.*1 of 9.*Tomorrow.*Mistakes from your games: \d.*Puzzles to try again: \d/,
  );

  const moved = await person('Ann', { timezoneId: 'Pacific/Honolulu' });
  await moved.page.clock.setFixedTime(new Date('2027-01-06T09:30Z'));
  await moved.restore(await ann.saveBackup());
  await expect(moved.main).toContainText('Restored.');
  await moved.open('#/learn');
  await expect(moved.link(/Today’s practice/)).toContainText('Done for today.');
  expect(await lines(moved)).toEqual(await lines(ann));
});

test('a puzzle from the middle of a game takes one move, and says why afterwards', async ({ person }) => {
  const ann = await person('Ann', PHONE);
  const rows = readFileSync('web/app/puzzles/moves.tsv', 'utf8').split('\n');
  const [position, , , move] = rows.find((row) => row.includes('\tquiet\t')).split('\t');
  await ann.open(`#puzzle=1&from=${position.replace(' ', '')}`);
  await expect(box(ann)).toContainText('Find the best move.');
  await ann.play(move);
  await expect(box(ann)).toContainText(new RegExp(`Your rating: 8\\d\\d \\+.*${move} is a quiet move`));
  await ann.field('Theme').selectOption({ label: 'Wedges' });
  await ann.button('Show the move').click();
  await expect(box(ann)).toContainText('is a wedge');
});

test('the coach praises a best move that was hard to find', async ({ person }) => {
  const ann = await person('Ann', PHONE);
  const rows = readFileSync('web/app/puzzles/moves.tsv', 'utf8').split('\n');
  const position = '-------------------X-------XXO----XXOO-----O-O------------------ X';
  const move = rows.find((row) => row.startsWith(position)).split('\t')[3];
  await ann.openWith({ coach: true }, `#from=${position.replace(' ', '')}`);
  await ann.button('Play as Black').click();
  await ann.play(move);
  await expect(ann.main).toContainText(`Well spotted! ${move} was clearly the best`);
  await expect(ann.moves).toHaveCount(2);
});
