import { indexAt, type Span } from '../../core/span.ts';
import { type BetterSource, findBetterSource } from './better-source.ts';
import type { Chunk } from './chunk.ts';
import { type Backdrop, type Claim, claimAt } from './claim.ts';
import type { Marker } from './markers.ts';
import { bestPassage } from './overlap.ts';
import { declines } from './refusal.ts';
import { type Support, supportFrom } from './support.ts';

/** A clause whose citations name one chunk while another fits. */
export interface Misattribution extends BetterSource {
  claim: Claim;
  markers: Marker[];
  cited: Chunk[];
}

/** A sentence of the reply that claims something. Its span takes in its markers. */
export interface Sentence extends Span {
  claim: Claim;
  markers: Marker[];
  /** The chunks that it cites and that exist, once each, with the passage of each that comes closest. */
  cited: { chunk: Chunk; passage: Span }[];
  /** Null when it cites nothing that exists, or a source whose text we lack. */
  support: Support | null;
  misattributions: Misattribution[];
}

/** A clause with fewer terms says too little to be traced apart from its sentence. */
const MIN_CLAUSE_TERMS = 3;
const MAX_CLAUSES = 8;
const MAX_CITED = 30;
const LEADS_IN = /^#|:[\s*]*$|\?$|^\*\*[^*]+\*\*$/;

/** Gives each marker to its sentence, and weighs each sentence against what it cites. */
export function readSentences(
  spans: readonly Span[],
  markers: readonly Marker[],
  chunks: readonly Chunk[],
  backdrop: Backdrop,
): Sentence[] {
  const owned = spans.map((): Marker[] => []);
  for (const marker of markers) owned[ownerOf(marker, spans, backdrop.prose)]?.push(marker);
  return spans.flatMap((span, at): Sentence[] => {
    const own = owned[at] ?? [];
    const claim = claimAt(span, backdrop);
    if (own.length === 0 && (claim.terms.length === 0 || LEADS_IN.test(claim.text))) return [];
    if (declines(claim.text)) return [];
    const cited = chunksOf(own);
    const isCheckable = claim.terms.length > 0 && cited.length > 0 && cited.every(({ isReadable }) => isReadable);
    return [
      {
        start: Math.min(span.start, own[0]?.start ?? span.start),
        end: Math.max(span.end, own.at(-1)?.end ?? span.end),
        claim,
        markers: own,
        cited: cited.map((chunk) => ({ chunk, passage: bestPassage(chunk, claim.weights) })),
        support: isCheckable ? supportFrom(cited, claim) : null,
        misattributions: isCheckable ? misattributionsIn(claim, own, chunks) : [],
      },
    ];
  });
}

/** A marker after a full stop belongs to the sentence before it, unless it opens a line or wraps what follows. */
function ownerOf({ start, end, wraps }: Marker, spans: readonly Span[], prose: string): number {
  if (wraps) return indexAt(spans, wraps.end - 1);
  const at = indexAt(spans, start);
  const [previous, next] = [spans[at], spans[at + 1]];
  const opensLine = previous !== undefined && prose.slice(previous.end, start).includes('\n');
  return opensLine && next && !prose.slice(end, next.start).includes('\n') ? at + 1 : at;
}

function chunksOf(markers: readonly Marker[]): Chunk[] {
  return [...new Set(markers.flatMap(({ cited }) => cited.flatMap(({ chunk }) => chunk ?? [])))].slice(0, MAX_CITED);
}

function misattributionsIn(sentence: Claim, markers: Marker[], chunks: readonly Chunk[]): Misattribution[] {
  return clausesOf(sentence, markers).flatMap((clause) => {
    const cited = chunksOf(clause.markers);
    const isWhole = clause.markers.every((marker) => marker.cited.every(({ chunk }) => chunk));
    const better = isWhole ? findBetterSource(clause.claim, cited, chunks) : null;
    return better ? [{ ...clause, ...better, cited }] : [];
  });
}

/** "A [1], while B [2]" makes two claims, each with its own markers. */
function clausesOf(sentence: Claim, markers: Marker[]): { claim: Claim; markers: Marker[] }[] {
  const whole = [{ claim: sentence, markers }];
  const groups: (Span & { markers: Marker[] })[] = [];
  for (const marker of markers) {
    const last = groups.at(-1);
    const isJoined = last && !sentence.terms.some(({ start }) => start >= last.end && start < marker.end);
    if (isJoined) last.markers.push(marker);
    else groups.push({ start: last?.end ?? sentence.start, end: marker.end, markers: [marker] });
  }
  const trails = sentence.terms.some(({ start }) => start >= (groups.at(-1)?.end ?? 0));
  if (groups.length < 2 || groups.length > MAX_CLAUSES || trails) return whole;
  const clauses = groups.map((group) => ({ claim: claimAt(group, sentence.backdrop), markers: group.markers }));
  return clauses.every(({ claim }) => claim.terms.length >= MIN_CLAUSE_TERMS) ? clauses : whole;
}
