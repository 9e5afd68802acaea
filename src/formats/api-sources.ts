import type { SourceText } from '../core/trace.ts';
import { type Fields, fieldsAt, objectsAt, stringAt } from './fields.ts';

type Named = SourceText & { id: string };

const PREFIXES = new Map([
  ['document', 'doc'],
  ['search_result', 'result'],
]);

/** The sources of a chat with an API's citations: the row's own, those in the request, and those only cited. */
export class ApiSources {
  readonly all: Named[];
  readonly #own: number;
  readonly #counts = new Map<string, number>();

  constructor(given: readonly SourceText[]) {
    this.all = given.map((source, index) => ({ ...source, id: source.id ?? String(index + 1) }));
    this.#own = given.length;
  }

  /** Anthropic counts its documents and search results through all the messages. Ours count from 1, as a reply does. */
  collect(part: Fields): void {
    const prefix = PREFIXES.get(String(part.type));
    if (part.type === 'tool_result') for (const inner of objectsAt(part, 'content')) this.collect(inner);
    if (part.type === 'web_fetch_tool_result') this.collect(fieldsAt(part, 'content.content'));
    if (prefix === undefined) return;
    const text = textIn(part);
    const source = { id: this.#nextId(prefix), title: stringAt(part, 'title'), url: stringAt(part, 'source') };
    this.all.push({ ...source, text, ...(text === '' && { partial: true }) });
  }

  /** The id of the source that a citation names. Of a source that the log lacks, we keep the text that was cited. */
  idOf(citation: Fields): string | undefined {
    const source = this.#sourceOf(citation);
    const cited = stringAt(citation, 'cited_text', 'quote');
    if (source && cited && (source.partial || source.text === '') && !source.text.includes(cited)) {
      source.text = `${source.text}\n${cited}`.trim();
      source.partial = true;
    }
    return source?.id;
  }

  #sourceOf(citation: Fields): Named | undefined {
    const title = stringAt(citation, 'document_title', 'title', 'filename');
    const url = stringAt(citation, 'url', 'source');
    const file = stringAt(citation, 'file_id');
    const index = citation.document_index ?? citation.search_result_index;
    if (typeof index === 'number') {
      const prefix = index === citation.document_index ? 'doc' : 'result';
      const id = `${prefix}${index + 1}`;
      const own = index < this.#own && !this.#counts.has(prefix) ? this.all[index] : undefined;
      return own ?? this.all.find((it) => it.id === id) ?? this.#add({ id, title, url });
    }
    const name = file ?? url;
    if (name === undefined) return undefined;
    const known = this.all.find((it) => [it.id, it.url, it.title].includes(name));
    return known ?? this.#add({ id: file ?? this.#nextId('web'), title, url });
  }

  #add(source: Omit<Named, 'text'>): Named {
    const added = { ...source, text: '', partial: true };
    this.all.push(added);
    return added;
  }

  #nextId(prefix: string): string {
    const count = (this.#counts.get(prefix) ?? 0) + 1;
    this.#counts.set(prefix, count);
    return `${prefix}${count}`;
  }
}

/** A PDF or a file's id gives no text. */
function textIn(block: Fields): string {
  if (stringAt(block, 'source.type') === 'text') return stringAt(block, 'source.data') ?? '';
  const parts = [...objectsAt(block, 'source.content'), ...objectsAt(block, 'content')];
  return stringAt(block, 'source.content') ?? parts.flatMap((part) => stringAt(part, 'text') ?? []).join('\n');
}
