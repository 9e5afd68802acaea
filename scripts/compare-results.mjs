// Compares the results that two builds give for the same rows.

const VERDICT_FIELDS = ['verdict', 'first_error', 'answer', 'correct'];

/** A reworded message is the same finding, so only the rule, the severity and the place count. */
const findingKey = ({ rule, severity, span }) => `${severity} ${rule} ${span.start} ${span.end}`;

function missingFrom(findings, others) {
  const keys = new Set(others.map(findingKey));
  return findings.filter((finding) => !keys.has(findingKey(finding)));
}

/** Each change has a `kind`, by which changes are counted, and perhaps a `detail`. A result is absent if unread. */
export function changesBetween(before, after) {
  if (!before || !after) return [{ kind: before ? 'no longer read' : 'newly read' }];
  const fields = VERDICT_FIELDS.filter((field) => before[field] !== after[field]).map((field) => {
    const move = `${before[field]} -> ${after[field]}`;
    return field === 'verdict' || field === 'correct'
      ? { kind: `${field} ${move}` }
      : { kind: `${field} changed`, detail: move };
  });
  const listed = (sign, findings) =>
    findings.map(({ rule, severity, message, quote }) => ({
      kind: `${sign} ${severity}[${rule}]`,
      detail: `${message}  |  ${quote}`,
    }));
  return [
    ...fields,
    ...listed('gained', missingFrom(after.findings, before.findings)),
    ...listed('lost', missingFrom(before.findings, after.findings)),
  ];
}
