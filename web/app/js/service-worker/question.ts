/** What a page can ask: whether the worker's release has a file, or to fetch whatever its caches lack. */
export type Question = { has: string } | 'refill';
