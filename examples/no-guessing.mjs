// A rule of your own: luckywin check FILE --rule examples/no-guessing.mjs

/** @type {import('luckywin').Rule} */
export default {
  id: 'no-guessing',
  summary: 'The work admits to a guess.',
  affects: 'matches',
  check: ({ text }) =>
    [...text.matchAll(/\bI(?:'ll| will)? (?:just )?guess\b/gi)].map((match) => ({
      severity: 'error',
      message: 'the work admits to a guess',
      span: { start: match.index, end: match.index + match[0].length },
    })),
};
