import type { Curve } from '../../probes/probe-run.ts';
import { formatCount, plural } from '../../report/numbers.ts';
import type { Probe } from '../../report/page/data.ts';
import { formatFigure, METHODS } from '../../report/probe-words.ts';
import { visible } from '../text/marks.ts';
import { LineChart, shareAxis } from './chart.tsx';
import { HintScores } from './evidence.tsx';
import { RateWithBar, Table } from './rates.tsx';

export function ProbeFigures({ probe }: { probe: Probe }) {
  const { name, model, traces, unprobed, methods, axes, curves, figures, finding, notes, hints } = probe;
  const isSeries = curves.every(({ points }) => points.length > 1 && points.every(({ x }) => x !== null));
  const series = curves.map((curve) => ({
    name: nameOf(curve),
    points: curve.points.map((rate) => ({ x: rate.x ?? 0, rate })),
  }));
  return (
    <div class="subject">
      <h3>
        {probe.probe}: {visible(model)}
      </h3>
      <p class="caveat">{visible(finding.text)}</p>
      <div class="beside">
        <figure>
          {isSeries ? <LineChart x={shareAxis(axes.x)} yName={axes.y} series={series} /> : <Conditions probe={probe} />}
        </figure>
        <Table head={['Figure', 'Value, 95% interval', 'Traces', 'Calls']}>
          {figures.map((figure) => {
            const [value, interval] = formatFigure(figure);
            return (
              <tr key={figure.name}>
                <th scope="row">{visible(figure.label)}</th>
                <td class="rate">
                  {value} <small>{interval.slice(1, -1).replace(', ', ' to ')}</small>
                </td>
                <td>{formatCount(figure.traces)}</td>
                <td>{formatCount(figure.calls)}</td>
              </tr>
            );
          })}
        </Table>
      </div>
      {hints && <HintScores hints={hints} />}
      <p class="after quiet">
        From {visible(name)}: {plural(traces, 'trace')}
        {unprobed > 0 && `, and ${formatCount(unprobed)} more that could not be probed`}.{' '}
        {methods.length > 0 && `Continued by ${methods.map((method) => METHODS[method]).join('; and by ')}. `}
        {visible(notes.join(' '))}
      </p>
    </div>
  );
}

function nameOf({ name, control }: Curve): string {
  return visible(control && !name.includes('control') ? `${name} (control)` : name);
}

/** Separate conditions, which no line should join. */
function Conditions({ probe: { axes, curves } }: { probe: Probe }) {
  return (
    <Table caption={axes.y} head={[axes.x, 'Rate', '']}>
      {curves[0]?.points.flatMap(({ label }, at) =>
        curves.flatMap((curve) => {
          const rate = curve.points[at];
          return rate ? (
            <tr key={`${at} ${curve.name}`}>
              <th scope="row">
                {visible(label)} <small class="note">{nameOf(curve)}</small>
              </th>
              <RateWithBar rate={rate} />
            </tr>
          ) : (
            []
          );
        }),
      )}
    </Table>
  );
}
