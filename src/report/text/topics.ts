import type { Summary } from '../../stats/summary.ts';
import { citationLines } from './citation.ts';
import { codeSection } from './code.ts';
import { hintSection } from './hint.ts';
import { judgedSection, judgeSection, processSection } from './judge.ts';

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
