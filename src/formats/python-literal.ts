import { RowError } from './entry.ts';
import { parseJson } from './parse-json.ts';
import { replaceTokens, type Token } from './quoted-tokens.ts';

const TOKEN = /['"]|\b(?:None|True|False|nan)\b|\}\s+(?=\{)/g;
const ESCAPE = /\\(?:x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/gs;
const WORDS: Record<string, string> = { None: 'null', True: 'true', False: 'false', nan: 'null' };
const ESCAPED: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\\': '\\', "'": "'", '"': '"' };
const NEXT_STRING = /\s+['"]/y;

/** A list or an object that a table holds as a string, in JSON or as Python prints it. Anything else is unchanged. */
export function unstring(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*(?:\[\s*[[\]{'"]|\{\s*['"])/.test(value)) return value;
  return (
    parsedOrNone(value) ?? parsedOrNone(replaceTokens(value, TOKEN, (token) => toJsonToken(token, value))) ?? value
  );
}

function parsedOrNone(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof RowError) return undefined;
    throw error;
  }
}

/** NumPy prints no commas between items, so they are put in. */
function toJsonToken({ text: token, start }: Token, whole: string): string {
  if (token.startsWith('}')) return '},';
  if (Object.hasOwn(WORDS, token)) return WORDS[token] as string;
  NEXT_STRING.lastIndex = start + token.length;
  return JSON.stringify(token.slice(1, -1).replace(ESCAPE, toCharacter)) + (NEXT_STRING.test(whole) ? ',' : '');
}

function toCharacter(written: string): string {
  if (written.length > 2) return String.fromCodePoint(Number.parseInt(written.slice(2), 16));
  return ESCAPED[written.slice(1)] ?? written;
}
