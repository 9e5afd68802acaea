import { formatCount, plural } from './numbers.ts';
import type { Style } from './style.ts';

/** Puts a blank line between the sections that have any lines. */
export function joinSections(sections: readonly (readonly string[])[]): string {
  return sections.flatMap((lines) => (lines.length > 0 ? [`${lines.join('\n')}\n`] : [])).join('\n');
}

export function withHeading(lines: readonly string[], style: Style): string[] {
  return lines.map((line, index) => (index === 0 ? style.paint('bold', line) : line));
}

export function hiddenRowsNote(hidden: number): string[] {
  return hidden > 0 ? [`and ${formatCount(hidden)} more; --format json has them all`] : [];
}

/** A line such as "Skipped as unreadable: 2 rows.", or none when there is nothing to tell. */
export function countNote(what: string, count: number, noun: string): string[] {
  return count > 0 ? [`${what}: ${plural(count, noun)}.`] : [];
}
