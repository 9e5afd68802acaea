/** Sums of every outcome, three samples to a problem, by two models. Every fifth row names no problem. */
export function variedRows(count: number): Record<string, unknown>[] {
  return Array.from({ length: count }, (_, index) => {
    const a = 100 + Math.floor(index / 3);
    const written = a + 19 + Number(index % 4 === 1);
    const steps = index % 7 === 2 ? ['It is plain.'] : [`${a} + 19 = ${written}`];
    const question = index % 5 === 0 ? null : `${a} + 19`;
    const answer = a + 19 + Number(index % 3 === 1);
    return { id: `t${index}`, model: `m${index % 2}`, question, steps, answer, gold: a + 19 };
  });
}
