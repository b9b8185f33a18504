// Keys that come faster than the page is drawn.

import { SHORTEST } from './app.mjs';
import { expect, test } from './friends.mjs';

test('Enter saves what was typed just before it, on a page too busy to have drawn that', async ({ person }) => {
  const ann = await person('Ann');
  await ann.collect({ name: 'Club.txt', mimeType: 'text/plain', buffer: Buffer.from(SHORTEST) });
  await ann.page.getByRole('list', { name: 'Collections' }).getByRole('link').first().click();
  await ann.page.getByText('Manage').click();
  // Timers come late, and until the typing every frame seems long.
  await ann.page.evaluate(() => {
    let time = Date.now();
    const [later, now] = [setTimeout, Date.now];
    addEventListener('input', () => Object.assign(Date, { now }));
    Date.now = () => {
      time += 20;
      return time;
    };
    window.setTimeout = (action, wait = 0) => later(action, wait + 700);
  });
  await ann.button('Rename').click();
  await ann.field('Name').fill('Ours');
  await ann.page.keyboard.press('Enter');
  await expect(ann.page.getByRole('heading', { level: 1 })).toHaveText('Ours');
});
