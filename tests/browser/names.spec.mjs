// Several children at one device.

import { SHORTEST } from './app.mjs';
import { expect, meet, test } from './friends.mjs';

async function win(tablet, name, friend) {
  tablet.name = name;
  await tablet.setUp('On this device', { 'Your friend’s name': friend, Rated: true });
  await tablet.play(SHORTEST);
}

async function ranks(tablet, rows) {
  await tablet.open('#/ranking');
  await expect(tablet.page.getByRole('row')).toHaveCount(rows.length + 1);
  for (const row of rows) await expect(tablet.page.getByRole('row').filter({ hasText: row })).toHaveCount(1);
}

test('a new name is a new player, a known one is its owner, and the profile renames', async ({ person }) => {
  test.slow();
  const tablet = await person('');
  await win(tablet, 'Ann', 'Bob');
  await win(tablet, 'Cat', 'Dan');
  await ranks(tablet, ['Ann12161–0', 'Bob11840–1', 'Cat12161–0', 'Dan11840–1']);
  await win(tablet, 'bob', 'dan');
  await tablet.setUp('On this device', { 'Your friend’s name': 'BOB' });
  await expect(tablet.page.getByRole('alert')).toContainText('different names');

  await tablet.open('#/profile');
  await tablet.page.getByText('Name, photo').click();
  await tablet.field('Your name').fill('Robert');
  await tablet.button('Save').click();
  await expect(tablet.page.getByRole('heading', { name: 'Robert' })).toBeVisible();
  tablet.name = 'Eve';
  await tablet.register('secret');
  await tablet.button('Sign out').click();
  await tablet.setUp('On this device', { 'Your friend’s name': 'Fay' });
  await expect(tablet.page.getByRole('alert')).toContainText('is a profile on this device');
  await ranks(tablet, ['Ann12161–0', 'Robert12001–1', 'Cat12161–0', 'Dan11680–2', 'Eve12000–0']);
});

test('whoever joins under a new name does not get the last child’s contacts', async ({ person, relay: _ }) => {
  const [ann, bob] = await meet(person);
  bob.name = 'Cat';
  await bob.join(await ann.invite());
  await expect(ann.presence).toContainText('Cat is here');
  await ranks(bob, ['Ann', 'Bob', 'Cat']);
});

test('a profile that someone else deletes comes back with its password', async ({ person, relay: _ }) => {
  test.slow();
  const [ann, bob] = await meet(person, { Rated: true });
  await bob.say('Well played');
  await bob.confirm('Resign');
  await expect(ann.log).toContainText('Well played');
  await expect(ann.status).toContainText('You win!');
  await ann.register('secret');
  await ann.button('Sign out').click();
  await ann.link('Forgotten it?').click();
  await ann.button('Delete this player').click();
  await ann.button('Delete').click();
  await ranks(ann, ['Bob1184']);
  await ann.register('another');
  await ann.button('Sign out').click();

  const form = ann.page.getByRole('region', { name: 'Deleted players' });
  await form.getByLabel('Password').fill('another');
  await form.getByRole('button', { name: 'Bring back' }).click();
  await expect(form.getByRole('alert')).toContainText('not the password');
  await form.getByLabel('Password').fill('secret');
  await form.getByRole('button', { name: 'Bring back' }).click();
  await ann.link('Ranking').click();
  await expect(ann.page.locator('tr[aria-current]')).toContainText(/Ann #\w{4}1216/);
  await ann.link('Bob').click();
  await expect(ann.log).toContainText('Well played');
});
