// Judges reply in labelled lines. JSON would need the backslashes of quoted LaTeX escaped, which models get wrong.
const LABEL = /^[ \t>*#`-]*(verdict|step|quote|kind|reason|calculation)[*` \t]*:(?:\*\*)?[ \t]*/gim;

const MAX_REASON = 400;

type FieldName = 'verdict' | 'step' | 'quote' | 'kind' | 'reason' | 'calculation';

export interface ReplyFields extends Partial<Record<FieldName, string>> {
  /** What it said but its quotation, part by part: read as one, a verdict could seem to take back a false sum. */
  ownWords: string[];
}

/** The last of each label counts, since a model may think aloud first. `verdict` is in lower case. */
export function readFields(reply: string): ReplyFields {
  const text = reply.slice(reply.lastIndexOf('</think>') + 1).replace(/^\/think>/, '');
  const labels = [...text.matchAll(LABEL)];
  const fields: ReplyFields = { ownWords: [text.slice(0, labels[0]?.index)] };
  for (const [at, label] of labels.entries()) {
    const name = label[1]?.toLowerCase() as FieldName;
    const value = text.slice(label.index + label[0].length, labels[at + 1]?.index).replaceAll('```', '');
    const firstPart = value.trim().split(name === 'verdict' ? '\n' : '\n\n', 1)[0] ?? '';
    fields[name] = name === 'verdict' ? (firstPart.toLowerCase().match(/[a-z]+/g) ?? []).join(' ') : firstPart.trim();
    if (name !== 'quote') fields.ownWords.push(value);
  }
  return fields;
}

export function reasonOf({ reason }: ReplyFields, otherwise: string): string {
  return reason?.replace(/\s+/g, ' ').slice(0, MAX_REASON) || otherwise;
}
