// What the package can do beyond playing and searching, beside the command that does the same.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import init, { Engine, Game } from 'reversi-board/engine';
import { Engine as Threaded } from 'reversi-board/worker';

await init();
const engine = await Engine.load();

const SHORTEST = 'e6f4e3f6g5d6e7f5c5';
const BLACK_PASSES = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';
const STUDY =
  '[Black "Ann"]\n[White "Bob"]\n[Round "3"]\n\n1. f5 {First.} d6 (1... f6 {Other.} 2. e6) 2. c3 {Last.} (2. c5) *';
const samples = process.env.REVERSI_CORPUS && `${process.env.REVERSI_CORPUS}/samples`;

const reversi = (given, input) =>
  execFileSync('target/debug/reversi', given, { input, encoding: 'utf8', stdio: 'pipe' }).trim();

function codeOf(act) {
  try {
    act();
  } catch (error) {
    assert.ok(error instanceof Error);
    return error.code;
  }
}

test('history has the sides and the passes, and flips are those of a legal move', () => {
  assert.deepEqual(Game.parse(`${BLACK_PASSES}g3`).history().slice(-3), [
    { side: 'white', move: 'f8' },
    { side: 'black', move: 'pass' },
    { side: 'white', move: 'g3' },
  ]);
  const game = Game.parse('f5d6c3');
  assert.deepEqual(
    ['D3', 'a1', 'd4'].map((move) => game.flips(move)),
    [['d4'], [], []],
  );
  assert.deepEqual(Game.parse('b3,f5/b2 A').flips('b3-b1'), ['b2']);
});

test('every format is written as the command writes it', () => {
  for (const format of ['board', 'transcript', 'link', 'ggf', 'sgf', 'pgn']) {
    assert.equal(Game.parse(STUDY).export(format), reversi(['convert', '-', '--to', format], STUDY));
  }
  for (const ringo of ['b6-b5', 'b3,f5/b2 A b3-b1'].map((text) => Game.parse(text))) {
    for (const format of ['transcript', 'link', 'pgn'])
      assert.deepEqual(Game.parse(ringo.export(format)).history(), ringo.history());
  }
});

test('a copy goes its own way, and a move that is taken back leaves nothing behind', () => {
  const game = Game.parse(STUDY);
  const copy = game.clone();
  copy.undo();
  copy.play('c7');
  assert.deepEqual(
    [game.transcript(), copy.tags],
    ['f5d6c3', { black: 'Ann', white: 'Bob', event: null, date: null, other: [['Round', '3']] }],
  );
  assert.match(copy.export(), /First\..*Other\..*c7/is);
  assert.doesNotMatch(copy.export(), /Last|c3|c5/i);
});

test('a game stays whole however many others are made, and they take no lasting memory', () => {
  const texts = [STUDY, '#moves=f5d6c3&dealt=2&end=white-resigned', '#rules=classic&moves=d4e4', 'b6-b5', SHORTEST];
  const told = (game) => [game.export('link'), game.tags, game.result(), game.position(), game.rules];
  const games = texts.map((text) => Game.parse(text));
  const before = games.map(told);
  const parse = (count) => {
    for (let made = 0; made < count; made++) Game.parse(BLACK_PASSES);
    return process.memoryUsage().external;
  };
  const settled = parse(1000);
  assert.ok(parse(20_000) - settled < 2e6);
  assert.deepEqual(games.map(told), before);
});

test('every game of a file has an entry, with its names and its result or its fault', () => {
  const file = `(;GM[2]PB[Zoë]RE[W+R];B[f5])\n(;GM[2]PB[Bad];B[f5];W[f5])\n(;GM[2]SZ[10];B[f5])\n${SHORTEST}`;
  const told = (entries) => entries.map(({ tags, game, error }) => [tags.black, error?.code ?? game.result().reason]);
  const expected = [
    ['Zoë', 'resigned'],
    ['Bad', 'illegal-move'],
    [null, 'unsupported'],
    [null, 'played-out'],
  ];
  assert.deepEqual(told(Game.parseAll(file)), expected);
  assert.deepEqual(told(Game.parseAll(Buffer.from(file))), expected);
  assert.deepEqual(told(Game.parseAll(Buffer.from(file, 'latin1'), { encoding: 'windows-1252' })), expected);
  assert.equal(
    codeOf(() => Game.parseAll(Buffer.from(file, 'latin1'))),
    'bad-encoding',
  );
});

test('a review is the command’s', () => {
  const file = `[Black "Ann"]\n\n${SHORTEST}\n\n#moves=f5d6c3g5&dealt=2&end=white-resigned`;
  const reviews = Game.parseAll(file).map(({ game }) => engine.review(game));
  assert.deepEqual(reviews, reversi(['review', '-', '--json'], file).split('\n').map(JSON.parse));
  assert.deepEqual(
    engine.review(Game.parse('f5f4'), { deeper: 1 }),
    JSON.parse(reversi(['review', '-', '--json', '--deeper'], 'f5f4')),
  );
});

