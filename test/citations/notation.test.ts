import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { BRIDGE, checked, idsIn, TOWER } from './rows.ts';

describe('markers', () => {
  test.each([
    ['[1]', '1'],
    ['[1][3]', '1 3'],
    ['[1, 2]', '1 2'],
    ['[1-3]', '1 2 3'],
    ['[1–2; 3]', '1 2 3'],
    ['[d2]', '2'],
    ['[d1-d2]', '1 2'],
    ['[Source 2]', '2'],
    ['[doc_2, p. 14]', '2'],
    ['[ref:2]', '2'],
    ['[^2]', '2'],
    ['[[2]]', '2'],
    ['[2](https://example.org/a)', '2'],
    ['【2】', '2'],
    ['(Documents 1 and 2)', '1 2'],
    ['\\cite{1,2}', '1 2'],
    ['<cite>2</cite>', '2'],
    ['<cite id="2"/>', '2'],
  ])('%s cites %s', (marker, ids) => {
    expect(idsIn(`The bridge opened in spring ${marker}.`)).toEqual([ids.split(' ')]);
  });

  test.each([
    'The first item is a[1] here.',
    'Read grid[1][2] and row_ids[9] first.',
    'The share lies in [0, 1].',
    'Take the interval [1, 2].',
    'Let x = [1, 2, 3].',
    'Suppose x in [1, 2] holds.',
    'Call `take([2])` or $b [3]$ first.',
    'It rained [sic] in that year [1932].',
    'See [the map](https://example.org/map).',
    'Run this.\n```\nprint(total [7])\n```',
  ])('%j cites nothing', (text) => {
    expect(idsIn(text)?.flat()).toEqual([]);
  });

  test('a marker belongs to the sentence that it follows, opens or wraps', () => {
    expect(idsIn('Bridges open.[1] Towers stand. [2]\n[3] Ferries leave.')).toEqual([['1'], ['2'], ['3']]);
    expect(idsIn('Bridges open. <cite index="2-4">Towers stand.</cite>')).toEqual([[], ['2']]);
    expect(idsIn('Dr. A. Marsh built towers[2].')).toEqual([['2']]);
  });

  test('a closing list of ids stands for the sentences before it', () => {
    const result = checked('The Harbour Bridge opened in 1932. It carries six lanes.\nSource: [1]');
    expect(result).toMatchObject({ verdict: 'pass', citations: { recall: 1, precision: 1 } });
  });

  test('thinking is not read', () => {
    expect(idsIn('<think>\nMaybe towers [9].\n</think>\nBridges open [1].')).toEqual([['1']]);
  });

  test('named ids are found by name, and by position where none is a number', () => {
    const sources = [
      { id: 'wiki/bridge', text: BRIDGE },
      { id: 'tower', text: TOWER },
    ];
    expect(idsIn('Bridges [ref:wiki/bridge]. Towers [tower]. Granite [2].', { sources })).toEqual([
      ['wiki/bridge'],
      ['tower'],
      ['tower'],
    ]);
  });

  test('sources without ids count from 0 when the reply does', () => {
    const text = 'The Harbour Bridge opened in 1932 [0]. The tower is 46 metres tall [1].';
    expect(checked(text, { sources: [BRIDGE, TOWER] })).toMatchObject({ verdict: 'pass', findings: [] });
  });
});

describe('footnotes', () => {
  const sources = [
    { id: '1', title: 'Harbour Bridge', text: BRIDGE },
    { id: '2', title: 'North Light', text: TOWER },
  ];

  test.each(['[^1]: North Light', '[^1]: [2]', 'References:\n1. North Light'])('%j renumbers a source', (list) => {
    const result = checked(`The tower is 46 metres tall.[^1]\n\n${list}`, { sources });
    expect(result).toMatchObject({ verdict: 'pass', citations: { sentences: [{ ids: ['2'] }] } });
  });

  test('one that names no known source accuses nothing', () => {
    const result = checked('The tower is 46 metres tall.[^1]\n\n[^1]: Coastal Gazetteer, second edition', { sources });
    expect(result).toMatchObject({ findings: [], unchecked: { reason: 'source-not-given' } });
  });
});

describe('documents in the prompt', () => {
  const text = 'The tower is 46 metres tall [1].';

  test.each([
    `[1] ${BRIDGE}\n[2] ${TOWER}`,
    `Document [1](Title: Bridge): ${BRIDGE}\nDocument [2](Title: Light): ${TOWER}`,
    `Source 1:\n${BRIDGE}\n\nSource 2:\n${TOWER}`,
    `<document index="1"><source>a</source>${BRIDGE}</document>\n<document index="2">${TOWER}</document>`,
    `Sources:\n1. ${BRIDGE}\n2. ${TOWER}`,
  ])('%j', (documents) => {
    const question = `Use these.\n${documents}\n\nQuestion: How tall is the tower?`;
    expect(check({ question, text }).findings).toMatchObject([{ rule: 'wrong-citation', expected: '2' }]);
    expect(check({ question, text: text.replace('[1]', '[2]') })).toMatchObject({ verdict: 'pass', answer: '46' });
  });

  test('those of a system message are read, and a later one replaces an example', () => {
    const messages = [
      { role: 'system', content: `[1] ${BRIDGE}` },
      { role: 'user', content: `[1] ${TOWER}\n\nQuestion: How tall is the tower?` },
      { role: 'assistant', content: text },
    ];
    expect(check({ messages }).verdict).toBe('pass');
    expect(check({ messages: messages.with(1, { role: 'user', content: 'Hi' }) }).citations.recall).toBe(0);
  });

  test.each(['[5] Find the least prime above ninety.', 'Do both:\n1. Add two and two.\n2. Take one away.'])(
    '%j holds none',
    (question) => {
      expect(check({ question, text: 'It is so [7].' })).not.toHaveProperty('citations');
    },
  );
});
