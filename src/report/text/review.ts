import type { Agreement, Concord } from '../../review/agreement.ts';
import type { ReviewerFigures, ReviewSummary } from '../../review/summary.ts';
import { clipped, table } from '../columns.ts';
import { formatCount, plural, rateRow } from '../numbers.ts';
import { checkerShare, describeCaveats, formatEstimate, formatKappa, RATE_TITLES } from '../review-words.ts';
import { hiddenRowsNote, joinSections, withHeading } from '../sections.ts';
import type { Style } from '../style.ts';

const MAX_NAME = 40;
const MAX_DISPUTED = 10;

export function renderReview(summary: ReviewSummary, style: Style): string {
  const { reviewers, agreement } = summary;
  if (reviewers.length === 0) return 'Nothing has been judged yet.\n';
  return joinSections([
    ...reviewers.flatMap((figures) => reviewerSections(figures, summary, style)),
    ...agreement.map((pair) => withHeading(agreementLines(pair), style)),
    reviewers.length > 1 && agreement.length === 0 ? ['No trace has been judged by two reviewers.'] : [],
  ]);
}

function reviewerSections(figures: ReviewerFigures, { sample_of, checker }: ReviewSummary, style: Style): string[][] {
  const { reviewer, judged, estimate, strata } = figures;
  const { value, interval } = formatEstimate(estimate);
  const basis = `as judged, from ${formatCount(estimate.sampled)} of ${formatCount(estimate.total)}`;
  const rates = [
    [RATE_TITLES[sample_of], value, interval, basis],
    ['checker pass rate', checkerShare(checker), '', `among the same ${sample_of}`],
  ];
  const counts = strata.map(({ verdict, size, sound, faulty, undecided }) => [
    verdict,
    ...[size, sound, faulty, undecided].map(formatCount),
  ]);
  return [
    withHeading([`${clipped(reviewer, MAX_NAME)}: ${plural(judged, 'trace')} judged`, ...table(rates, 'lrll')], style),
    table([['verdict', sample_of, 'sound', 'faulty', 'undecided'], ...counts], 'lrrrr'),
    describeCaveats(figures),
  ];
}

function agreementLines({ reviewers, shared, faulty, questions, first_wrong_step, disputed }: Agreement): string[] {
  const row = (name: string, { agree, kappa }: Concord) => rateRow(name, agree, `kappa ${formatKappa(kappa)}`);
  const rows = [
    row('sound or faulty', faulty),
    ...questions.map((question) => row(clipped(question.id, MAX_NAME), question)),
    rateRow('first wrong step', first_wrong_step, ''),
  ];
  const names = reviewers.map((name) => clipped(name, MAX_NAME)).join(' and ');
  return [
    `agreement of ${names}, on ${plural(shared, 'trace')}`,
    ...table(rows, 'lrrll'),
    ...disputed.slice(0, MAX_DISPUTED).map((one) => `they differ on ${clipped(one.trace_id ?? one.trace_hash, 60)}`),
    ...hiddenRowsNote(disputed.length - MAX_DISPUTED),
  ];
}
