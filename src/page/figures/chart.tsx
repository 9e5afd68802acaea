import type { ComponentChildren } from 'preact';
import { formatCount } from '../../report/numbers.ts';
import type { Rate } from '../../stats/rate.ts';

export interface Axis {
  name: string;
  min: number;
  max: number;
  ticks: number[];
  format(value: number): string;
}

export interface Scales {
  x(value: number): number;
  y(value: number): number;
}

const [WIDTH, HEIGHT] = [440, 300];
const MARGIN = { left: 46, right: 20, top: 28, bottom: 44 };

export function axisFor(name: string, min: number, max: number, format = formatCount): Axis {
  const rough = (max - min || 1) / 5;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const stride = unit * ([1, 2, 5].find((factor) => factor * unit >= rough * 0.999) ?? 10);
  const first = Math.ceil(min / stride - 1e-9);
  const count = Math.floor(max / stride + 1e-9) - first + 1;
  const ticks = Array.from({ length: count }, (_, index) => Number(((first + index) * stride).toPrecision(12)));
  return { name, min, max, ticks, format };
}

/** An axis of percentages that takes in these intervals, or all from 0 to 100% if given none. */
export function shareAxis(name: string, rates: readonly Rate[] = []): Axis {
  const min = rates.length > 0 ? Math.floor(Math.min(...rates.map(({ low }) => low ?? 0)) * 20) / 20 : 0;
  const max = rates.length > 0 ? Math.ceil(Math.max(...rates.map(({ high }) => high ?? 1)) * 20) / 20 : 1;
  return axisFor(name, min, max, (share) => `${Math.round(share * 100)}%`);
}

export function Chart({ x, y, draw }: { x: Axis; y: Axis; draw(scales: Scales): ComponentChildren }) {
  const { left, top } = MARGIN;
  const [right, bottom] = [WIDTH - MARGIN.right, HEIGHT - MARGIN.bottom];
  const scale =
    ({ min, max }: Axis, from: number, to: number) =>
    (value: number) =>
      from + ((value - min) / (max - min || 1)) * (to - from);
  const scales = { x: scale(x, left, right), y: scale(y, bottom, top) };
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${y.name} against ${x.name}`}>
      {y.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${scales.y(tick)})`}>
          <line class="grid" x1={left} x2={right} />
          <text x={left - 8} dy="0.35em" text-anchor="end">
            {y.format(tick)}
          </text>
        </g>
      ))}
      {x.ticks.map((tick) => (
        <g key={tick} transform={`translate(${scales.x(tick)} ${bottom})`}>
          <line class="grid" y2={5} />
          <text y={19} text-anchor="middle">
            {x.format(tick)}
          </text>
        </g>
      ))}
      <text class="axis-name" x={0} y={12}>
        {y.name}
      </text>
      <text class="axis-name" x={(left + right) / 2} y={HEIGHT - 5} text-anchor="middle">
        {x.name}
      </text>
      {draw(scales)}
    </svg>
  );
}

export interface Series {
  name: string;
  points: { x: number; rate: Rate }[];
}

const MAX_DOTS = 30;

/** Up to three rates over one quantity, each with its interval as a band. They differ by dash as well as by colour. */
export function LineChart({ x, yName, series }: { x: Axis; yName: string; series: readonly Series[] }) {
  const drawSeries = ({ name, points: all }: Series, index: number, scales: Scales) => {
    const points = all.filter(({ rate }) => rate.value !== null);
    const along = (end: 'value' | 'low' | 'high') =>
      points.map(({ x, rate }) => `${scales.x(x)},${scales.y(rate[end] ?? 0)}`);
    return (
      <g key={name} class={`series series-${index}`}>
        <polygon points={[...along('low'), ...along('high').reverse()].join(' ')} />
        <polyline points={along('value').join(' ')} />
        {points.length <= MAX_DOTS &&
          points.map(({ x, rate }) => <circle key={x} cx={scales.x(x)} cy={scales.y(rate.value ?? 0)} r={3} />)}
      </g>
    );
  };
  return (
    <>
      <Chart x={x} y={shareAxis(yName)} draw={(scales) => series.map((one, index) => drawSeries(one, index, scales))} />
      <p class="chart-key">
        {series.map(({ name }, index) => (
          <span key={name}>
            <svg class={`series series-${index}`} viewBox="0 0 28 8" aria-hidden="true">
              <polyline points="0,4 28,4" />
            </svg>{' '}
            {name}
          </span>
        ))}
      </p>
    </>
  );
}
