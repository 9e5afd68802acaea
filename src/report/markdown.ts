import { clipped } from './columns.ts';

const NAME_WIDTH = 120;

/** Untrusted text goes in a code span, where it makes no link, image, formula or mention. */
export function codeSpan(text: string, width = NAME_WIDTH): string {
  const line = clipped(text, width);
  const ticks = '`'.repeat(longestTicks(line) + 1);
  return ticks.length > 1 || line === '' ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}

export function codeBlock(lines: readonly string[]): string[] {
  const fence = '`'.repeat(Math.max(3, longestTicks(lines.join('\n')) + 1));
  return [`${fence}text`, ...lines, fence];
}

/** The first row is the header. `align` has an `l` or an `r` for each column. */
export function markdownTable([header, ...rows]: readonly (readonly string[])[], align: string): string[] {
  if (!header) return [];
  const line = (cells: readonly string[]) => `| ${cells.map(escapePipes).join(' | ')} |`;
  const rule = `|${[...align].map((side) => (side === 'r' ? '--:' : '---')).join('|')}|`;
  return [line(header), rule, ...rows.map(line)];
}

/** A pipe ends a cell even inside a code span, and a backslash before it could cancel ours. */
function escapePipes(cell: string): string {
  return cell.replace(/(\\*)\|/g, '$1$1\\|');
}

function longestTicks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
