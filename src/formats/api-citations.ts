// The APIs keep citations beside the text. They are written into it as markers, which is how a person reads them.
import type { SourceText } from '../core/trace.ts';
import { ApiSources } from './api-sources.ts';
import { type Fields, fieldsAt, isFields, objectsAt } from './fields.ts';

const CITING = new Set(['url_citation', 'file_citation']);
/** What stands in the text for an annotation: "([site](address))" or "【4:0†source】". */
const PLACEHOLDER = /^\s*(?:\(\[[^\]]*\]\([^\s]*\)\)|【[^】]*】)\s*$/;

export interface CitingChat {
  messages: unknown;
  sources: SourceText[] | undefined;
}

export function writeInCitations(messages: unknown, given: SourceText[] | undefined): CitingChat {
  if (!Array.isArray(messages) || !messages.some(mayCite)) return { messages, sources: given };
  const sources = new ApiSources(given ?? []);
  const written = messages.map((message: unknown) => {
    if (!isFields(message)) return message;
    const { content } = message;
    if (typeof content === 'string') return { ...message, content: annotated(content, message, sources) };
    if (!Array.isArray(content)) return message;
    for (const part of content) if (isFields(part)) sources.collect(part);
    return { ...message, content: citedParts(content, sources) };
  });
  return { messages: written, sources: sources.all.length > 0 ? sources.all : given };
}

function mayCite(message: unknown): boolean {
  return isFields(message) && (Array.isArray(message.content) || Array.isArray(message.annotations));
}

/** Anthropic cuts one paragraph into a block for each cited stretch, so those blocks run on with no line break. */
function citedParts(parts: readonly unknown[], sources: ApiSources): unknown[] {
  const runsOn = parts.some((part) => isFields(part) && objectsAt(part, 'citations').length > 0);
  const written: unknown[] = [];
  for (const part of parts) {
    if (!isFields(part) || typeof part.text !== 'string' || !/^(?:output_)?text$/.test(String(part.type))) {
      written.push(part);
      continue;
    }
    const ids = objectsAt(part, 'citations').flatMap((citation) => sources.idOf(citation) ?? []);
    const text = ids.length > 0 ? withMarkers(part.text, ids) : annotated(part.text, part, sources);
    const previous = written.at(-1);
    if (runsOn && isFields(previous) && previous.type === 'text') previous.text = `${previous.text ?? ''}${text}`;
    else written.push({ type: 'text', text });
  }
  return written;
}

function withMarkers(text: string, ids: readonly string[]): string {
  const said = text.trimEnd();
  const markers = [...new Set(ids)].map((id) => `[${id}]`).join('');
  return `${said} ${markers}${text.slice(said.length)}`;
}

/** OpenAI's annotations give offsets into the text, which count code points. */
function annotated(text: string, owner: Fields, sources: ApiSources): string {
  const annotations = objectsAt(owner, 'annotations').filter(({ type }) => CITING.has(String(type)));
  if (annotations.length === 0) return text;
  const letters = Array.from(text);
  const idsAt = new Map<number, { start: number; ids: string[] }>();
  for (const annotation of annotations) {
    const citation = { ...annotation, ...fieldsAt(annotation, String(annotation.type)) };
    const id = sources.idOf(citation);
    const offset = (value: unknown, otherwise: number) =>
      typeof value === 'number' && value >= 0 ? Math.min(value, otherwise) : otherwise;
    const end = offset(citation.end_index ?? citation.index, letters.length);
    // Some gateways give 0 for an offset that they do not know.
    if (id === undefined || end === 0) continue;
    if (!idsAt.get(end)?.ids.push(id)) idsAt.set(end, { start: offset(citation.start_index, end), ids: [id] });
  }
  let written = '';
  let from = 0;
  for (const [end, { start, ids }] of [...idsAt].sort(([a], [b]) => a - b)) {
    const isReplaced = start >= from && PLACEHOLDER.test(letters.slice(start, end).join(''));
    const said = letters.slice(from, isReplaced ? start : end).join('');
    written += withMarkers(isReplaced ? said.trimEnd() : said, ids);
    from = end;
  }
  return written + letters.slice(from).join('');
}
