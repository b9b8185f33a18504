/** What a page can ask: whether the worker's release has a file, or to fetch whatever its caches lack for a language. */
export type Question = { has?: string; refill?: string };
