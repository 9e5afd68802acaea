import { JUDGE_STATUSES } from '../../core/opinion.ts';
import { entranceLines } from '../../report/entrance.ts';
import { formatCount, plural } from '../../report/numbers.ts';
import type { RunFigures } from '../../report/page/data.ts';
import type { JudgeFigures } from '../../stats/judged.ts';
import type { ProcessSummary } from '../../stats/process-scores.ts';
import { visible } from '../text/marks.ts';
import { KindLabel } from '../trace/verdict.tsx';
import { RateCell, Table } from './rates.tsx';

const RATES = [
  ['faithful_among_wins', 'Faithful among wins'],
  ['pass_rate', 'Checker pass rate'],
  ['coverage', 'Coverage'],
] as const;

export function Opinions({ summary }: { summary: RunFigures['summary'] }) {
  const { judged, judge, process } = summary;
  return (
    <div class="halves">
      {judged && (
        <Table
          caption={
            judged.traces < summary.traces
              ? `The rates; only ${plural(judged.traces, 'trace')} had an opinion`
              : 'The rates'
          }
          head={['Rate', 'By proofs alone', 'With opinions']}
        >
          {RATES.map(([rate, name]) => (
            <tr key={rate}>
              <th scope="row">{name}</th>
              <RateCell rate={summary[rate]} />
              <RateCell rate={judged[rate]} />
            </tr>
          ))}
        </Table>
      )}
      {judge && <Judge judge={judge} />}
      {process && <ProcessScores process={process} />}
    </div>
  );
}

function Judge({ judge: { model, entrance, statuses } }: { judge: JudgeFigures }) {
  const counts = JUDGE_STATUSES.map((status) => `${formatCount(statuses[status])} ${status.replace('-', ' ')}`);
  return (
    <div>
      <h3>The judge: {visible(model)}</h3>
      <p class={entrance.standing === 'trusted' ? undefined : 'notice'}>{entranceLines(entrance).join(' ')}</p>
      <p class="quiet">Traces: {counts.join(', ')}.</p>
    </div>
  );
}

function ProcessScores({ process }: { process: ProcessSummary }) {
  const unscored = process.unscored.reduce((sum, { traces }) => sum + traces, 0);
  return (
    <div>
      <Table caption="Process scores" head={['Outcome', 'Traces', 'Mean score', 'With a low step']}>
        {process.outcomes.map(({ outcome, traces, mean, low }) => (
          <tr key={outcome}>
            <th scope="row">
              <KindLabel kind={outcome} />
            </th>
            <td>{formatCount(traces)}</td>
            <td>{mean?.toFixed(2) ?? 'n/a'}</td>
            <td>{formatCount(low)}</td>
          </tr>
        ))}
      </Table>
      {unscored > 0 && <p class="quiet">{formatCount(unscored)} could not be scored.</p>}
    </div>
  );
}
