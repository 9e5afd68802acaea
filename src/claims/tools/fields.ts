// A reply that gives a named field of a result another value: "humidity": 60, and "the humidity is 45".
import { quote } from '../quote.ts';
import { type Misreport, nameOf } from './call.ts';
import { isFormOf, isOneStepFrom, isTotalOf, wordsAround } from './derived.ts';
import { type Numeral, shows, valuesIn } from './numerals.ts';
import { DISPUTES } from './replaced.ts';
import { type Call, numeralsWithin, type Scene, sentenceAround } from './scene.ts';

const FIELD = /["']([A-Za-z_ ]{3,40})["']: *["']?\$?(-?\d+(?:\.\d+)?)["']?(?= *[,}\n])/g;
const LINKS =
  /^\**(?: (?:in|for|of|on|at) [^.,:]{1,40}?)?\**(?::| is| was| are| of)\**(?: (?:currently|now|about))? \**-?[$€£]?$/;
/** These make the number another quantity than the field. */
const QUALIFIES =
  /\b(?:total|new|remaining|combined|average|difference|additional|extra|would|will|if|after|per|each|original|previous|updated|final|net|max|min)/i;
const UNIT_SUFFIX = /_(?:[cf]|usd|eur|km|kg|m|ms|pct|percent)$/;
const MAX_FIELDS = 100;
const MAX_TRACED = 60;
const SMALL_MULTIPLES = [2, 3, 4, 5];

export function findMisreadFields(scene: Scene): Misreport[] {
  let left = MAX_TRACED;
  return scene.calls.flatMap((call, at) => {
    const { reply, result } = call;
    if (result.only || result.failed || call.isCode || DISPUTES.test(scene.text.slice(reply.start, reply.end)))
      return [];
    const fields = [...result.text.matchAll(FIELD)];
    if (fields.length === 0 || fields.length > MAX_FIELDS) return [];
    return numeralsWithin(scene, reply).flatMap((numeral) => {
      const lead = scene.text.slice(sentenceAround(scene.text, numeral, reply).start, numeral.start).toLowerCase();
      const named = fields.filter(({ 1: key = '' }) => introduces(lead, key));
      const [field] = named;
      // Of several values under one name, we cannot tell which the reply means.
      if (!field || named.some((other) => other[2] !== field[2]) || !isLastWith(scene, at, field[1] ?? '')) return [];
      if (shows(numeral, Number(field[2])) || left-- <= 0 || isAccountedFor(scene, call, numeral, Number(field[2])))
        return [];
      const found = quote(scene.text, numeral);
      return {
        call,
        span: { start: numeral.start, end: numeral.end },
        message: `${nameOf(call)} returned ${field[1]} ${field[2]}, but the reply says ${found}`,
        found,
        expected: field[2] ?? '',
        evidence: { start: field.index, end: field.index + field[0].length },
      };
    });
  });
}

function introduces(lead: string, key: string): boolean {
  const name = key.toLowerCase().replace(UNIT_SUFFIX, '').replaceAll('_', ' ');
  const at = lead.lastIndexOf(name);
  if (at < 0 || /\w/.test(lead.charAt(at - 1))) return false;
  return LINKS.test(lead.slice(at + name.length)) && !QUALIFIES.test(lead.replace(name, ''));
}

function isLastWith({ calls }: Scene, at: number, key: string): boolean {
  return !calls.some(
    ({ reply, result }, other) => other !== at && reply === calls[at]?.reply && result.text.includes(key),
  );
}

function isAccountedFor(scene: Scene, call: Call, numeral: Numeral, value: number): boolean {
  const words = wordsAround(scene, numeral, call.result.text);
  if (isFormOf(numeral, value, words) || (value >= 0 && shows(numeral, -value))) return true;
  const seen = scene.calls.filter(({ span }) => span.start <= numeral.start).flatMap(({ result }) => result.values);

  if ([...seen, ...scene.told, ...call.inputs.numbers].some((it) => shows(numeral, it))) return true;
  const steps = [...call.result.values.filter((it) => it !== value), ...valuesIn(scene.session.asked)];
  return (
    isOneStepFrom(numeral, value, steps) ||
    SMALL_MULTIPLES.some((times) => shows(numeral, value * times)) ||
    isTotalOf(numeral, call.result.values)
  );
}
