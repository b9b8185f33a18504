// What the share dialog needs of the browser: the site's public address, and saving a file.

let address = new URL('.', location.href).href;

/** The site's public address, ending in a slash: the one in config.json, or else the one it was loaded from. */
export const site = (): string => address;

export async function loadConfig(): Promise<void> {
  const config: { site?: string } = await (await fetch('config.json')).json();
  if (!config.site) return;
  const { protocol, origin, pathname } = new URL(config.site);
  if (!/^https?:$/.test(protocol)) throw new Error('"site" in config.json must be an http or https address');
  address = origin + pathname.replace(/\/(index\.html)?$|$/, '/');
}

/** Twice the size of the SVG, so that it is sharp on a phone and in print. */
async function toPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

/** A name that ends in .png takes the text for an SVG picture to convert. */
export async function saveFile(text: string, name: string): Promise<void> {
  const file = new Blob([text], { type: /\.(svg|png)$/.test(name) ? 'image/svg+xml' : 'application/octet-stream' });
  const href = URL.createObjectURL(name.endsWith('.png') ? await toPng(file) : file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only when the player has answered its question.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
