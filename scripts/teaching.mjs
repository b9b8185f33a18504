// Turns the lessons and puzzles into the files that the app fetches.

import { readdirSync, readFileSync } from 'node:fs';
import { LANGUAGES, lessonTexts } from './locales.mjs';

/** @param {string} path */
const lines = (path) => readFileSync(path, 'utf8').trimEnd().split('\n');

/**
 * Every lesson, in order, with its texts in one language.
 * @param {string} language
 */
function course(language) {
  const lessons = readdirSync('web/app/lessons')
    .sort()
    .map((name) => JSON.parse(readFileSync(`web/app/lessons/${name}`, 'utf8')));
  const translated = lessonTexts(language);
  return JSON.stringify(lessons, (_, value) => (value?.en === undefined ? value : (translated[value.en] ?? value.en)));
}

/** Each ending's position, without the scores of its moves, beside its row of puzzles.tsv, and then the puzzles of one move. */
function puzzles() {
  const rows = lines('web/app/puzzles/puzzles.tsv').slice(1);
  const endings = lines('web/app/puzzles/puzzles.obf').map(
    (line, index) => `${line.split(';')[0]}\t${rows[index]}\tend`,
  );
  const moves = lines('web/app/puzzles/moves.tsv').slice(1);
  return [...endings, ...moves.map((row) => `${row}\t`)].join('\n');
}

/** @returns {[name: string, extension: string, contents: string][]} */
export const teachingFiles = () => [
  ['puzzles', '.txt', puzzles()],
  ...LANGUAGES.map(
    (language) => /** @type {[string, string, string]} */ ([`course-${language}`, '.json', course(language)]),
  ),
];
