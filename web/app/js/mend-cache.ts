// Stands in the page itself. If the browser has cached something else as the app's script or styles, and the host now
// has the right file, this fetches it past the cache and starts again.

async function mend(address: string): Promise<void> {
  const fetched = (cache: RequestCache): Promise<Response | undefined> =>
    fetch(address, { cache }).catch(() => undefined);
  const [held, fresh] = [await (await fetched('force-cache'))?.text(), await fetched('reload')];
  const isRight = fresh?.ok && /javascript|css/.test(fresh.headers.get('content-type') ?? '');
  // Only a change is worth a reload, so this never goes round in circles.
  if (isRight && (await fresh.text()) !== held) location.reload();
}

function check({ type, target }: Event): void {
  if (target instanceof HTMLScriptElement && type === 'error') mend(target.src);
  if (target instanceof HTMLLinkElement && target.rel === 'stylesheet' && !target.sheet?.cssRules.length)
    mend(target.href);
}

for (const type of ['error', 'load']) document.addEventListener(type, check, { capture: true });

export {};
