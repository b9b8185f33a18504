// The element's properties, each of which mirrors an attribute.

import { ATTRIBUTES } from './attributes.ts';

/** Those that are on or off, with what they are by default. */
const SWITCHES: Record<string, boolean> = { 'move-list': false, controls: true, coordinates: true, sound: false };

/** By property, its attribute. `lang` is the browser's own. */
const MIRRORED = new Map(
  [...ATTRIBUTES, 'site'].filter((name) => name !== 'lang').map((name) => [name.replace('-l', 'L'), name]),
);

function read(name: string, value: string | null): unknown {
  if (name in SWITCHES) return value === null ? SWITCHES[name] : !/^\s*(off|false|none)\s*$/i.test(value);
  return value !== null && (name === 'at' || name === 'level') ? Number(value) : value;
}

function written(name: string, value: unknown): string | null {
  if (typeof value === 'boolean' && name in SWITCHES) return value ? 'on' : 'off';
  if (value === null || value === undefined || value === false) return null;
  return value === true ? '' : [value].flat().join(' ');
}

export function defineProperties(prototype: HTMLElement): void {
  for (const [property, name] of MIRRORED) {
    Object.defineProperty(prototype, property, {
      configurable: true,
      enumerable: true,
      get(this: Element) {
        return read(name, this.getAttribute(name));
      },
      set(this: Element, value: unknown) {
        const text = written(name, value);
        if (text === null) this.removeAttribute(name);
        else this.setAttribute(name, text);
      },
    });
  }
}

/** A property that was set before the element was defined would hide the one that mirrors. */
export function adoptProperties(element: HTMLElement): void {
  for (const [property, value] of Object.entries(element).filter(([property]) => MIRRORED.has(property))) {
    Reflect.deleteProperty(element, property);
    Reflect.set(element, property, value);
  }
}
