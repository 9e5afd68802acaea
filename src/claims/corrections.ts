import { sameValue } from '../math/value.ts';
import type { Link } from './links.ts';
import type { Setting } from './setting.ts';
import type { Side } from './statements.ts';
import { aftermath } from './trials.ts';

const RETRACTION =
  /\b(?:wrong|incorrect|mistake|miscalculat\w*|error|oops|whoops|typo|correction|corrected|I meant?|sorry|apolog\w+|scratch that|not (?:quite )?(?:right|correct)|(?:can't|cannot|can’t) be right|wait,? no|no,? wait)\b|不对|错了|falsch/i;
const SECOND_THOUGHT =
  /\b(?:wait|actually|hold on|hmm+|again|instead|redo|re-?(?:check|calculat|comput|evaluat)\w*|double-check\w*|let me (?:check|verify))\b/i;
/** How many later calculations are searched for the one that puts a slip right. */
const SEARCH_AHEAD = 200;
const MAX_GAP = 2000;

export interface LineOfWork {
  /** The calculations that the answer rests on; null when none leads to it. */
  links: ReadonlySet<Link> | null;
  /** Where the thinking ends, or 0. */
  replyStart: number;
}

/**
 * Marks the slips that the trace takes back, redoes or, while thinking, leaves behind.
 * A slip that the answer rests on is never excused, whatever is said about it.
 */
export function excuseCorrected(links: readonly Link[], line: LineOfWork, setting: Setting): void {
  for (const [index, link] of links.entries()) {
    if (link.status !== 'wrong' || line.links?.has(link)) continue;
    const abandoned = link.end <= line.replyStart && line.links !== null;
    if (
      abandoned ||
      RETRACTION.test(aftermath(link.statement, setting)) ||
      isRedone(link, links.slice(index + 1, index + SEARCH_AHEAD), line, setting)
    ) {
      link.status = 'corrected';
    }
  }
}

function isRedone(slip: Link, later: readonly Link[], line: LineOfWork, setting: Setting): boolean {
  const truth = slip.left.value;
  return later.some((link) => {
    if (link.status !== 'verified' || link.statement === slip.statement || truth === null || link.right.value === null)
      return false;
    if (slip.statement.note && link.start < slip.start) return false;
    const sameSum = sameNumbers(link.left, slip.left);
    if (!sameSum && !sameValue(link.right.value, truth)) return false;
    const between = setting.after(slip.end, Math.min(MAX_GAP, link.start - slip.end));
    return slip.end <= line.replyStart || RETRACTION.test(between) || SECOND_THOUGHT.test(between);
  });
}

function sameNumbers({ literals: a }: Side, { literals: b }: Side): boolean {
  return a.length === b.length && a.every(({ value }, at) => sameValue(value ?? 0, b[at]?.value ?? 0));
}
