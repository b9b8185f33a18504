import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import init, { Engine, Game } from 'reversi-board/engine';
import { LANGUAGES, lessonTexts } from '../../scripts/locales.mjs';
import { flips } from '../support/rules.mjs';

await init();
const engine = await Engine.load();

const FOLDER = 'web/app/lessons';
const OVERLAYS = ['stable', 'danger', 'reserve', 'replies'];
/** The most characters that fit a phone: in English, and in the other languages. */
const LIMITS = { title: [28, 28], summary: [70, 70], text: [200, 230] };

const lessons = readdirSync(FOLDER)
  .sort()
  .map((file) => ({ file, lesson: JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8')) }));

const TRANSLATIONS = LANGUAGES.slice(1).map((language) => [language, lessonTexts(language)]);
const SCRIPTS = { en: /[a-z]{3}/i, ja: /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u };

const count = (game, cell) => [...game.board()].filter((other) => other === cell).length;
const mover = (game) => (game.turn() === 'black' ? 'X' : 'O');
const indexOf = (square) => 'abcdefgh'.indexOf(square[0]) + 8 * (square[1] - 1);
const movesOf = (tries = []) => tries.flatMap(({ moves }) => moves.split(' '));

/** The position after `moves`, which must all be legal. */
function played(position, moves) {
  const game = Game.parse(position);
  for (const move of moves.match(/../g) ?? []) game.play(move);
  return game.position();
}

/** Whether `move` takes every disc within `turns` moves of its side, whatever the opponent does. */
function wipesOut(game, move, turns) {
  const [side, victim] = [game.turn(), mover(game) === 'X' ? 'O' : 'X'];
  const forced = (next, left) => {
    game.play(next);
    let result = count(game, victim) === 0;
    if (!result && left > 0 && game.turn()) {
      const moves = game.legalMoves();
      result =
        game.turn() === side ? moves.some((own) => forced(own, left - 1)) : moves.every((reply) => forced(reply, left));
    }
    game.undo();
    return result;
  };
  return forced(move, turns - 1);
}

function solved(game) {
  assert.ok(count(game, '-') <= 16, 'too many empty squares to solve');
  return engine.solve(game, { lines: Infinity }).lines;
}

const movesScoring = (lines, wanted) => lines.filter(({ score }) => wanted(score)).map(({ move }) => move);

/** For each `check`, the moves that a task must accept. */
const CHECKS = {
  legal: (game) => game.legalMoves(),
  'most-flips': (game) => {
    const flipped = (move) => flips(game.board(), mover(game), indexOf(move)).length;
    const most = Math.max(...game.legalMoves().map(flipped));
    return game.legalMoves().filter((move) => flipped(move) === most);
  },
  best: (game) => {
    engine.clear();
    const lines =
      count(game, '-') <= 16 ? solved(game) : engine.search(game, { depth: 12, lines: Infinity, book: false }).lines;
    const best = Math.max(...lines.map(({ score }) => score));
    const unclear = movesScoring(lines, (score) => score < best - 1 && score > best - 3);
    assert.deepEqual(unclear, [], 'moves that are neither as good as the best nor clearly worse');
    return movesScoring(lines, (score) => score >= best - 1);
  },
  wins: (game) => movesScoring(solved(game), (score) => score > 0),
  saves: (game) => movesScoring(solved(game), (score) => score >= 0),
  'wipe-out': (game) => {
    for (const turns of [1, 2, 3]) {
      const moves = game.legalMoves().filter((move) => wipesOut(game, move, turns));
      if (moves.length) return moves;
    }
    return [];
  },
};

function checkFields(object, required, optional = []) {
  for (const field of required) assert.ok(field in object, `"${field}" is missing`);
  for (const field of Object.keys(object)) {
    assert.ok(required.includes(field) || optional.includes(field), `"${field}" does not belong here`);
  }
}

function checkText(text, [english, others] = LIMITS.text) {
  checkFields(text, ['en']);
  const squares = (words) => [...new Set(words.match(/\b[a-h][1-8]\b/g))].sort();
  for (const [language, words] of [['en', text.en], ...TRANSLATIONS.map(([code, all]) => [code, all[text.en]])]) {
    assert.ok(words, `not in "${language}": ${text.en}`);
    assert.match(words, /^\S+( \S+)*$/, `empty, or badly spaced: "${words}"`);
    assert.ok(words.length <= (language === 'en' ? english : others), `${words.length} characters: ${words}`);
    assert.doesNotMatch(words, /[<>*_`{}]/, `markup: ${words}`);
    assert.doesNotMatch(words, /[A-H\p{Script=Cyrillic}][1-8]/u, `a square not in Latin lower case: ${words}`);
    assert.match(words, SCRIPTS[language] ?? /\p{Script=Cyrillic}/u, `not in "${language}": ${words}`);
    assert.doesNotMatch(words, language === 'uk' ? /[ыэъё]/i : /[іїєґ]/i, `not in "${language}": ${words}`);
    assert.deepEqual(squares(words), squares(text.en), `other squares than in English: ${words}`);
  }
}

function checkDrawing({ marks, overlays = [] }) {
  if (marks !== undefined) {
    const each = marks.split(' ');
    for (const mark of each) assert.match(mark, /^[a-h][1-8](:(cross|[^\s:]{1,3}))?$/);
    assert.equal(new Set(each.map((mark) => mark.slice(0, 2))).size, each.length, 'a square is marked twice');
  }
  assert.ok(Array.isArray(overlays), '"overlays" is not a list');
  for (const overlay of overlays) assert.ok(OVERLAYS.includes(overlay), `unknown overlay "${overlay}"`);
}

/** The positions in which an answer or a wrong try can end. */
const endsOfTry = (position, { moves, then = '' }) => moves.split(' ').map((move) => played(position, move + then));

/** Each step with the position that it starts from, and those in which it can end. */
function* replay({ steps }) {
  let ends = [];
  for (const step of steps) {
    assert.ok('position' in step || new Set(ends).size === 1, `no one position to go on from: ${step.text.en}`);
    const position = 'position' in step ? Game.parse(step.position).position() : ends[0];
    ends = step.answers?.flatMap((answer) => endsOfTry(position, answer)) ?? [played(position, step.show ?? '')];
    yield { step, position };
  }
}

function checkTask(step, position) {
  const game = Game.parse(position);
  const [answers, wrong] = [movesOf(step.answers), movesOf(step.wrong)];
  assert.ok(answers.length, 'a task has no answer');
  assert.match(step.text.en, game.turn() === 'black' ? /You (play|are still) Black/ : /You (play|are still) White/);
  for (const attempt of [...step.answers, ...(step.wrong ?? [])]) {
    checkFields(attempt, ['moves', 'text'], ['then']);
    assert.match(attempt.moves, /^[a-h][1-8]( [a-h][1-8])*$/);
    if ('then' in attempt) assert.match(attempt.then, /^([a-h][1-8])+$/);
    checkText(attempt.text);
    endsOfTry(position, attempt);
  }

  const listed = [...answers, ...wrong];
  assert.equal(new Set(listed).size, listed.length, 'a move is listed twice');
  const legal = game.legalMoves();
  assert.ok(wrong.length || answers.length === legal.length, 'no wrong try is explained');
  assert.equal('otherwise' in step, listed.length < legal.length, '"otherwise" is there just when a move is unlisted');
  if ('otherwise' in step) checkText(step.otherwise);

  assert.ok(Object.hasOwn(CHECKS, step.check), `unknown check "${step.check}"`);
  assert.deepEqual(answers.sort(), CHECKS[step.check](game).sort(), `the answers fail the check "${step.check}"`);
}

function checkStep(step, position) {
  const anyStep = ['position', 'marks', 'overlays'];
  if ('position' in step) assert.match(step.position, /^(([a-h][1-8])*|[-XO]{64} [XO])$/);
  if (step.position?.includes(' ')) assert.equal(position, step.position, 'the side to move has no move');
  checkText(step.text);
  checkDrawing(step);
  if ('answers' in step) {
    checkFields(step, ['text', 'answers', 'check'], [...anyStep, 'wrong', 'otherwise']);
    checkTask(step, position);
  } else if ('show' in step) {
    checkFields(step, ['text', 'show', 'after'], anyStep);
    assert.match(step.show, /^([a-h][1-8])+$/);
    checkText(step.after);
  } else {
    checkFields(step, ['text'], anyStep);
  }
}

test('the lessons are numbered in order, and each has an id of its own', () => {
  for (const [index, { file, lesson }] of lessons.entries()) {
    assert.match(lesson.id, /^[a-z]+(-[a-z]+)*$/);
    assert.equal(file, `${String(index + 1).padStart(2, '0')}-${lesson.id}.json`);
  }
  assert.equal(new Set(lessons.map(({ lesson }) => lesson.id)).size, lessons.length);
});

const course = lessons.filter(({ lesson }) => !lesson.rules);

/** For each `check` in the Ringo lesson, whether a move must be accepted. */
const RINGO_CHECKS = {
  captures: (move) => move.includes('x'),
  'wins-at-once': (move, { position }) => Game.parse(`${position} ${move}`).result()?.winner === 'attacker',
  shown: (move, { text, otherwise }) =>
    move.match(/\w\d/g).every((cell) => `${text.en} ${otherwise.en}`.includes(cell)),
};

for (const { file, lesson } of lessons.filter(({ lesson }) => lesson.rules === 'ringo')) {
  test(file, () => {
    checkText(lesson.title, LIMITS.title);
    for (const step of lesson.steps) {
      const tries = [...step.answers, ...(step.wrong ?? [])];
      for (const text of [step.text, step.otherwise, ...tries.map(({ text }) => text)]) checkText(text);
      for (const { moves, then = '' } of tries) Game.parse(`${step.position} ${moves}${then}`, { rules: 'ringo' });
      const right = Game.parse(step.position, { rules: 'ringo' })
        .legalMoves()
        .filter((move) => RINGO_CHECKS[step.check](move, step));
      assert.deepEqual(
        right.map((move) => move.replace(/[-x]/, '')),
        movesOf(step.answers),
      );
    }
  });
}

for (const { file, lesson } of course) {
  test(file, async (t) => {
    checkFields(lesson, ['id', 'title', 'summary', 'steps']);
    checkText(lesson.title, LIMITS.title);
    checkText(lesson.summary, LIMITS.summary);
    assert.ok(lesson.steps.length >= 3 && lesson.steps.length <= 6, 'a lesson has 3 to 6 steps');
    let number = 0;
    for (const { step, position } of replay(lesson)) await t.test(`step ${++number}`, () => checkStep(step, position));
  });
}

test('a text tells of the passes in the line that is played with it', () => {
  let lines = 0;
  for (const { step, position } of course.flatMap(({ lesson }) => [...replay(lesson)])) {
    const tries = [...(step.answers ?? []), ...(step.wrong ?? [])];
    const told = tries.flatMap(({ moves, then = '', text }) => moves.split(' ').map((move) => [move + then, text]));
    for (const [line, text] of step.show ? [[step.show, step.after]] : told) {
      const sides = line.match(/../g).map((_, index) => Game.parse(played(position, line.slice(0, 2 * index))).turn());
      if (!sides.some((side, index) => side === sides[index + 1])) continue;
      assert.match(text.en, /pass|never moved/);
      lines++;
    }
  }
  assert.ok(lines > 0);
});

test('every showpiece is played on the board', () => {
  const seen = new Set();
  for (const { step, position } of course.flatMap(({ lesson }) => [...replay(lesson)])) {
    const lines = step.answers?.flatMap(({ moves, then = '' }) => moves.split(' ').map((move) => move + then));
    for (const line of lines ?? [step.show ?? '']) {
      for (let length = 0; length <= line.length; length += 2) seen.add(played(position, line.slice(0, length)));
    }
  }

  const study = '------------------OXX-----OXX-----OXX-----OOOO------------------ O';
  for (const [name, start, moves] of [
    ['a first game', '---------------------------XO------OX--------------------------- X', 'c5c6d6e6f6c4b6e7f3e3'],
    ['the shortest game', new Game().position(), 'e6f4e3f6g5d6e7f5c5'],
    [
      'one disc against 53',
      '-XXXXXX--XXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-XXXXXXX-OXXXXXX- O',
      'a2h8h7h6h5h4h3a1h2h1',
    ],
    ['eighteen flips', 'XOOOOOOXOOOOOOOOOOXXXOOOOOXXOOOOOOXOXXOOOOOOXXOOOOOOOOOO-OOOOOOX X', 'a8'],
    ['Stepanov’s study', study, 'e2d2d1'],
    ['Stepanov’s study', study, 'e2d7d8'],
    ['Stepanov’s study', study, 'e2g7h8'],
  ]) {
    for (let length = 0; length <= moves.length; length += 2) {
      const soFar = moves.slice(0, length);
      assert.ok(seen.has(played(start, soFar)), `${name} after "${soFar}" is in no lesson`);
    }
  }
});

test('no translation is left over, and the first four lessons take little reading', () => {
  const texts = (some) =>
    JSON.stringify(some)
      .match(/(?<="en":)"(\\.|[^"\\])*"/g)
      .map((text) => JSON.parse(text));
  const english = [...new Set(texts(lessons))].sort();
  for (const [language, translated] of TRANSLATIONS)
    assert.deepEqual(Object.keys(translated).sort(), english, language);
  const steps = lessons.slice(0, 4).map(({ lesson }) => lesson.steps);
  assert.deepEqual(
    texts(steps).filter((text) => text.split(' ').length > 14),
    [],
  );
});
