// A long career, as release c180e1d stores it: rated games between ten profiles.

import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';

const hex = (seed, digits) => createHash('sha512').update(String(seed)).digest('hex').slice(0, digits);
const KEYS = Array.from({ length: 10 }, (_, player) => hex(`player ${player}`, 64));

function person(key, index) {
  const photo = `data:image/jpeg;base64,${'A'.repeat(5000)}`;
  const card = { name: `Player ${index}`, about: 'a'.repeat(300), photo, changed: 1 };
  return [`reversi:person:${key.slice(0, 16)}`, { v: 3, value: { key, card, secret: { locked: `ncryptsec1${key}` } } }];
}

/** Of the largest kind: played out, live, rated and with a clock. */
function game({ moves, stands }, index) {
  const players = [index % 10, (index + 1 + (index % 7)) % 10];
  const [stance, time] = [{ acts: 31, seen: 31, spent: 250_000 }, 1_690_000_000 + index];
  const seats = players.map((player) => KEYS[player].slice(0, 16));
  const meeting = { via: 'live', seats, terms: { rated: true, minutes: 5 }, stances: [stance, stance] };
  const names = players.map((player) => `Player ${player}`);
  const stored = { v: 3, rules: 'standard', moves, started: time, updated: time, names, meeting, stands };
  return [`reversi:game:${hex(index, 16)}`, stored];
}

/** Keys and their texts. `played` has some finished games of the package, which are used in turn. */
export function career(played, count) {
  const kinds = played.map((game) => {
    const { winner, discs } = game.result();
    return { moves: game.transcript(), stands: [winner ? `${winner}-won` : 'drawn', [discs.black, discs.white]] };
  });
  const settings = ['reversi:settings', { v: 1, settings: { game: { opponent: 'friend' }, sound: false } }];
  const games = Array.from({ length: count }, (_, index) => game(kinds[index % kinds.length], index));
  return [settings, ...KEYS.map(person), ...games].map(([key, value]) => [key, JSON.stringify(value)]);
}

export const isGame = ([key]) => key.startsWith('reversi:game:');

/** The same as a backup file. */
export function asBackup(texts) {
  const lines = [{ 'reversi-backup': 2, keys: Object.fromEntries(texts.filter((text) => !isGame(text))) }];
  const games = texts.filter(isGame).sort(([a], [b]) => (a < b ? -1 : 1));
  while (games.length > 0) lines.push(Object.fromEntries(games.splice(0, 400)));
  return gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}
