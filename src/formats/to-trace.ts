import { fingerprint } from '../core/hash.ts';
import type { Source, Trace } from '../core/trace.ts';
import { RowError } from './entry.ts';
import { applyFieldMap, type FieldMap } from './field-map.ts';
import { type Fields, flag, isFields, optionalString, scalarText, wrongType } from './fields.ts';
import { questionIn, toMessages } from './messages.ts';

const FIELDS_NAMED_IN_ERROR = 8;

/** Validates one row of our own format. Throws a RowError that names the field at fault. */
export function toTrace(row: unknown, source: Source | null = null, map: FieldMap = {}): Trace {
  if (!isFields(row)) throw wrongType('a row', 'an object', row);
  const fields = applyFieldMap(row, map);
  const {
    id,
    problem_id,
    model,
    question,
    q,
    steps,
    text,
    messages,
    answer,
    gold,
    cut_off,
    hidden_reasoning,
    ...meta
  } = fields;
  const trace: Trace = {
    id: scalarText('id', id),
    problem_id: scalarText('problem_id', problem_id),
    model: scalarText('model', model),
    question: scalarText('question', question) ?? scalarText('q', q),
    answer: scalarText('answer', onlyItem(answer)),
    gold: scalarText('gold', onlyItem(gold)),
    meta,
    source,
  };
  if (steps !== undefined && steps !== null) trace.steps = toSteps(steps);
  else if (text !== undefined && text !== null) trace.text = optionalString('text', text);
  else if (messages !== undefined && messages !== null) trace.messages = toMessages(messages);
  else throw noWork(row);

  if (trace.messages) {
    if (trace.answer !== null && gold === undefined && !map.answer) throw ambiguousAnswer();
    trace.question ??= questionIn(trace.messages);
  }
  if (flag('cut_off', cut_off)) trace.cut_off = true;
  if (flag('hidden_reasoning', hidden_reasoning)) trace.hidden_reasoning = true;
  if (trace.question !== null) trace.problem_id ??= fingerprint(trace.question.trim().replace(/\s+/g, ' '));
  return trace;
}

/** Harnesses often wrap a lone target in a list. A longer list could be a tuple or alternatives, so it is refused. */
function onlyItem(value: unknown): unknown {
  return Array.isArray(value) && value.length <= 1 ? value[0] : value;
}

function toSteps(value: unknown): string[] {
  if (typeof value === 'string') throw new RowError('"steps" must be a list of strings; put free text in "text"');
  if (!Array.isArray(value)) throw wrongType('"steps"', 'a list of strings', value);
  const stray = value.findIndex((step) => typeof step !== 'string');
  if (stray >= 0) throw wrongType(`"steps.${stray}"`, 'a string', value[stray]);
  return value;
}

function noWork(row: Fields): RowError {
  const names = Object.keys(row).filter((name) => row[name] !== null && row[name] !== undefined);
  const shown = names.slice(0, FIELDS_NAMED_IN_ERROR).map((name) => JSON.stringify(name.slice(0, 40)));
  if (names.length > shown.length) shown.push('…');
  const advice = names.length > 0 ? `; it has ${shown.join(', ')}. Name the work with --map text=FIELD` : '';
  return new RowError(`the row has no "steps", "text" or "messages"${advice}`);
}

function ambiguousAnswer(): RowError {
  return new RowError(
    '"answer" beside "messages" could be the right answer or the model\'s. ' +
      'Say which with --map gold=answer or --map answer=answer',
  );
}
