import { useEffect, useRef, useState } from 'preact/hooks';
import type { Submission, View } from '../../review/view.ts';
import { ask } from './api.ts';

export interface Review {
  view: View | null;
  /** Counts the server's replies, each of which begins a fresh form. */
  turn: number;
  /** The note of a judgement that was just undone. */
  note: string;
  problem: string | null;
  judge(submission: Submission): void;
  undo(): void;
  returnToSkipped(): void;
}

const OUT_OF_DATE = 409;

/** The page moves on only when the server has replied, and the server replies only when the disk has the line. */
export function useReview(): Review {
  const [{ view, turn, note }, setState] = useState({ view: null as View | null, turn: 0, note: '' });
  const [problem, setProblem] = useState<string | null>(null);
  const isBusy = useRef(false);
  const show = (view: View, note = '') => setState(({ turn }) => ({ view, turn: turn + 1, note }));

  const send = async (failure: string, path: string, body?: object, note?: string) => {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      show(await ask<View>(path, body), note);
      setProblem(null);
    } catch (error) {
      const { message, cause } = error as Error;
      setProblem(`${failure}: ${message}.`);
      if (cause === OUT_OF_DATE) await ask<View>('view').then(show, () => {});
    } finally {
      isBusy.current = false;
    }
  };
  const open = (path: string) => void send('Could not open the review', path);
  useEffect(() => open('view'), []);

  const last = view?.last?.judgement;
  const skipped = view?.skipped.find((hash) => hash !== view.current?.trace_hash);
  return {
    view,
    turn,
    note,
    problem,
    judge: (submission) => send('Not saved', 'judge', submission),
    undo: () => last && send('Not undone', 'undo', { id: last.id }, last.note),
    returnToSkipped: () => skipped && open(`view?trace=${skipped}`),
  };
}
