import type { Summary } from '../stats/summary.ts';
import { citationLines } from './citation-text.ts';
import { codeSection } from './code-text.ts';
import { hintSection } from './hint-text.ts';
import { judgedSection, judgeSection, processSection } from './judge-text.ts';

/** Each gives its lines with a heading first, or none when the summary lacks its topic. */
const RENDERERS: readonly ((summary: Summary) => string[])[] = [
  judgedSection,
  judgeSection,
  processSection,
  citationLines,
  hintSection,
  codeSection,
];

export function topicSections(summary: Summary): string[][] {
  return RENDERERS.map((render) => render(summary));
}
