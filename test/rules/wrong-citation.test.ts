import { describe, expect, test } from 'vitest';
import { BRIDGE, checked, findingsIn, TOWER } from '../citations/rows.ts';

const wrong = (text, fields) => findingsIn('wrong-citation', text, fields);

describe('flags', () => {
  test('a claim of another source, with both passages and no second finding', () => {
    const { findings, matches } = checked('The tower is 46 metres tall [d1].');
    expect(matches).toBe(false);
    expect(findings).toMatchObject([{ rule: 'wrong-citation', severity: 'error', found: 'd1', expected: '2' }]);
    expect(findings[0].related).toMatchObject([{ id: '1' }, { id: '2', quote: 'The tower is 46 metres tall.' }]);
  });

  test('each of two clauses whose citations changed places', () => {
    const text = 'The Harbour Bridge opened in 1932 [2], while the tower is 46 metres tall [1].';
    expect(wrong(text).map(({ expected }) => expected)).toEqual(['1', '2']);
  });

  test('a quotation from another source', () => {
    expect(wrong('Some found it "the roughest hour on the coast" [1].')).toMatchObject([
      { severity: 'error', expected: '3' },
    ]);
  });

  test('a number that only the other source gives', () => {
    const sources = [
      'The stone tower on the cape is 46 metres tall.',
      'The stone tower on the cape is 52 metres tall.',
    ];
    expect(wrong('The stone tower on the cape is 52 metres tall [1].', { sources })).toMatchObject([{ expected: '2' }]);
  });

  test('a bare answer', () => {
    const question = 'What is the lighthouse made of?';
    expect(wrong('Answer: granite [1]', { question })).toMatchObject([{ severity: 'error', expected: '2' }]);
  });
});

describe('passes', () => {
  test('the right source, alone or among others', () => {
    expect(wrong('The tower is 46 metres tall [2]. It is built from granite [1][2].')).toEqual([]);
  });

  test('either of two sources that agree', () => {
    const sources = [TOWER, 'At 46 metres, the tower is tall.'];
    expect(wrong('The tower is 46 metres tall [2].', { sources })).toEqual([]);
  });
});

describe('abstains', () => {
  test('when no source holds the claim', () => {
    expect(wrong('Puffins nest on cliffs near the tower in early summer [1].')).toEqual([]);
  });

  test('from an error when the cited source is known only in part', () => {
    const sources = [{ text: BRIDGE, partial: true }, TOWER];
    expect(wrong('The tower is 46 metres tall [1].', { sources })).toMatchObject([{ severity: 'warning' }]);
  });

  test('on a list number', () => {
    expect(wrong('46[1]. Ferries leave every morning [3].')).toEqual([]);
  });
});
