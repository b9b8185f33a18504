// Puts the coach's messages into words, for the package.

import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { failure, requireOptions } from './errors.ts';
import type { ExplainOptions, Explanation } from './types.ts';

/** The build fills this in: what the coach can say, in each language. */
declare const COACH_MESSAGES: Record<string, string>;

interface Message {
  id: string;
  values: Record<string, string | number | Message>;
}

/** An explanation as the engine gives it. */
export type Unspoken = Omit<Explanation, 'sentence'> & { messages: Message[] };

const bundles = new Map<string, FluentBundle>();

function bundleOf(language: string): FluentBundle {
  if (!Object.hasOwn(COACH_MESSAGES, language)) {
    throw failure('bad-argument', `the option "language" must be one of ${Object.keys(COACH_MESSAGES).join(', ')}`);
  }
  const bundle = bundles.get(language) ?? new FluentBundle(language, { useIsolating: false });
  if (!bundles.has(language)) bundle.addResource(new FluentResource(COACH_MESSAGES[language] as string));
  bundles.set(language, bundle);
  return bundle;
}

/** A language that we do not speak is refused before the engine thinks. */
export function speaker(options: ExplainOptions): (unspoken: Unspoken) => Explanation {
  const bundle = bundleOf(requireOptions(options).language ?? 'en');
  const say = ({ id, values }: Message): string => {
    const said = Object.entries(values).map(([name, value]): [string, FluentVariable] => [
      name,
      typeof value === 'object' ? say(value) : value,
    ]);
    return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, Object.fromEntries(said));
  };
  return ({ messages, ...rest }) => ({ ...rest, sentence: messages.map(say).join(' ') });
}
