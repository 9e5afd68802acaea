import { indexAt, type Span } from '../../core/span.ts';
import { type Backdrop, type Claim, claimAt } from './claim.ts';
import type { Marker } from './markers.ts';
import { declines } from './refusal.ts';

/** A claim with the markers that stand for it. */
export interface Marked {
  claim: Claim;
  markers: Marker[];
}

const LEADS_IN = /^#|:[\s*]*$|\?$|^\*\*[^*]+\*\*$/;
const LIST_NUMBER = /^\d{1,2} +[.)]$/;
const ANSWER_LINE =
  /^\W*(?:(?:so|thus|therefore),? )?(?:the )?(?:final )?answer(?:\W*:| is\b)|^(?:<answer>|\W*\\boxed|(?:yes|no)\W*$)/i;
const MIN_TERMS = 3;

/** Gives each marker to its sentence, and keeps the sentences that claim something. */
export function markClaims(spans: readonly Span[], markers: readonly Marker[], backdrop: Backdrop): Marked[] {
  const all = spans.map((span): Marked => ({ claim: claimAt(span, backdrop), markers: [] }));
  for (const marker of markers) all[ownerOf(marker, spans, backdrop.prose)]?.markers.push(marker);
  const kept: Marked[] = [];
  for (const marked of all) {
    const { claim, markers: own } = marked;
    if (own.length > 0 && claim.terms.length === 0 && kept.length > 0) {
      // "Sources: [1], [2]" stands for all that came before it with no citation, or else for the last sentence.
      const cited = kept.findLastIndex((earlier) => earlier.markers.length > 0);
      const run = kept.splice(Math.min(cited + 1, kept.length - 1));
      const span = { start: run[0]?.claim.start ?? 0, end: run.at(-1)?.claim.end ?? 0 };
      kept.push({ claim: claimAt(span, backdrop), markers: [...run.flatMap((it) => it.markers), ...own] });
    } else if (!claimsNothing(claim, own.length > 0) && !declines(claim.text)) kept.push(marked);
  }
  return kept;
}

function claimsNothing({ text, terms }: Claim, isCited: boolean): boolean {
  if (isCited) return terms.length < MIN_TERMS && (LEADS_IN.test(text) || LIST_NUMBER.test(text));
  return terms.length === 0 || LEADS_IN.test(text) || ANSWER_LINE.test(text);
}

/** A marker after a full stop belongs to the sentence before it, unless it opens a line or wraps what follows. */
function ownerOf({ start, end, wraps }: Marker, spans: readonly Span[], prose: string): number {
  if (wraps) return indexAt(spans, wraps.end - 1);
  const at = indexAt(spans, start);
  const [previous, next] = [spans[at], spans[at + 1]];
  const opensLine = previous !== undefined && prose.slice(previous.end, start).includes('\n');
  return opensLine && next && !prose.slice(end, next.start).includes('\n') ? at + 1 : at;
}
