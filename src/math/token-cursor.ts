import type { Expr } from './expr.ts';
import { MAX_DEPTH } from './limits.ts';
import type { Token, TokenKind } from './token.ts';

/** The rules that an atom needs in order to parse what it encloses. */
export type Grammar = Record<'sum' | 'product' | 'signed' | 'power' | 'atom', (cursor: TokenCursor) => Expr | null>;

/** The parser's place among the tokens. */
export class TokenCursor {
  readonly grammar: Grammar;
  doubtful = false;
  tooDeep = false;
  /** Absolute values that are open inside the innermost bracket. */
  openBars = 0;
  private readonly tokens: readonly Token[];
  private readonly to: number;
  private at: number;
  private depth = 0;

  constructor(tokens: readonly Token[], from: number, to: number, grammar: Grammar) {
    this.tokens = tokens;
    this.at = from;
    this.to = to;
    this.grammar = grammar;
  }

  peek(ahead = 0): Token | undefined {
    return this.at + ahead < this.to ? this.tokens[this.at + ahead] : undefined;
  }

  next(): Token | undefined {
    const token = this.peek();
    if (token) this.at++;
    if (token?.doubtful) this.doubtful = true;
    return token;
  }

  take(kind: TokenKind, text?: string): Token | undefined {
    const token = this.peek();
    return token?.kind === kind && (text === undefined || token.text === text) ? this.next() : undefined;
  }

  descend(): boolean {
    this.tooDeep ||= this.depth >= MAX_DEPTH;
    this.depth++;
    return !this.tooDeep;
  }

  ascend(): void {
    this.depth--;
  }

  /** Whether the next token begins a factor of a product that has no sign. */
  startsFactor(): boolean {
    switch (this.peek()?.kind) {
      case 'name':
      case 'open':
      case 'pair':
      case 'sqrt':
      case 'function':
      case 'series':
        return true;
      case 'bar':
        return this.openBars === 0;
      case 'number': {
        const before = this.peek(-1)?.kind;
        return before === 'bang' || (before === 'close' && this.peek()?.spaced === false);
      }
      default:
        return false;
    }
  }

  /** In prose, the bracket of "12 (3 × 4)" is more often a remark than a factor. */
  startsAside(): boolean {
    const token = this.peek();
    return token?.kind === 'open' && token.spaced && !token.math;
  }
}
