// Makes any number of distinct rows from a file of real ones, by giving each copy of a problem new names.
import { readFileSync } from 'node:fs';

const SYLLABLES = [...'bdgklmnprtvz'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));
const CAPITALISED = /(?<![\\\w])[A-Z][a-z]{2,}\b/g;
/** The checker reads these for their meaning. */
const CALENDAR = /day|^(?:January|February|March|April|May|June|July|August|September|October|November|December)$/;

/** Marks a gap in a row's JSON: a name's number between two characters of a private-use block. */
const gap = (index) => `\ue000${index}\ue001`;
const GAP = /\ue000(\d+)\ue001/;
const NAMES_PER_PROBLEM = 16;

export function readRows(path) {
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line, index) => (line.trim() === '' ? [] : [parseRow(line, `${path}:${index + 1}`)]));
}

function parseRow(line, place) {
  try {
    const row = JSON.parse(line);
    if (typeof row.question === 'string' && (Array.isArray(row.steps) || typeof row.text === 'string')) return row;
  } catch {}
  throw new Error(`${place}: the benchmark needs JSONL rows with "question", and "steps" or "text"`);
}

/** Lines of JSON, without end. The numbers are left alone, so that a sound step stays sound. */
export function* deriveLines(rows) {
  const commonWords = new Set(rows.flatMap((row) => `${row.question} ${workOf(row)}`.match(/\b[a-z]+\b/g) ?? []));
  const isName = (word) => !commonWords.has(word.toLowerCase()) && !CALENDAR.test(word);
  const problems = new Map([...new Set(rows.map(({ question }) => question))].map((text, index) => [text, index]));
  const templates = rows.map((row) => ({ problem: problems.get(row.question), pieces: toTemplate(row, isName) }));
  for (let copy = 0; ; copy++) {
    for (const { problem, pieces } of templates) {
      const firstName = (copy * problems.size + problem) * NAMES_PER_PROBLEM;
      yield pieces.map((piece, at) => (at % 2 === 0 ? piece : madeUpName(firstName + Number(piece)))).join('');
    }
  }
}

function workOf({ steps, text }) {
  return steps ? steps.join('\n') : text;
}

/** Name 0 opens the question and the work and ends the ids, so that a row which names nobody differs too. */
function toTemplate(row, isName) {
  const names = [...new Set(row.question.match(CAPITALISED))].filter(isName).slice(0, NAMES_PER_PROBLEM - 1);
  const rename = (text) =>
    text.replace(CAPITALISED, (word) => (names.includes(word) ? gap(names.indexOf(word) + 1) : word));
  const open = (text) => text.replace(/^(?:\s*<think>\s*)?/, `$&${gap(0)}: `);
  const derived = { ...row, question: open(rename(row.question)) };
  for (const field of ['id', 'problem_id']) if (field in row) derived[field] = `${row[field]}-${gap(0)}`;
  if (typeof row.gold === 'string') derived.gold = rename(row.gold);
  if (row.steps) derived.steps = row.steps.map((step, index) => (index === 0 ? open(rename(step)) : rename(step)));
  else derived.text = open(rename(row.text));
  return JSON.stringify(derived).split(GAP);
}

/** Another name for every number, of three syllables or more. */
function madeUpName(number) {
  let name = '';
  for (let rest = number + SYLLABLES.length ** 2; rest > 0; rest = Math.floor(rest / SYLLABLES.length)) {
    name += SYLLABLES[rest % SYLLABLES.length];
  }
  return name[0].toUpperCase() + name.slice(1);
}
