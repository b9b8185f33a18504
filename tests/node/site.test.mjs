import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parse, Visitor } from '@fluent/syntax';
import { sizes } from '../support/sizes.mjs';

test('the downloads stay within their limits', () => {
  const { firstBoard, element, engine } = sizes();
  assert.ok(firstBoard <= 400_000, `the first board takes ${firstBoard} bytes`);
  assert.ok(element <= 160_000, `the element takes ${element} bytes`);
  assert.ok(engine <= 1_600_000, `the engine takes ${engine} bytes`);
});

test('every file but the entry points is named by its contents', () => {
  assert.deepEqual(readdirSync('dist').sort(), [
    'assets',
    'config.json',
    'demo.html',
    'embed.html',
    'embed.js',
    'index.html',
    'manifest.webmanifest',
    'sw.js',
  ]);
  for (const name of readdirSync('dist/assets')) assert.match(name, /-[0-9a-f]{12}\.\w+$/);
});

/** By id: the variables that a message uses, through the messages it refers to as well, and its plural forms. */
function messages(language) {
  const entries = parse(readFileSync(`web/board/locales/${language}.ftl`, 'utf8')).body;
  assert.deepEqual(
    entries.filter((entry) => entry.type === 'Junk'),
    [],
  );
  const byId = new Map(entries.filter((entry) => entry.type === 'Message').map((entry) => [entry.id.name, entry]));
  const describe = (message) => {
    const [variables, plurals] = [new Set(), []];
    const visitor = Object.assign(new Visitor(), {
      visitVariableReference: ({ id }) => variables.add(id.name),
      visitMessageReference: ({ id }) => visitor.visit(byId.get(id.name)),
      visitSelectExpression(node) {
        const keys = node.variants.map(({ key }) => key.name);
        if (keys.includes('one')) plurals.push(keys);
        visitor.genericVisit(node);
      },
    });
    visitor.visit(message);
    return { variables: [...variables].sort(), plurals };
  };
  return new Map([...byId].map(([id, message]) => [id, describe(message)]));
}

for (const language of ['uk', 'ru']) {
  test(`${language} has every message, with its values and all plural forms`, () => {
    const [english, translated] = [messages('en'), messages(language)];
    assert.deepEqual([...translated.keys()], [...english.keys()]);
    for (const [id, { variables, plurals }] of translated) {
      assert.deepEqual(variables, english.get(id).variables, id);
      for (const forms of plurals) assert.ok(forms.includes('few') && forms.length >= 3, id);
    }
  });
}
