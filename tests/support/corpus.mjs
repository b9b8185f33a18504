import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const corpus = process.env.REVERSI_CORPUS;

/** The positions of an OBF file of the public data, each with the exact score of its moves. */
export function endgames(name) {
  const lines = readFileSync(join(corpus, name), 'utf8').trim().split('\n');
  return lines.map((line) => {
    const scores = new Map(
      [...line.matchAll(/([A-H][1-8]):([+-]?\d+)/g)].map(([, move, score]) => [move.toLowerCase(), Number(score)]),
    );
    return { text: line, scores, best: Math.max(...scores.values()) };
  });
}

/** The moves of tournament games, evenly spread over the years, up to where so many squares are empty. */
export function tournamentEndings(count, empties) {
  const games = String(gunzipSync(readFileSync(join(corpus, 'wthor-1977-2023.tsv.gz')))).match(/\b\w{120}\b/g);
  const game = (index) => games[Math.floor((index * games.length) / count)];
  return Array.from({ length: count }, (_, index) => game(index).slice(0, 2 * (60 - empties)));
}

/** Each tournament game's year, moves and Black's score. */
export const tournamentGames = () =>
  String(gunzipSync(readFileSync(join(corpus, 'wthor-1977-2023.tsv.gz'))))
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))
    .map(([year, moves, score]) => [Number(year), moves, Number.parseInt(score, 10)]);
