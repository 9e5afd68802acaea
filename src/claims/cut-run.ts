import type { Token } from '../math/token.ts';
import type { Run } from './runs.ts';
import { isOperator, tokenAt } from './token-roles.ts';

/** Cuts a run at its commas and at the brackets that belong to the prose: those left open, or around an equation. */
export function cutRun(run: Run): Run[] {
  const { tokens } = run;
  if (!tokens.some((token) => token.kind === 'open' || token.kind === 'close' || token.kind === 'comma')) return [run];
  const pieces: Run[] = [];
  const cuts = findCuts(tokens);
  let from = 0;
  for (const at of [...cuts, tokens.length]) {
    const before = tokenAt(tokens, from - 1);
    const first = tokens[from];
    if (at > from) {
      pieces.push({
        tokens: tokens.slice(from, at),
        looseStart: before
          ? (before.kind === 'comma' &&
              first?.spaced === false &&
              !first.math &&
              before.text === ',' &&
              before.end - (tokenAt(tokens, from - 2)?.start ?? 0) > 3) ||
            before.text === '{' ||
            before.text === '}' ||
            (before.kind === 'close' && isOperator(first)) ||
            first?.kind === 'plus' ||
            first?.text === 'word'
          : run.looseStart,
        looseEnd: at === tokens.length ? run.looseEnd : tokens[at]?.kind === 'close' && isOperator(tokens[at + 1]),
        afterDash: from === 0 && run.afterDash,
        opensClause: from > 0 || run.opensClause,
      });
    }
    from = at + 1;
  }
  return pieces;
}

function findCuts(tokens: readonly Token[]): number[] {
  const cuts: number[] = [];
  const open: { at: number; commas: number[]; prose: boolean }[] = [];
  for (const [at, token] of tokens.entries()) {
    const innermost = open.at(-1);
    if (token.kind === 'open') open.push({ at, commas: [], prose: false });
    else if (token.kind === 'comma') (innermost?.commas ?? cuts).push(at);
    else if (token.kind === 'relation' && innermost) innermost.prose ||= tokens[innermost.at]?.text !== '{';
    else if (token.kind === 'close') {
      open.pop();
      if (!innermost || innermost.prose) cuts.push(at);
      if (innermost?.prose) for (const cut of [innermost.at, ...innermost.commas]) cuts.push(cut);
    }
  }
  for (const bracket of open) for (const cut of [bracket.at, ...bracket.commas]) cuts.push(cut);
  return cuts.sort((a, b) => a - b);
}
