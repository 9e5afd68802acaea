import type { CheckedTrace } from '../run/check-inputs.ts';
import type { Style } from './style.ts';
import { renderTrace } from './trace-text.ts';

const MAX_CASES = 3;
const MAX_FINDINGS_EACH = 3;

/** The few traces that every report opens with: the first lucky wins, or other failures where there are none. */
export class FailureCases {
  #lucky: CheckedTrace[] = [];
  #others: CheckedTrace[] = [];

  offer(checked: CheckedTrace): void {
    const { verdict, outcome, problem_id } = checked.result;
    if (verdict !== 'fail') return;
    const cases = outcome === 'lucky-win' ? this.#lucky : this.#others;
    if (cases.length === MAX_CASES) return;
    // Samples of one problem tend to fail alike, and a second would teach little.
    if (problem_id === null || cases.every(({ result }) => result.problem_id !== problem_id)) cases.push(checked);
  }

  render(style: Style): string {
    const cases = this.#lucky.length > 0 ? this.#lucky : this.#others;
    return cases.map(({ trace, result }) => renderTrace(trace, result, style, MAX_FINDINGS_EACH)).join('');
  }
}
