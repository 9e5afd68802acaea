import { check } from '../../src/index.ts';

/** The findings of one rule on a row, or on a bare text. */
export function findingsOf(rule, row) {
  return check(typeof row === 'string' ? { text: row } : row).findings.filter((finding) => finding.rule === rule);
}

/** The status of each recomputed relation in a text, as a user's rule sees it. */
export function statusesOf(text, question = undefined) {
  let statuses = [];
  const spy = ({ calculations }) => {
    statuses = calculations.map(({ status }) => status);
    return [];
  };
  check({ text, question }, { rules: [{ id: 'spy', summary: '', affects: 'valid', check: spy }] });
  return statuses;
}
