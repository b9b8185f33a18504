// The interface's messages. A crate has a folder for each language, and in it a file for each subject.

import { readdirSync, readFileSync } from 'node:fs';

export const LANGUAGES = readdirSync('web/board/locales');

/**
 * @param {string} language
 * @param {string[]} crates Folders in web/.
 * @returns {string} All their messages, in Fluent's syntax.
 */
export const messages = (language, crates) =>
  crates
    .map((crate) => `web/${crate}/locales/${language}`)
    .flatMap((folder) => readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8')))
    .join('\n');
