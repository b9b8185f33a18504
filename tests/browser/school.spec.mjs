// Children and their teacher: a first game, a record for each child, and a set that goes out and comes back.

import { readFileSync } from 'node:fs';
import { PHONE } from './app.mjs';
import { expect, test } from './friends.mjs';

const box = ({ page }) => page.locator('.coach');
const STARTERS = readFileSync('web/app/puzzles/moves.tsv', 'utf8')
  .split('\n')
  .filter((row) => row.includes('\tstarter\t'))
  .map((row) => row.split('\t'));
const starterMove = async (player) => {
  await expect(box(player)).toContainText('to play.');
  const board = await player.board();
  return STARTERS.find(([position]) => position.startsWith(board))[3];
};

async function resign(player) {
  await player.page
    .getByRole('gridcell', { name: /legal move/ })
    .first()
    .click();
  await player.button('Resign').click();
  await player.dialog.getByRole('button', { name: 'Resign' }).click();
}

test('a first visit is a game against level 0, and three losses bring the offer of a lower level', async ({
  person,
}) => {
  const ann = await person('Ann', PHONE);
  await ann.open();
  await expect(ann.page.locator('.players')).toContainText(/Computer\D*0/);
  await ann.choose('Level', { index: 3 });
  await ann.choose('Head start for me', { label: '2 corners' });
  for (const side of ['black', 'white', 'black']) {
    for (const corner of ['a1', 'h8']) await expect(ann.cell(corner)).toHaveAccessibleName(`${corner}, ${side}`);
    await expect(ann.button('Play level 2')).toHaveCount(0);
    await resign(ann);
    if (await ann.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':game:')).length < 3))
      await ann.button('Rematch').click();
  }
  await ann.button('Play level 2').click();
  await expect(ann.page.locator('.players')).toContainText(/Computer\D*2/);
  await expect(ann.cell('h8')).toHaveAccessibleName('h8, white');
});

test('a slow pace makes the computer wait longer, and the discs turn more slowly', async ({ person }) => {
  const ann = await person('Ann', { reducedMotion: 'no-preference' });
  await ann.page.clock.install();
  await ann.openWith({ pace: 'slow' });
  await ann.button('Hint').click();
  await expect(ann.status).toContainText('best move is');
  await ann.holdReplies();
  await ann.play('f5');
  for (let waited = 0; waited < 1900; waited += 100) {
    await ann.page.clock.runFor(100);
    await ann.page.waitForTimeout(30);
  }
  await expect(ann.page.locator('.flipped.moving')).toHaveCSS('animation-duration', '0.85s');
  await expect(ann.moves).toHaveCount(1);
  await ann.page.clock.runFor(400);
  await expect(ann.moves).toHaveCount(2);
});

