// Games as WTHOR's files, under names that are made up.

const FAMILIES = ['Lévy', 'Tanaka', 'Müller', 'Kovac', 'Olsen', 'Rossi', 'Núñez', 'Brown', 'Dupont', 'Novák'];
const GIVEN = ['Anne', 'Marc', 'Yuki', 'Zoë', 'Ivan', 'Lena', 'Omar', 'Noël'];
const [PLAYERS, EVENTS] = [4000, 400];

export const playerName = (number) =>
  `${FAMILIES[number % 10]} ${GIVEN[Math.floor(number / 10) % 8]}${number < 80 ? '' : ` ${number}`}`;

function header(games, names, year) {
  const bytes = Buffer.from([20, 26, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0]);
  bytes.writeUInt32LE(games, 4);
  bytes.writeUInt16LE(names, 8);
  bytes.writeUInt16LE(year, 10);
  return bytes;
}

const file = (name, parts) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.concat(parts) });

function list(name, count, length, nameOf) {
  const entry = (_, number) => Buffer.from(nameOf(number).padEnd(length, '\0'), 'latin1');
  return file(name, [header(0, count, 0), ...Array.from({ length: count }, entry)]);
}

export const nameLists = () => [
  list('WTHOR.JOU', PLAYERS, 20, playerName),
  list('WTHOR.TRN', EVENTS, 26, (number) => `Open ${number}`),
];

/** Each game is its moves and Black's score. A few players have many games, as in the real database. */
export function year(number, games, name = `WTH_${number}.wtb`, firstEvent = 0) {
  const record = ([moves, score], index) => {
    const bytes = Buffer.alloc(68);
    const player = (step) => Math.floor((((index + number) * step) % 1) ** 2 * PLAYERS);
    for (const [at, value] of [firstEvent + (index % 40), player(0.618034), player(0.414214)].entries()) {
      bytes.writeUInt16LE(value, 2 * at);
    }
    bytes[6] = score;
    for (const [at, [column, row]] of moves.match(/../g).entries())
      bytes[8 + at] = 10 * row + column.charCodeAt(0) - 96;
    return bytes;
  };
  return file(name, [header(games.length, 0, number), ...games.map(record)]);
}
