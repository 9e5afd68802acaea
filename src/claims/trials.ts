import type { Span } from '../core/span.ts';
import type { Setting } from './setting.ts';

const MARKUP = String.raw`(?:[\s$*:,"]|\\[()[\]]|\\quad|\\text\s?\{|\})*`;
const SUPPOSED = new RegExp(
  String.raw`(?:\b(?:if|whether|suppose|assume|assuming|need|needs|want|requires?|unless|not|say|says|said|wrote|claims?|would (?:mean|imply|give|be|require|have|get))(?: that)?|(?:^|[.?!:\n] *)(?:is|does))${MARKUP}$`,
  'i',
);
const ASKED = new RegExp(String.raw`^${MARKUP}(?:[a-z]+ ?){0,2}\?`, 'i');
const REJECTED =
  /\b(?:false|impossible|absurd|contradict\w*|fail(?:s|ed)?|invalid|untrue|inconsistent|extraneous|nonsense|nope|no solutions?|violat\w+|reject\w*|discard\w*)\b|(?:\bnot|n['’]t|never) (?:a |an |be )?(?:true|possible|valid|equal|hold|work|satisf|match|solution|the case|make sense|form|check|add up)|\bno\b[,.!)]|\bcannot\b|[✗✘❌≠]|\\neq?\b/i;
const SENTENCE_END = /[.!?](?=\s|$)|\n\s*\n/g;
const REACH = 200;

/** The rest of the span's sentence and the sentence after it. */
export function aftermath(span: Span, setting: Setting): string {
  const text = setting.after(span.end, REACH);
  const ends = [...text.matchAll(SENTENCE_END)].filter(
    (end, index, all) => /[a-z]{2}/i.test(text.slice(all[index - 1]?.index ?? 0, end.index)) || index === 0,
  );
  return text.slice(0, (ends[1]?.index ?? REACH) + 1);
}

/** Whether a claim is only supposed, asked about, or written down in order to be rejected. */
export function isTrial(claim: Span, setting: Setting): boolean {
  const after = aftermath(claim, setting);
  return SUPPOSED.test(setting.before(claim.start, 40)) || ASKED.test(after) || REJECTED.test(after);
}
