import { describe, expect, test } from 'vitest';
import { checked, findingsIn } from '../citations/rows.ts';

const missing = (text, fields) => findingsIn('missing-source', text, fields).map(({ found }) => found);

describe('flags', () => {
  test.each([
    ['[4]', '4'],
    ['[2, 7]', '7'],
    ['[2-4]', '4'],
    ['[d9]', 'd9'],
    ['[ref:atlas]', 'atlas'],
    ['[^5]', '5'],
    ['<cite id="atlas"/>', 'atlas'],
  ])('%s', (marker, id) => {
    expect(missing(`The tower is 46 metres tall ${marker}.`)).toEqual([id]);
  });

  test('an id of the same shape as the others, and fails the trace', () => {
    const result = checked('Towers stand [kb-9].', { sources: [{ id: 'kb-1', text: 'Towers stand.' }] });
    expect(result).toMatchObject({ matches: false, findings: [{ rule: 'missing-source', found: 'kb-9' }] });
  });
});

describe('passes', () => {
  test.each(['[2]', '[d2]', '[1-3]'])('%s', (marker) => {
    expect(missing(`The tower is 46 metres tall ${marker}.`)).toEqual([]);
  });
});

describe('abstains', () => {
  test('without sources', () => {
    expect(missing('Towers stand [4].', { sources: undefined })).toEqual([]);
  });

  test("on a source's own footnote", () => {
    expect(missing('Towers stand[12] [1].', { sources: ['Towers stand[12] on rock.'] })).toEqual([]);
  });

  test.each(['Take a[7] first.', 'The score lies in [4, 9].', 'It opened [1932].'])('on %j', (text) => {
    expect(missing(text)).toEqual([]);
  });
});
