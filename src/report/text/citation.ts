import type { Rate } from '../../stats/rate.ts';
import type { Summary } from '../../stats/summary.ts';
import { table } from '../columns.ts';
import { formatCount, formatInterval, formatPercent, plural } from '../numbers.ts';

export function citationLines({ citations }: Summary): string[] {
  if (!citations) return [];
  const { answers, refusals, uncited, precision, recall, nli } = citations;
  const row = (name: string, mean: Rate, method: string) => [
    name,
    formatPercent(mean),
    formatInterval(mean),
    `mean of ${plural(mean.total, 'answer')}, ${method}`,
  ];
  const byModel = "by the entailment model's opinion";
  return [
    `citations in ${plural(answers, 'answer')} with sources: ${plural(refusals, 'refusal')}, ${formatCount(uncited)} with no citation`,
    ...table(
      [
        row('citation precision', precision, 'by word overlap'),
        row('citation recall', recall, 'by word overlap'),
        ...(nli
          ? [row('citation precision', nli.precision, byModel), row('citation recall', nli.recall, byModel)]
          : []),
      ],
      'lrll',
    ),
  ];
}
