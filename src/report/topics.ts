import type { Summary } from '../stats/summary.ts';

/** Each gives its lines with a heading first, or none when the summary lacks its topic. */
const RENDERERS: readonly ((summary: Summary) => string[])[] = [];

export function topicSections(summary: Summary): string[][] {
  return RENDERERS.map((render) => render(summary));
}
