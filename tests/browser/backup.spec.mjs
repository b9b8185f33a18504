import { SHORTEST } from './app.mjs';
import { expect, meet, test } from './friends.mjs';

async function openKeys(player) {
  return Object.values(await player.stored()).flatMap((text) => text.match(/(?<="open":")\w+/) ?? []);
}

/** The guest Ann has won a rated game against Bob, who is far away and has written to her. */
async function career(person) {
  const [ann, bob] = await meet(person, { Rated: true });
  await bob.say('Well played');
  await bob.confirm('Resign');
  await expect(ann.status).toContainText('You win!');
  await expect(ann.log).toContainText('Well played');
  return [ann, bob];
}

test('without a password no key is in the file, and the guest moves with name and rating', async ({
  person,
  relay: _,
}) => {
  test.slow();
  const [[ann, bob], moved] = [await career(person), await person('Ann')];
  const [file, [key]] = [await ann.saveBackup(), await openKeys(ann)];
  expect([key.length, String(file).includes(key)]).toEqual([64, false]);
  await moved.restore(file);
  await expect(moved.main).toContainText('Ann: the contacts and messages have stayed in the file');
  await expect(await moved.savedGames()).toHaveText([/^Win.*vs Bob/]);

  await bob.join(await moved.invite({ Rated: true }));
  await moved.move('f5');
  await bob.shows('f5');
  await bob.confirm('Resign');
  await expect(moved.status).toContainText('You win!');
  await moved.open('#/ranking');
  await expect(moved.page.getByRole('row')).toHaveText([/Rating/, /Ann12312–0/, /Bob1169/]);
});

test('with a password the guest’s contacts and messages move too', async ({ person, relay: _ }) => {
  test.slow();
  const [[ann, bob], moved] = [await career(person), await person('Ann')];
  const [file, [key]] = [await ann.saveBackup('пароль'), await openKeys(ann)];
  expect(String(file)).not.toContain(key);
  await ann.page.close();
  await moved.restore(file);
  await moved.field('The file’s password').fill('wrong');
  await moved.button('Restore').click();
  await expect(moved.page.getByRole('alert')).toContainText('not the password');
  expect(await moved.stored()).toEqual({});
  await moved.field('The file’s password').fill('пароль');
  await moved.button('Restore').click();
  await expect(moved.main).toContainText('New games: 1.');

  await moved.open('#/online');
  await expect(moved.main).toContainText('Going online connects you again');
  expect(moved.sockets).toEqual([]);
  await moved.field('Connect for live games and messages').check();
  await bob.say('New phone?');
  await moved.link(/^Play a friend/).click();
  await moved.page.getByRole('list', { name: 'Contacts' }).getByRole('link').click();
  await expect(moved.log.locator('bdi')).toHaveText(['Well played', 'New phone?']);
});

test('a restored player whose name is taken is offered, and keeps the name', async ({ person }) => {
  const [old, fresh] = [await person('Bob'), await person('Bob')];
  await old.setUp('On this device', { 'Your friend’s name': 'Ann', Rated: true });
  await old.play(SHORTEST);
  await fresh.setUp('On this device', { 'Your friend’s name': 'Cat' });
  await expect(fresh.status).toHaveText('Bob to move');
  await fresh.restore(await old.saveBackup());
  await expect(fresh.main).toContainText(/The backup has Bob #\w{4}: 1 game, rating 1216. Someone here has the same/);
  await fresh.page.getByRole('button', { name: 'Switch to Bob' }).click();
  await expect(fresh.main).toContainText('You now play as Bob');
  await fresh.link('Ranking').click();
  await expect(fresh.page.locator('tr[aria-current]')).toContainText(/Bob #\w{4}1216/);
});

test('restored settings apply at once, and stay when the welcome tip is closed', async ({ person }) => {
  const [old, fresh] = [await person('Ann'), await person('Ann')];
  await old.open('#/online');
  await old.field('Refuse invitations from contacts').check();
  await old.choose('Theme', 'Dark');
  await fresh.open('#/backup');
  await fresh.choose('Board', 'Wood');
  await fresh.restore(await old.saveBackup());
  const page = fresh.page.locator('html');
  await expect(page).toHaveAttribute('data-theme', 'dark');
  await fresh.link('Reversi').click();
  await fresh.button('Dismiss').click();
  await fresh.open('#/online');
  await fresh.page.reload();
  await expect(fresh.field('Refuse invitations from contacts')).toBeChecked();
  await expect(page).toHaveAttribute('data-theme', 'dark');
  await expect(page).toHaveAttribute('data-board', 'wood');
});
