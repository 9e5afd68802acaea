import { useEffect, useState } from 'preact/hooks';
import type { Embedded } from '../../report/page/data.ts';
import type { Revealed } from '../../review/view.ts';
import { NO_FILTERS } from '../browser/filters.ts';
import { TraceBrowser } from '../browser/trace-browser.tsx';
import { ask } from './api.ts';
import { describeJudgement } from './last.tsx';

/** The report's browser, on the traces whose verdicts may now be seen. */
export function Judged() {
  const [traces, setTraces] = useState<Embedded[] | Error | null>(null);
  const [filters, setFilters] = useState(NO_FILTERS);
  useEffect(() => {
    ask<Revealed[]>('judged').then((all) => setTraces(all.map(embedded)), setTraces);
    return () => history.replaceState(null, '', location.pathname);
  }, []);
  if (!traces) return null;
  if (traces instanceof Error) return <p class="notice alarm">Could not list the traces: {traces.message}.</p>;
  if (traces.length === 0) return <p class="quiet">Each trace appears here once you have judged it.</p>;
  return <TraceBrowser traces={traces} by="Your judgement" filters={filters} onFilter={setFilters} />;
}

function embedded({ judgement, trace, result }: Revealed, index: number): Embedded {
  const { note } = judgement;
  const meta = { 'your judgement': describeJudgement(judgement), ...(note && { 'your note': note }), ...result.meta };
  const group = describeJudgement({ ...judgement, first_wrong: null });
  return { trace, result: { ...result, meta }, order: index + 1, group };
}
