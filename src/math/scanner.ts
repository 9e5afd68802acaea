import { makeToken, type Token, type TokenKind } from './token.ts';

/** What a closing brace ends: a group of the maths, or a wrapper such as `\text{` that restores a mode. */
export type Brace = 'group' | 'back-to-math' | 'back-to-prose';

/** The tokenizer's place in a text, and the modes that it is in there. */
export class Scanner {
  readonly text: string;
  /** The running text, then each calculator note (`<<3*4=12>>`) apart, so that a note does not cut its sentence. */
  readonly streams: Token[][];
  tokens: Token[] = [];
  at = 0;
  spaced = true;
  math: boolean;
  /** The `$` that closes the current inline maths, or -1. */
  closingDollar = -1;
  /** The `>>` that closes the current note, or -1. */
  noteEnd = -1;
  inTableRow = false;
  /** Inside a fenced block of code or its output, where signs such as `^` and `=` mean other things. */
  inCode = false;
  /** How many matrices or arrays are open. */
  grids = 0;
  readonly braces: Brace[] = [];

  constructor(text: string, math: boolean) {
    this.text = text;
    this.math = math;
    this.streams = [this.tokens];
  }

  get last(): Token | undefined {
    return this.tokens.at(-1);
  }

  emit(kind: TokenKind, text: string, length: number): Token {
    const token = makeToken(kind, text, this.at, this.at + length, this.spaced, this.math);
    token.doubtful = this.inCode;
    this.tokens.push(token);
    this.at += length;
    this.spaced = false;
    return token;
  }

  skip(length: number): void {
    this.at += length;
    this.spaced = true;
  }

  /** The pattern must be sticky. */
  match(pattern: RegExp, from = this.at): RegExpExecArray | null {
    pattern.lastIndex = from;
    return pattern.exec(this.text);
  }
}
