// What the site's owner has put in config.json.

let address = new URL('.', location.href).href;
let named: string[] = [];
let offered: string[] | undefined = [];

/** The site's public address, ending in a slash: the one in config.json, or else the one it was loaded from. */
export const site = (): string => address;

/** Naming a relay connects to nothing: the player must agree to it first. */
export const relays = (): string[] => named;

/** The public relays to offer where the site names none. Without a list of the owner's, the app has its own. */
export const publicRelays = (): string[] | undefined => offered;

export async function loadConfig(): Promise<void> {
  const config: { site?: string; relays?: unknown[]; public?: unknown[] } = await (await fetch('config.json')).json();
  named = (config.relays ?? []).map(String);
  offered = config.public?.map(String);
  dispatchEvent(new Event('reversi-config'));
  if (!config.site) return;
  const { protocol, origin, pathname } = new URL(config.site);
  if (!/^https?:$/.test(protocol)) throw new Error('"site" in config.json must be an http or https address');
  address = origin + pathname.replace(/\/(index\.html)?$|$/, '/');
}
