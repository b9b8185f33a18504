// The interface's messages. A crate has a folder for each language, and in it a file for each subject.

import { readdirSync, readFileSync } from 'node:fs';
import { parse, Resource, serialize, Visitor } from '@fluent/syntax';

/** English first. */
export const LANGUAGES = readdirSync('web/board/locales').sort((a, b) => Number(b === 'en') - Number(a === 'en'));

/**
 * @param {string} language
 * @param {string[]} crates Folders in web/.
 * @returns {string} All their messages, in Fluent's syntax.
 */
export const messages = (language, crates) =>
  crates
    .map((crate) => `web/${crate}/locales/${language}`)
    .flatMap((folder) => readdirSync(folder).map((file) => `${folder}/${file}`))
    .flatMap((path) => (path.endsWith('.ftl') ? readFileSync(path, 'utf8') : []))
    .join('\n');

/**
 * The messages that a build can say. The code names each by a literal, so its id is among the module's bytes, in brackets.
 * @param {string} source Messages in Fluent's syntax.
 * @param {Buffer} wasm
 */
export function saidBy(source, wasm) {
  const all = parse(source, {}).body.filter((entry) => entry.type === 'Message');
  const said = new Set(all.filter(({ id }) => wasm.includes(`<${id.name}>`)));
  const references = new (class extends Visitor {
    /** @param {import('@fluent/syntax').MessageReference} reference */
    visitMessageReference(reference) {
      for (const message of all.filter(({ id }) => id.name === reference.id.name)) said.add(message);
    }
  })();
  for (const message of said) references.visit(message);
  return serialize(new Resource([...said]), {});
}

/**
 * @param {string} language
 * @returns {Record<string, string>} Each text of the lessons, by its English one.
 */
export const lessonTexts = (language) =>
  language === 'en' ? {} : JSON.parse(readFileSync(`web/app/locales/${language}/lessons.json`, 'utf8'));

/**
 * @param {string} language
 * @returns {Record<string, string>} The sentences that are said without the app.
 */
export const bareWords = (language) => JSON.parse(readFileSync(`web/app/locales/${language}/bare.json`, 'utf8'));