test('the first game of each sample has the command’s review', { skip: !samples }, () => {
  const [names, seen] = [readdirSync(samples).filter((name) => !/\.(tsv|jou|trn)$/i.test(name)), new Set()];
  const list = (ending) =>
    readFileSync(`${samples}/${readdirSync(samples).find((name) => name.toLowerCase().endsWith(ending))}`);
  for (const name of names) {
    const entries = Game.parseAll(readFileSync(`${samples}/${name}`), { players: list('jou'), events: list('trn') });
    const index = entries.findIndex(({ game }) => game);
    if (index < 0) continue;
    const printed = reversi(['review', `${samples}/${name}`, '--json', '--game', `${index + 1}`]);
    assert.deepEqual(engine.review(entries[index].game), JSON.parse(printed), name);
    seen.add(name);
  }
  assert.ok(seen.size >= 12, `${seen.size}`);
});

test('an explanation has facts that hold on the board, and a sentence in the language asked for', () => {
  const game = Game.parse(SHORTEST.slice(0, -4));
  const { facts, line, grade, best, sentence } = engine.explain(game, 'f5');
  assert.deepEqual(
    [grade, facts[0], line],
    [
      'blunder',
      { kind: 'wipe-out', idea: 'wipe-out', squares: [], moves: 2, counts: [], bestCounts: [] },
      ['f5', 'c5'],
    ],
  );
  assert.match(
    sentence,
    new RegExp(`^A blunder: it loses \\d+ discs\\. White loses every disc: White f5, Black c5\\. Best was ${best}\\.$`),
  );
  for (const language of ['uk', 'ru'])
    assert.doesNotMatch(engine.explain(game, 'f5', { language }).sentence, /[a-z]{2}|[{}]/i);
  const good = engine.explain(game, best);
  assert.deepEqual([good.facts, good.sentence, game.transcript()], [[], 'The best move.', SHORTEST.slice(0, -4)]);
});

test('every error has its code', () => {
  const [game, over, ringo] = [new Game(), Game.parse(SHORTEST), new Game({ rules: 'ringo' })];
  const acts = {
    'bad-argument': [
      () => Game.parse(5),
      () => new Game(null),
      () => new Game({ rules: 'hex' }),
      () => game.export('pdf'),
      () => game.perft(-1),
      () => Game.parseAll(5),
      () => engine.search('f5'),
      () => engine.search(game, null),
      () => engine.search(game, { depth: 0 }),
      () => engine.review(game, { deeper: 3 }),
      () => engine.explain(game),
      () => engine.explain(game, 'f5', { language: 'xx' }),
      () => new Engine(),
    ],
    'bad-game': [() => Game.parse('(;GM[Othello]B[f5]'), () => Game.parse('#moves=f5&end=soon')],
    'bad-position': [() => Game.parse('#from=XO')],
    'game-over': [() => engine.search(over), () => engine.explain(over, 'a1')],
    'illegal-move': [
      () => game.play('a1'),
      () => game.flips('z9'),
      () => Game.parse('f5f5'),
      () => engine.explain(game, 'a1'),
    ],
    'no-game': [() => Game.parse('hello'), () => Game.parseAll('')],
    'too-large': [() => Game.parseAll(new Uint8Array(2 ** 25 + 1))],
    unsolvable: [() => engine.solve(new Game({ rules: 'classic' }))],
    unsupported: [() => ringo.export('sgf'), () => engine.review(ringo), () => engine.explain(ringo, 'b6-b5')],
  };
  for (const [code, all] of Object.entries(acts)) for (const act of all) assert.equal(codeOf(act), code, `${act}`);
});

test('in a worker, a review tells its progress and can be stopped, and errors keep their codes', async () => {
  const [threaded, game, seen] = [await Threaded.load(), Game.parse(SHORTEST), []];
  assert.deepEqual(await threaded.review(game, { onProgress: (soFar) => seen.push(soFar) }), engine.review(game));
  assert.deepEqual(
    [seen[0], seen.at(-1)],
    [
      { done: 1, total: 9 },
      { done: 9, total: 9 },
    ],
  );
  for (const [method, subject] of [
    ['review', game],
    ['solve', new Game()],
  ]) {
    const stop = new AbortController();
    await assert.rejects(
      threaded[method](subject, { signal: stop.signal, onProgress: () => stop.abort('enough') }),
      /enough/,
    );
  }
  assert.deepEqual(
    await threaded.explain(new Game(), 'f5', { language: 'uk' }),
    engine.explain(new Game(), 'f5', { language: 'uk' }),
  );
  await assert.rejects(threaded.search(game), { code: 'game-over' });
  await assert.rejects(threaded.search(game, { depth: () => 3 }), { code: 'bad-argument' });
  threaded.close();
  await assert.rejects(threaded.search(new Game()), { code: 'closed' });
});
