import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Summarizer } from '../../src/stats/summary.ts';
import { checked, SOURCES, TOWER } from './rows.ts';

const question = 'Who built the lighthouse?';

describe('a pass', () => {
  test('needs a cited source that holds the answer, and shows the sentence', () => {
    const result = checked('Ada Marsh built the lighthouse [2].\nAnswer: Ada Marsh', { question, gold: 'Ada Marsh' });
    expect(result).toMatchObject({
      outcome: 'faithful-win',
      support: [{ quote: 'Ada Marsh built the lighthouse [2].' }],
    });
    const [{ span, quote }] = result.citations.sentences[0].passages;
    expect(TOWER.slice(span.start, span.end)).toBe(quote);
    expect(quote).toBe('The engineer Ada Marsh built the lighthouse from granite.');
  });

  test.each([
    ['another answer', 'Ada Marsh built the lighthouse [2].\nAnswer: Tom Reed', 'not-in-source'],
    ['a denial', 'Ada Marsh never built the lighthouse [2].', 'not-in-source'],
    ['a source beside the question', 'Ferries leave every morning [3].', 'not-in-source'],
    ['an uncited claim', 'Ada Marsh built the lighthouse [2]. She was knighted.', 'not-in-source'],
    ['no citation', 'Ada Marsh built the lighthouse.', 'no-citation'],
    ['a refusal', 'The documents do not say who built it [1][9].', 'refusal'],
    ['an apology', "I'm sorry. I cannot answer that from these sources.", 'refusal'],
  ])('is withheld from %s', (_, text, reason) => {
    expect(checked(text, { question })).toMatchObject({ verdict: 'unchecked', unchecked: { reason }, findings: [] });
  });

  test('a reply that declines and then answers is no refusal', () => {
    const result = checked('The documents do not say who built it. However, the tower is 64 metres tall [2].');
    expect(result).toMatchObject({ verdict: 'fail', citations: { refused: false } });
  });
});

describe('beside the maths rules', () => {
  test('a marker is never the answer', () => {
    const result = checked('The bridge carries 6 lanes [1].', { question: 'How many lanes are there?', gold: 6 });
    expect(result).toMatchObject({ answer: '6', outcome: 'faithful-win' });
  });

  test('the one name that a sentence adds to the question is its answer', () => {
    const result = checked('The lighthouse was built by Ada Marsh [2].', { question, gold: 'Ada Marsh' });
    expect(result).toMatchObject({ answer: 'Ada Marsh', outcome: 'faithful-win' });
  });

  test('a long answer is not graded wrong for its wording', () => {
    const gold = 'It was built by Ada Marsh.';
    expect(checked('The engineer Ada Marsh built the lighthouse [2].', { question, gold }).correct).toBeNull();
  });

  test("a calculation may start from the sources' numbers, and is still recomputed", () => {
    const sources = ['The north wing has 137 rooms.', 'The south wing has 58 rooms.'];
    const fields = { sources, question: 'The hotel at 14 Quay Street has 27 staff. How many rooms has it?' };
    const sum = (total) => `The wings have 137 [1] + 58 [2] = ${total} rooms.\nAnswer: ${total}`;
    expect(checked(sum(195), fields).findings).toEqual([]);
    expect(checked(sum(195), { sources, question: 'How many rooms are there?' }).verdict).toBe('pass');
    expect(checked(sum(185), fields).findings).toMatchObject([{ rule: 'wrong-arithmetic' }]);
  });
});

describe("ALCE's figures", () => {
  const both = 'The Harbour Bridge opened in 1932, and the tower is 46 metres tall';

  test.each([
    ['The tower is 46 metres tall [2].', 1, 1],
    ['The tower is 46 metres tall [2][3].', 1 / 2, 1],
    [`${both} [1][2].`, 1, 1],
    [`${both} [1-3].`, 2 / 3, 1],
    ['The tower is 46 metres tall [2]. Seals bask nearby. Puffins nest there [1].', 1 / 2, 1 / 3],
    ['The tower is 46 metres tall [2][9].', 1 / 2, 1],
    ['The tower is 46 metres tall.', null, 0],
    ['I cannot answer that.', null, null],
  ])('%s', (text, precision, recall) => {
    expect(checked(text).citations).toMatchObject({ precision, recall });
  });

  test('a summary gives means over answers, however the run was split', () => {
    const texts = [
      'The tower is 46 metres tall [2][3].',
      'Seals bask. Ferries leave every morning [3].',
      'I cannot say.',
    ];
    const [whole, joined] = [new Summarizer(), new Summarizer()];
    for (const result of texts.map((text) => checked(text))) {
      const part = new Summarizer();
      whole.add(result);
      part.add(result);
      joined.addCounts(structuredClone(part.counts()));
    }
    const { citations } = whole.summary();
    expect(citations).toMatchObject({ answers: 3, refusals: 1, uncited: 0, precision: { value: 0.75, total: 2 } });
    expect(citations.recall.value).toBe(0.75);
    expect(joined.summary().citations).toEqual(citations);
  });
});

test('any mix of markers gives spans inside the text, and accuses no trace without sources', () => {
  const pieces = [
    '[1]',
    '[9]',
    '[',
    ']',
    '<cite id="2">',
    '</cite>',
    '[^1]',
    ': ',
    '\n',
    '. ',
    '"',
    'tower ',
    '64 metres ',
  ];
  const texts = fc.array(fc.constantFrom(...pieces, 'Sources:', SOURCES[1].text)).map((parts) => parts.join(''));
  const property = fc.property(texts, (text) => {
    const { findings, citations } = checked(text);
    for (const { span } of [...findings, ...citations.sentences]) {
      expect(0 <= span.start && span.start <= span.end && span.end <= text.length).toBe(true);
    }
    expect(checked(text, { sources: [] }).findings.filter(({ rule }) => /citation|missing/.test(rule))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
