import type { Actions } from './keys.tsx';

export interface StepChoice {
  /** How many there are. */
  steps: number;
  /** Counts from 0. */
  step: number | null;
  onStep(step: number | null): void;
}

/** `j` and `k` mark a step while one reads. Digits and arrows do so only once the step is asked for. */
export function stepKeys({ steps, step, onStep }: StepChoice, isPicking: boolean, typed: { current: string }): Actions {
  const choose = (chosen: number | null, digits = '') => {
    typed.current = digits;
    // Or Enter would press the button that was last clicked.
    (document.activeElement as HTMLElement | null)?.blur();
    onStep(chosen);
  };
  const move = (by: number) => () => choose(Math.max(0, Math.min(steps - 1, step === null ? 0 : step + by)));
  const type = (digit: string) => () => {
    const digits = [typed.current + digit, digit].find((text) => Number(text) >= 1 && Number(text) <= steps);
    choose(digits ? Number(digits) - 1 : null, digits);
  };
  const always = { j: move(1), k: move(-1), Escape: () => choose(null) };
  if (!isPicking) return always;
  const digits = Object.fromEntries([...'0123456789'].map((digit) => [digit, type(digit)]));
  return { ...always, ...digits, ArrowDown: move(1), ArrowUp: move(-1), Backspace: () => choose(null) };
}
