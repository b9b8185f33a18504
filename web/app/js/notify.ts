// Notifications of news. Phones show only those of a service worker.

/** Asks for permission, unless the player has already given or refused it. */
export const allowNotifications = async (): Promise<boolean> => (await Notification.requestPermission()) === 'granted';

/** Whether the browser has notifications at all. */
export const canNotify = (): boolean => 'Notification' in window && 'serviceWorker' in navigator;

/** Each takes the place of the one before. */
export async function notify(title: string, body: string): Promise<void> {
  if (!canNotify() || Notification.permission !== 'granted') return;
  const icon = document.querySelector<HTMLLinkElement>('link[rel=apple-touch-icon]')?.href ?? '';
  const options = { body, tag: 'news', renotify: true, icon };
  await (await navigator.serviceWorker.getRegistration())?.showNotification(title, options);
}
