// Stands in the page itself. If the browser has cached something else as the app's script or styles, and the host now
// has the right file, this fetches it past the cache and starts again.

addEventListener(
  'error',
  async ({ target }) => {
    const address = target instanceof HTMLScriptElement ? target.src : (target as HTMLLinkElement).href;
    if (!/\.(js|css)$/.test(address)) return;
    const held = await fetch(address, { cache: 'force-cache' }).catch(() => undefined);
    const fresh = await fetch(address, { cache: 'reload' }).catch(() => undefined);
    // Only a change is worth a reload, so this never goes round in circles.
    if (fresh?.ok && (await fresh.text()) !== (await held?.text())) {
      if (/javascript|css/.test(fresh.headers.get('content-type') ?? '')) location.reload();
    }
  },
  { capture: true },
);
