import { formatCount } from '../../report/numbers.ts';
import type { RunFigures } from '../../report/page/data.ts';
import { OPINION_RULES, RULE_SUMMARIES } from '../../report/rule-summaries.ts';
import { TERMS } from '../../report/terms.ts';
import type { Browsing } from './overview.tsx';
import { Table } from './rates.tsx';

const MAX_ROWS = 12;

export function Findings({ summary, browse }: { summary: RunFigures['summary'] } & Browsing) {
  const { findings, unchecked, accuracy } = summary;
  const isGraded = accuracy.total > 0;
  const name = (id: string, meaning: string | undefined, tag?: string) => (
    <th scope="row">
      <button type="button" class="link" onClick={() => browse({ rule: id })}>
        {id}
      </button>{' '}
      {tag && <small class={`tag ${tag}`}>{tag}</small>}
      <small class="note">{meaning}</small>
    </th>
  );
  return (
    <div class="halves">
      {findings.length > 0 && (
        <Table caption="The commonest findings" head={['Rule', 'Traces', ...(isGraded ? ['Wins'] : [])]}>
          {findings.slice(0, MAX_ROWS).map(({ rule, severity, traces, wins }) => (
            <tr key={rule + severity}>
              {name(
                rule,
                RULE_SUMMARIES.find(({ id }) => id === rule)?.summary,
                OPINION_RULES.some(({ id }) => id === rule) ? 'opinion' : severity,
              )}
              <td>{formatCount(traces)}</td>
              {isGraded && <td>{formatCount(wins)}</td>}
            </tr>
          ))}
        </Table>
      )}
      {unchecked.length > 0 && (
        <Table caption="Why traces are unchecked" head={['Reason', 'Traces']}>
          {unchecked.map(({ reason, traces }) => (
            <tr key={reason}>
              {name(reason, TERMS.find(({ id }) => id === reason)?.text.split('\n', 1)[0])}
              <td>{formatCount(traces)}</td>
            </tr>
          ))}
        </Table>
      )}
    </div>
  );
}
