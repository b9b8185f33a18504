import { Game, SHORTEST } from './app.mjs';
import { expect, Player, test } from './friends.mjs';

test('a guest who registers keeps their games, and the password guards the key alone', async ({ person, site }) => {
  const ann = await person('Ann');
  await ann.openWithFriend();
  await ann.play(SHORTEST);
  ann.name = 'An';
  await ann.register('secret');
  await expect(ann.page.getByRole('alert')).toContainText('at least 3');
  ann.name = 'Ann';
  await ann.register('four');
  await expect(ann.page.getByRole('alert')).toContainText('at least 5');
  await ann.register('secret');
  await expect(ann.page.getByRole('heading', { name: 'Ann' })).toBeVisible();
  const { secret } = JSON.parse(await ann.page.evaluate(() => sessionStorage['reversi:session'])).value;
  expect(JSON.stringify(await ann.stored())).not.toContain(secret);
  await ann.page.reload();
  await expect(await ann.savedGames()).toHaveCount(1);
  await expect(ann.field('Player').locator(':checked')).toHaveText('Ann');

  const tab = new Player(await ann.page.context().newPage(), site, 'ANN');
  await tab.register('other one');
  await expect(tab.page.getByRole('alert')).toContainText('already called');
  await expect(await tab.savedGames()).toHaveCount(1);

  await ann.link('Profile').click();
  await ann.page.locator('summary', { hasText: 'Change password' }).click();
  for (const [label, text] of [
    ['Current password', 'secret'],
    ['New password', 'пароль'],
    ['Repeat the password', 'пароль'],
  ])
    await ann.field(label).fill(text);
  await ann.button('Change password').click();
  await expect(ann.main).toContainText('Password changed.');
  await ann.button('Sign out').click();
  await ann.signIn('secret');
  await expect(ann.page.getByRole('alert')).toContainText('not the password');
  await ann.page.getByRole('region', { name: 'Sign in' }).getByRole('switch').check();
  await ann.signIn('пароль');
  await tab.link('Profile').click();
  await expect(tab.page.getByRole('heading', { name: 'Ann' })).toBeVisible();

  await ann.button('Delete this player').click();
  await ann.button('Delete').click();
  await expect(tab.page.getByRole('heading', { name: 'Guest' })).toBeVisible();
  await expect(await tab.savedGames()).toHaveCount(1);
});

test('a rated championship on one device shows in the history and the ranking, and moves to another by backup', async ({
  person,
}) => {
  const [ann, other] = [await person('Ann'), await person('Ann')];
  await ann.setUp('On this device', { 'Your friend’s name': 'Bob', Championship: '2 games', Rated: true });
  await expect(ann.status).toHaveText('Ann to move');
  await expect(ann.button('Undo').or(ann.button('Hint'))).toHaveCount(0);
  await ann.play(SHORTEST);
  await ann.button('Next game').click();
  await expect(ann.status).toHaveText('Bob to move');
  await ann.button('Offer a draw').click();
  await ann.button('Accept').click();
  await expect(ann.main).toContainText('Ann 1½ : ½ Bob Ann wins the championship.');

  const games = await ann.savedGames();
  const [won, drawn] = [games.filter({ hasText: /^Win/ }), games.filter({ hasText: /^Draw/ })];
  await expect(won).toContainText(/Win 13–0.*vs Bob · no. 2 in the ranking · Rated/);
  await expect(won).toHaveCSS('border-left-color', 'rgb(230, 184, 0)');
  await expect(drawn).toHaveCSS('border-left-color', 'rgb(47, 127, 209)');
  await won.getByRole('button', { name: 'Favourite' }).click();
  await ann.page.getByText('Filter').click();
  await ann.field('Favourites only').check();
  await expect(games).toHaveCount(1);
  const pgn = String(await ann.download('Export as PGN'));
  expect([Game.parse(pgn).transcript(), pgn.match(/\[White .*/g)]).toEqual([SHORTEST, ['[White "Bob"]']]);
  await won.getByRole('button', { name: 'Review' }).click();
  await ann.fullReview();

  const buffer = await ann.saveBackup();
  for (const [contents, said] of [
    [buffer.subarray(0, 30), 'not a Reversi backup'],
    [buffer, 'New games: 2. Already here: 0'],
    [buffer, 'New games: 0. Already here: 2'],
  ]) {
    await other.restore(contents);
    await expect(other.main).toContainText(said);
  }
  await other.link('Ranking').click();
  await expect(other.page.getByRole('row')).toHaveText([/Rating/, /Ann1216/, /Bob1184/]);
  await expect(other.page.getByRole('img', { name: /Rating over 1 game: lowest 1200, highest 1216/ })).toBeVisible();
});

test('a game by link goes back and forth, also with empty storage, and a rewritten one is pointed out', async ({
  person,
}) => {
  const ann = await person('Ann');
  const reply = async (player) => {
    await player.button('Send reply').click();
    const link = await player.dialog.getByRole('textbox').inputValue();
    await player.button('Close').click();
    return link;
  };
  /** Each time in a browser that has never seen the game. */
  const bobAnswers = async (link, square) => {
    const bob = await person('Bob');
    await bob.page.goto(link);
    await expect(bob.status).toHaveText('Your move');
    await expect(bob.button('Hint')).toHaveCount(0);
    await (square ? bob.move(square) : bob.confirm('Resign'));
    expect(bob.sockets).toEqual([]);
    return reply(bob);
  };
  await ann.setUp('By link', { 'Your friend’s name': 'Bob', Championship: '2 games' });
  await ann.move('f5');
  const first = await reply(ann);
  const [second, forged] = [await bobAnswers(first, 'd6'), await bobAnswers(first, 'f6')];
  await ann.page.goto(second);
  await ann.move('c3');
  await ann.page.reload();
  await expect(ann.status).toHaveText('Send the link, then wait for Bob');
  const third = await reply(ann);

  await ann.page.goto(forged);
  await expect(ann.page.getByRole('alert')).toContainText('rewrites the game from move 2');
  await ann.shows('f5d6c3');
  await ann.page.goto(third.slice(0, -3));
  await expect(ann.page.getByRole('alert')).toContainText('damaged or cut off');
  await ann.page.goto(await bobAnswers(third));
  await expect(ann.status).toHaveText('You win! White resigned.');
  await ann.button('Next game').click();
  const next = await bobAnswers(await reply(ann), 'e6');
  await ann.page.goto(next);
  await expect(ann.main).toContainText('Ann 1 : 0 Bob');
  await expect(await ann.savedGames()).toHaveCount(2);
});

test('full storage offers a backup, which has the move that could not be saved', async ({ person }) => {
  const ann = await person('Ann');
  await ann.openWithFriend();
  await ann.play('f5');
  await ann.page.evaluate(() => {
    for (let [size, key] = [1 << 22, 0]; size >= 1; key++) {
      try {
        localStorage[key] = 'x'.repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await ann.play('d6c3d3c4f4');
  await ann.link('Save a backup').click();
  await expect(ann.page.getByRole('heading', { name: 'Backup' })).toBeVisible();
  expect(String(await ann.download('Save a backup'))).toContain('f5d6c3d3c4f4');
});
