import type { ComponentChildren } from 'preact';
import { formatCount, formatInterval, formatPercent, plural } from '../../report/numbers.ts';
import type { Rate } from '../../stats/rate.ts';

/** "41–93" */
export function rangeOf(rate: Rate): string {
  return formatInterval(rate).slice(1, -1).replace(', ', '–');
}

export function shareOf(count: number, total: number): string {
  return formatPercent({ count, total, value: total === 0 ? null : count / total, low: null, high: null });
}

/** A rate and its interval on a line from 0 to 100%. */
function IntervalBar({ rate: { value, low, high } }: { rate: Rate }) {
  const percent = (share: number | null) => `${(share ?? 0) * 100}%`;
  return (
    <span class="interval" aria-hidden="true">
      {value !== null && (
        <>
          <span class="range" style={{ left: percent(low), right: percent(1 - (high ?? 1)) }} />
          <span class="point" style={{ left: percent(value) }} />
        </>
      )}
    </span>
  );
}

interface BigRateProps {
  name: string;
  rate: Rate;
  /** The rate is a mean over these, and no count. */
  meanOf?: string;
  children?: ComponentChildren;
}

export function BigRate({ name, rate, meanOf, children }: BigRateProps) {
  const basis = meanOf
    ? `Mean of ${plural(rate.total, meanOf)}`
    : `${formatCount(rate.count)} of ${formatCount(rate.total)}`;
  return (
    <div class="big-rate">
      <h3>{name}</h3>
      <p class="value">{formatPercent(rate)}</p>
      <IntervalBar rate={rate} />
      <p class="quiet">
        {rate.total === 0 ? (
          'Nothing to count'
        ) : (
          <>
            {basis} · <span class="unbroken">95% interval {rangeOf(rate)}</span>
          </>
        )}
      </p>
      {children && <p class="quiet">{children}</p>}
    </div>
  );
}

export function RateCell({ rate }: { rate: Rate }) {
  return (
    <td class="rate">
      {formatPercent(rate)} <small>{rangeOf(rate)}</small>
    </td>
  );
}

export function RateWithBar({ rate }: { rate: Rate }) {
  return (
    <>
      <RateCell rate={rate} />
      <td class="bar">
        <IntervalBar rate={rate} />
      </td>
    </>
  );
}

export interface RateRow {
  name: string;
  note?: string;
  rate: Rate;
}

/** Rates that each have a meaning of their own, one to a line. */
export function RateTable({ caption, rows }: { caption?: string; rows: readonly RateRow[] }) {
  return (
    <Table caption={caption} head={['', 'Count', 'Rate, 95% interval', '']}>
      {rows.map(({ name, note, rate }) => (
        <tr key={name}>
          <th scope="row">
            {name} {note && <small class="note">{note}</small>}
          </th>
          <td>
            {formatCount(rate.count)} of {formatCount(rate.total)}
          </td>
          <RateWithBar rate={rate} />
        </tr>
      ))}
    </Table>
  );
}

export function Table({ caption, head, children }: { caption?: string; head: string[]; children: ComponentChildren }) {
  return (
    <div class="scrolls">
      <table>
        {caption && <caption>{caption}</caption>}
        <thead>
          <tr>
            {head.map((name, at) =>
              name ? (
                <th key={at} scope="col">
                  {name}
                </th>
              ) : (
                <td key={at} />
              ),
            )}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** Rows that count nothing are left out, and so is a table of none. */
export function CountTable({ head, rows }: { head: string[]; rows: [name: string, count: number][] }) {
  const counted = rows.filter(([, count]) => count > 0);
  return (
    counted.length > 0 && (
      <Table head={head}>
        {counted.map(([name, count]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{formatCount(count)}</td>
          </tr>
        ))}
      </Table>
    )
  );
}
