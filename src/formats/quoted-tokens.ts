export interface Token {
  text: string;
  start: number;
}

/**
 * The matches of a global pattern, where a match of a quote stands for the whole string that it opens. A pattern
 * that matched whole strings itself would overflow the stack on one with millions of escapes.
 */
export function* quotedTokens(text: string, pattern: RegExp): Generator<Token> {
  const finder = new RegExp(pattern);
  for (let match = finder.exec(text); match; match = finder.exec(text)) {
    const [first] = match;
    if (first === '"' || first === "'") finder.lastIndex = stringEnd(text, first, match.index);
    yield { text: text.slice(match.index, finder.lastIndex), start: match.index };
  }
}

export function replaceTokens(text: string, pattern: RegExp, replace: (token: Token) => string): string {
  let result = '';
  let copied = 0;
  for (const token of quotedTokens(text, pattern)) {
    const replacement = replace(token);
    if (replacement === token.text) continue;
    result += text.slice(copied, token.start) + replacement;
    copied = token.start + token.text.length;
  }
  return result + text.slice(copied);
}

/** A string that never closes runs to the end. */
function stringEnd(text: string, quote: string, start: number): number {
  for (let at = text.indexOf(quote, start + 1); at >= 0; at = text.indexOf(quote, at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}
