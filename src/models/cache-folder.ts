import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where downloaded weights and stored replies go. */
export function cacheFolder(): string {
  const { LUCKYWIN_CACHE, XDG_CACHE_HOME } = process.env;
  return LUCKYWIN_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'luckywin');
}
