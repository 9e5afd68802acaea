/** Control codes, the marks that reorder text, and the separators that some terminals take for line breaks. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** The same, less the codes that `JSON.stringify` escapes. */
const UNPRINTABLE_IN_JSON = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Makes one line of untrusted text safe for a terminal. */
export function printable(text: string): string {
  return text.replaceAll('\t', '    ').replace(UNPRINTABLE, '\ufffd');
}

/** The same for text that may hold line breaks, which become spaces. */
export function printableLine(text: string): string {
  return printable(text.trim().replace(/\s+/g, ' '));
}

/** JSON that parses back to the value and is safe for a terminal. */
export function printableJson(value: unknown, indent?: number): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, indent).replace(UNPRINTABLE_IN_JSON, escaped)}\n`;
}
