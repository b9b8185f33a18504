import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse, Visitor } from '@fluent/syntax';
import { LANGUAGES, messages as source } from '../../scripts/locales.mjs';

/** By id: the variables that a message uses, through the messages it refers to as well, and its plural forms. */
function messages(language, crates = ['words', 'board', 'app']) {
  const entries = parse(source(language, crates)).body;
  assert.deepEqual(
    entries.filter((entry) => entry.type === 'Junk'),
    [],
  );
  const byId = new Map(entries.filter((entry) => entry.type === 'Message').map((entry) => [entry.id.name, entry]));
  assert.equal(byId.size, entries.filter((entry) => entry.type === 'Message').length, 'an id is used twice');
  const describe = (message) => {
    const [variables, plurals, references] = [new Set(), [], []];
    const visitor = Object.assign(new Visitor(), {
      visitVariableReference: ({ id }) => variables.add(id.name),
      visitMessageReference: ({ id }) => references.push(id.name) && visitor.visit(byId.get(id.name)),
      visitSelectExpression(node) {
        const keys = node.variants.map(({ key }) => key.name);
        if (keys.includes('one')) plurals.push(keys);
        visitor.genericVisit(node);
      },
    });
    visitor.visit(message);
    return { variables: [...variables].sort(), plurals, references };
  };
  return new Map([...byId].map(([id, message]) => [id, describe(message)]));
}

for (const language of LANGUAGES.slice(1)) {
  test(`${language} has every message, with its values and all plural forms`, () => {
    const [english, translated] = [messages('en'), messages(language)];
    assert.deepEqual([...translated.keys()], [...english.keys()]);
    for (const [id, { variables, plurals }] of translated) {
      assert.deepEqual(variables, english.get(id).variables, id);
      for (const forms of plurals) assert.ok(forms.includes('few') && forms.length >= 3, id);
    }
  });
}

/** Each use of `text!` or `say!` in these crates: the id, and the text that follows it up to the closing bracket. */
function uses(crates) {
  const files = crates.flatMap((crate) =>
    readdirSync(`web/${crate}/src`, { recursive: true }).map((name) => `web/${crate}/src/${name}`),
  );
  const code = files
    .filter((name) => name.endsWith('.rs') && !name.endsWith('tests.rs'))
    .map((name) => readFileSync(name, 'utf8').replace(/^ *\/\/.*/gm, ''))
    .join('');
  return [...code.matchAll(/(?:text!\(|say!\(\s*[\w.&]+,)\s*"([\w-]+)"/g)].map(({ 0: start, 1: id, index }) => {
    let [end, depth] = [index + start.length, 1];
    for (; depth > 0; end++) depth += { '(': 1, ')': -1 }[code[end]] ?? 0;
    return { id, given: code.slice(index + start.length, end) };
  });
}

test('the code asks only for messages that it has loaded, and gives each its values', () => {
  for (const [code, loaded] of [
    [['board', 'embed'], ['board']],
    [
      ['words', 'bindings'],
      ['words', 'board'],
    ],
    [['app'], ['words', 'board', 'app']],
  ]) {
    const english = messages('en', loaded);
    for (const { id, given } of uses(code)) {
      assert.ok(english.has(id), `there is no message ${id}`);
      for (const name of english.get(id).variables)
        assert.match(given, new RegExp(`\\b${name} =`), `${id} needs ${name}`);
    }
  }
});

test('the package’s type lists the languages that have folders', () => {
  const [listed] = readFileSync('web/bindings/js/types.ts', 'utf8').match(/(?<=type Language = ).*/);
  assert.deepEqual(listed.match(/\w+/g).sort(), [...LANGUAGES].sort());
});

test('every message is used', () => {
  const english = messages('en');
  const used = uses(['words', 'board', 'embed', 'app']).flatMap(({ id }) => [
    id,
    ...(english.get(id)?.references ?? []),
  ]);
  assert.deepEqual(
    [...english.keys()].filter((id) => !used.includes(id)),
    [],
  );
});

for (const language of LANGUAGES.slice(1)) {
  test(`${language} has a name of its own for every opening`, () => {
    const code = readFileSync('engine/src/openings/names.rs', 'utf8');
    const names = [...code.matchAll(/\("[a-h1-8]+", "(.+)"\)/g)].map(([, name]) => name.replace(/[ ']/g, '_'));
    const translated = readFileSync(`web/app/locales/${language}/openings.ftl`, 'utf8');
    assert.deepEqual(translated.match(/(?<= \[)[\w-]+/g), names);
  });
}
