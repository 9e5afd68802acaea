import type { Span } from '../core/span.ts';

const EDGE = /\\[[\]]|\\(?:begin|end)\{|\$\$|\n|[。！？]|[.!?](?:\*\*|\$|\\\))?(?= +[^a-z\d\s=+-])/g;
const ABBREVIATION = /\b(?:Mr|Mrs|Ms|Dr|St|Prof|vs|approx|e\.g|i\.e|U\.S|No)$/;
const LIST_MARK = /^(?:\s|[-*•>#]+ |(?:\*\*)?(?:Step \d+ ?[-:.)]|#?\d{1,2}[.)](?= ))(?:\*\*)?)+/i;

/** The sentences of a short text, without list marks. Displayed maths stays whole. */
export function sentencesOf(text: string, startsLine = true): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  let depth = 0;
  const close = (end: number) => {
    const raw = text.slice(start, end).trimEnd();
    const mark = LIST_MARK.exec(raw)?.[0].length ?? 0;
    if (mark < raw.length) sentences.push({ start: start + mark, end: start + raw.length });
    start = end;
  };
  for (const { 0: edge, index } of text.matchAll(EDGE)) {
    if (edge === '$$') depth = depth > 0 ? 0 : 1;
    else if (edge === '\\[' || edge === '\\begin{') depth += text[index - 1] === '\\' ? 0 : 1;
    else if (edge === '\\]' || edge === '\\end{') depth = Math.max(0, depth - 1);
    else if (edge === '\n' && text[index + 1] === '\n') depth = 0;
    if (depth > 0 || edge[0] === '\\' || edge === '$$') continue;
    const before = text.slice(Math.max(start, index - 8), index);
    const isListNumber = /^\s*\d{1,2}$/.test(before) && (start === 0 ? startsLine : text[start - 1] === '\n');
    if (edge === '\n' || !(isListNumber || ABBREVIATION.test(before))) close(index + edge.length);
  }
  close(text.length);
  return sentences;
}

/** The first sentence of text that begins in the middle of a line, where "5." numbers no list. */
export function firstSentence(text: string): string {
  return text.slice(0, sentencesOf(text, false)[0]?.end ?? 0);
}

const DANGLING =
  /(?:[-+*/=×÷^,:;([{\\]|\b(?:the|an?|of|to|and|or|but|so|by|from|with|is|are|be|we|which|that|those|these|then|if|since|because|both|his|their|will|would))$/;
const FINISHED = /[.!?。！？]["')*$]*$|(?:\*\*|\\\]|\$\$|```)$/;

/** Whether the last sentence of a reply plainly breaks off. */
export function breaksOff(sentence: string): boolean {
  if (sentence.lastIndexOf('<<') > sentence.lastIndexOf('>>')) return true;
  if (FINISHED.test(sentence)) return false;
  const unclosed = (open: string, close: string) => sentence.split(open).length > sentence.split(close).length;
  if (unclosed('\\[', '\\]') || unclosed('\\(', '\\)') || unclosed('{', '}')) return true;
  return (
    DANGLING.test(sentence) ||
    (/^\p{L}+(?:,? [\p{L}'’]+){3,}$/u.test(sentence) && !/^(?:so|thus|therefore|hence)\b/i.test(sentence))
  );
}