test('a lesson is read aloud by a voice of the device, and never by one from a server', async ({ person }) => {
  const ann = await person('Ann');
  await ann.page.addInitScript(() => {
    window.said = [];
    window.voices = [{ lang: 'en-GB', name: 'far', localService: false, default: true }];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => window.voices;
    speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.name}: ${text}`);
  });
  await ann.openWith({ aloud: true }, '#/lesson/first-flip');
  await expect(box(ann)).toBeVisible();
  await expect(ann.button('Read aloud')).toHaveCount(0);
  await ann.page.evaluate(() => {
    window.voices.push({ lang: 'en-US', name: 'near', localService: true });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  const [first] = JSON.parse(readFileSync('web/app/lessons/01-first-flip.json')).steps;
  await expect.poll(() => ann.page.evaluate(() => window.said)).toEqual([`near: ${first.text.en}`]);
  await ann.button('Read aloud').click();
  await ann.open('#/lesson/corners');
  await expect(ann.button('Read aloud')).toHaveAttribute('aria-pressed', 'false');
  expect(await ann.page.evaluate(() => window.said)).toHaveLength(1);
});

test('two children keep separate records through a restart and a backup', async ({ person }) => {
  const tablet = await person('Tablet', PHONE);
  const solve = async () => {
    await tablet.open('#/learn');
    await tablet.link(/^First puzzles/).click();
    await tablet.play(await starterMove(tablet));
    await expect(box(tablet)).toContainText('is right');
  };
  const rows = async (device) => {
    await device.open('#/players');
    return expect(
      device.page
        .getByRole('table')
        .getByRole('row')
        .filter({ has: device.page.getByRole('rowheader') }),
    );
  };
  await solve();
  await tablet.open('#/players');
  for (const name of ['Ann', '<b>Bob']) {
    await tablet.field('Name').fill(name);
    await tablet.button('Add').click();
    await expect(tablet.main).toContainText(`Added: ${name}.`);
  }
  await solve();
  await tablet.open('#/');
  await tablet.play('f5');
  await tablet.page.getByRole('button', { name: /Ann.*Change/ }).click();
  await tablet.button('<b>Bob').click();
  await tablet.shows('#moves=');
  await resign(tablet);
  await solve();

  const again = new tablet.constructor(await tablet.page.context().newPage(), tablet.site, 'Tablet');
  await tablet.page.close();
  const table = [/<b>Bob018\d\dLost level 0/, /Ann028\d\d$/];
  await (await rows(again)).toHaveText(table);
  await expect(again.button('<b>Bob')).toHaveAttribute('aria-pressed', 'true');
  await again.button('Ann').click();
  await again.page.locator('a.brand').click();
  await expect(again.moves.first()).toContainText('f5');

  const other = await person('Other');
  await other.restore(await again.saveBackup());
  await expect(other.main).toContainText('Restored.');
  await (await rows(other)).toHaveText(table);
});

test('a set goes from teacher to pupil and back, by link and by code, and its words stay text', async ({ person }) => {
  test.slow();
  const [teacher, pupil, question] = [await person('Teacher'), await person('Pupil', PHONE), '<img src=x> & "why"?'];
  await teacher.open('#/sets');
  await teacher.button('New set').click();
  await teacher.field('Title').fill('<i>Week 1');
  await teacher.button('Add puzzles').click();
  await teacher.field('How many').selectOption('2');
  await teacher.dialog.getByRole('button', { name: 'Add' }).click();
  await teacher.open('#/analysis?moves=f5');
  await teacher.page.getByRole('radio', { name: 'Board' }).check();
  await teacher.button('Add to a set for pupils').click();
  await teacher.button('<i>Week 1').click();
  await teacher.page.getByLabel(/^Question/).fill(question);
  await teacher.play('f4');
  await expect(teacher.main.getByRole('alert')).toContainText('f4 is not the best');
  await teacher.link('Done').click();
  await teacher.button('Send to pupils').click();
  await expect(teacher.dialog.getByRole('img', { name: /QR code/ })).toBeVisible();
  await expect(teacher.dialog).toContainText('This rests on trust');
  const link = await teacher.field('Link to this set').inputValue();
  await teacher.page.keyboard.press('Escape');

  await pupil.page.goto(link);
  for (const number of [1, 2]) {
    await expect(box(pupil)).toContainText(`<i>Week 1${number} of 3`);
    await expect(pupil.main.locator('a, .value, .best, button:not([aria-disabled])')).toHaveCount(0);
    await pupil.play(await starterMove(pupil));
    await pupil.button('Next').click();
  }
  await expect(box(pupil)).toContainText(`White to play. ${question}`);
  await pupil.play('d6');
  await expect(box(pupil)).toContainText('Not d6.');
  await pupil.page.reload();
  await pupil.play('f4');
  await pupil.button('Finish').click();
  await expect(pupil.main).toContainText('Right at the first try: 2 of 3.');
  await pupil.field('Your name, for the link').fill('<u>Zoë');
  const code = await pupil.page.locator('code').textContent();
  const result = await pupil.field('Link to your result').inputValue();

  const marked = (device) => expect(device.page.getByRole('table', { name: 'Results' }).locator('tbody tr'));
  for (const device of [teacher, teacher, await person('Elsewhere')]) {
    await device.page.goto(result);
    await marked(device).toHaveText([/^<u>Zoë2\/3.*1: right.*2: right.*3: missed/]);
    await expect(device.page.getByRole('heading', { level: 1 })).toHaveText('<i>Week 1');
  }
  await teacher.page.getByText('Enter a pupil’s code').click();
  await teacher.field('Pupil’s name').fill('Max');
  for (const [typed, said] of [
    ['AAAA-AAAA', 'This is not a result of this set.'],
    [code.toLowerCase().replace('-', ' '), '2 of 3'],
  ]) {
    await teacher.field('Code, or link').fill(typed);
    await teacher.button('Add').click();
    await expect(teacher.page.locator('form')).toContainText(said);
  }
  await marked(teacher).toHaveText([/Zoë/, /^Max2\/3/]);
  await teacher.open('#/sets');
  await expect(teacher.main.getByRole('listitem')).toHaveText([/Positions: 3. Results: 2./]);

  for (const [address, said] of [
    [link.slice(0, -9), 'damaged or cut short'],
    [`${link}${'A'.repeat(20_000)}`, 'too large'],
    [result.slice(0, -9), 'damaged or cut short'],
  ]) {
    await pupil.page.goto(address);
    await expect(pupil.page.getByRole('alert')).toContainText(said);
  }
});

test('twenty positions make a QR code, five pages, and slides that a clicker steps through', async ({ person }) => {
  const teacher = await person('Teacher', { viewport: { width: 1280, height: 720 } });
  const { page } = teacher;
  await teacher.open('#/sets');
  await teacher.button('New set').click();
  await teacher.button('Add puzzles').click();
  await teacher.field('Theme').selectOption({ label: 'Corners' });
  await teacher.field('How many').selectOption('20');
  await teacher.dialog.getByRole('button', { name: 'Add' }).click();
  await expect(teacher.main).toContainText('Positions: 20 of 20');
  await expect(teacher.button('Add puzzles')).toHaveCount(0);
  await teacher.button('Send to pupils').click();
  await expect(teacher.dialog.getByRole('img', { name: /QR code/ })).toBeVisible();
  await page.keyboard.press('Escape');

  await teacher.link('Worksheet').click();
  await expect(page.locator('.worksheet').first().getByRole('listitem')).toHaveCount(6);
  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(5);
  }
  await page.goBack();
  await teacher.link('Projector').click();
  expect((await page.locator('.board').boundingBox()).height).toBe(720);
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(300, 300);
  await page.mouse.up();
  await expect(page.locator('.ink path').first()).toHaveAttribute('d', /^M.*L/);
  await page.keyboard.press('PageDown');
  await expect(teacher.main.getByRole('status')).toContainText(/^1\..*Right: [a-h]\d/s);
  await expect(page.locator('.ink path').first()).toHaveAttribute('d', '');
  await page.keyboard.press('PageDown');
  await expect(teacher.main.getByRole('status')).toContainText(/^2\./);
  await page.keyboard.press('Escape');
  await expect(teacher.button('Send to pupils')).toBeVisible();
});

test('a name is taken only once its input method has finished with it', async ({ person }) => {
  const ann = await person('Ann', { locale: 'ja-JP' });
  await ann.open('#/players');
  await ann.page.locator('[name=name]').click();
  const input = await ann.page.context().newCDPSession(ann.page);
  await input.send('Input.imeSetComposition', { text: 'はな', selectionStart: 2, selectionEnd: 2 });
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await input.send('Input.insertText', { text: '花' });
  await ann.page.keyboard.press('Enter');
  await expect(ann.page.locator('.picker bdi')).toHaveText(['花']);
});
