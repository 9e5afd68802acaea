import type { Span } from './span.ts';
import type { Message, Trace } from './trace.ts';

/** A trace's written work as one text, which every span indexes. */
export interface Work {
  text: string;
  steps: Span[];
  /** Where the reply begins: after the last thinking block, or at 0 when there is none. */
  replyStart: number;
  /** The thinking never closed, so there is no reply. */
  unfinished: boolean;
}

const THINK_TAG = /<(\/?)think(?:ing)?>/gi;
const ONLY_TAG = /^<\/?think(?:ing)?>$/i;
const BLOCK_EDGE = /(?<!\\)\\\[|\\begin\{|(?<!\\)\\\]|\\end\{|\$\$/g;

export function layOutWork(trace: Pick<Trace, 'steps' | 'text' | 'messages'>): Work {
  const text = trace.steps?.join('\n') ?? trace.text ?? lastTurnText(trace.messages ?? []);
  const steps = trace.steps ? joinedSpans(trace.steps) : splitSteps(text);
  let replyStart = 0;
  let unfinished = false;
  if (text.includes('think') || text.includes('THINK')) {
    for (const tag of text.matchAll(THINK_TAG)) {
      unfinished = tag[1] === '';
      replyStart = unfinished ? text.length : tag.index + tag[0].length;
    }
  }
  return { text, steps, replyStart, unfinished };
}

/** What the assistant wrote after the user last spoke; earlier turns are examples or other problems. */
function lastTurnText(messages: readonly Message[]): string {
  const lastReply = messages.findLastIndex((message) => message.role === 'assistant');
  const turn = messages.slice(0, lastReply + 1);
  return turn
    .slice(turn.findLastIndex((message) => message.role === 'user') + 1)
    .filter((message) => message.role === 'assistant')
    .map(({ reasoning, content }) => (reasoning ? `<think>\n${reasoning}\n</think>\n${content}` : content))
    .join('\n');
}

function joinedSpans(steps: readonly string[]): Span[] {
  let start = 0;
  return steps.map((step) => {
    const span = { start, end: start + step.length };
    start = span.end + 1;
    return span;
  });
}

/** Each line that is not blank is a step, but displayed maths stays whole until it closes or a blank line comes. */
function splitSteps(text: string): Span[] {
  const steps: Span[] = [];
  let depth = 0;
  let start = 0;
  for (const line of text.split('\n')) {
    const content = line.trim();
    if (content === '' || ONLY_TAG.test(content)) {
      depth = 0;
    } else {
      const end = start + line.trimEnd().length;
      const open = depth > 0 ? steps.at(-1) : undefined;
      if (open) open.end = end;
      else steps.push({ start: end - content.length, end });
      depth = depthAfter(content, depth);
    }
    start += line.length + 1;
  }
  return steps;
}

function depthAfter(line: string, depthBefore: number): number {
  let depth = depthBefore;
  for (const edge of line.match(BLOCK_EDGE) ?? []) {
    const opens = edge === '$$' ? depth === 0 : edge === '\\[' || edge === '\\begin{';
    depth = Math.max(0, depth + (opens ? 1 : -1));
  }
  return depth;
}
