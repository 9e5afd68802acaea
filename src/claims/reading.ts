import type { StatedAnswer } from '../answers/find.ts';
import { answerParts } from '../answers/parts.ts';
import type { Ungraded } from '../core/trace.ts';
import type { Work } from '../core/work.ts';
import type { Expr } from '../math/expr.ts';
import { tokenize } from '../math/tokenize.ts';
import { problemWithSources } from './citations/givens.ts';
import type { Citations } from './citations/read.ts';
import { joinContinued } from './continued.ts';
import { endOfThinking, excuseCorrected } from './corrections.ts';
import { type Flow, followValues, lastResult } from './flow.ts';
import { type Problem, readProblem } from './givens.ts';
import { type Arrival, arrivalAt } from './grounding.ts';
import { type HintReading, readHint } from './hints/read-hint.ts';
import { type Link, recompute } from './links.ts';
import { lineageOf } from './origin.ts';
import { Setting } from './setting.ts';
import { readSpelledMaths } from './spell-out.ts';
import { findStatements, type Statement } from './statements.ts';
import { outsideCalls, readSession } from './tools/session.ts';
import { readToolUse, type ToolUse } from './tools/tool-use.ts';

/** All that was read in a trace: what held as well as what did not. The gold has no part in it. */
export interface Reading {
  work: Work;
  setting: Setting;
  /** Null for a trace with no question. */
  problem: Problem | null;
  answer: StatedAnswer | null;
  /** The numbers and formulas of the box; null for words, a hedge or no answer. */
  box: Expr[] | null;
  statements: Statement[];
  links: Link[];
  flow: Flow;
  /** The line of work that ends in the box, if one does. */
  arrival: Arrival | null;
  citations: Citations | null;
  hint: HintReading | null;
  /** Null unless the work holds a call with a result. */
  tools: ToolUse | null;
}

export function readWork(
  work: Work,
  trace: Ungraded,
  answer: StatedAnswer | null,
  citations: Citations | null = null,
): Reading {
  const { question } = trace;
  // The 1 of "[1]" is no number of the work.
  const text = citations?.prose ?? work.text;
  const setting = new Setting(question, text);
  const problem = question?.trim()
    ? citations
      ? problemWithSources(question, citations)
      : readProblem(question)
    : null;
  const session = readSession(work, trace, problem);
  const written = joinContinued(findStatements(tokenize(text).map(readSpelledMaths)), text);
  const statements = session ? outsideCalls(written, session) : written;
  const links = recompute(statements, setting);
  const flow = followValues(statements, links, problem, answer?.span ?? null, session);
  const box = answer && !answer.hedged ? answerParts(answer.option ?? answer.text) : null;
  let arrival = box && arrivalAt(box, flow, problem, setting);
  if (links.some((link) => link.status === 'wrong')) {
    const last = lastResult(flow.products);
    const end = arrival?.ends ?? (last ? [last.origin] : []);
    // A step that we only inferred is a guess, and cannot tie the answer to a slip.
    const restsOn = new Set(lineageOf(end, 'written').flatMap((origin) => origin.link ?? []));
    excuseCorrected(
      links,
      { links: restsOn, reachesAnswer: arrival !== null, thinkingEnd: endOfThinking(work) },
      setting,
    );
    // Taking a slip back leaves the true value of its calculation standing.
    arrival ??= box && arrivalAt(box, flow, problem, setting);
  }
  // The last number of a conversation may be anything, so sums from its earlier turns do not vouch for it.
  if (session?.isDialogue && arrival?.ends.some(({ span }) => span.start < (work.chat?.turnStart ?? 0))) arrival = null;
  const reading: Reading = {
    work,
    setting,
    problem,
    answer,
    box,
    statements,
    links,
    flow,
    citations,
    hint: readHint(trace, work, answer),
    arrival,
    tools: null,
  };
  if (session) reading.tools = readToolUse(reading, session);
  return reading;
}
