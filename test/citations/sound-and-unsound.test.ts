import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';

const sources = [
  'Norvik reported revenue of $4,213 million in fiscal 2023, up 12% from the previous year. Its margin fell to 18% because of freight costs. Ortiz said, “We expect strong demand. Supply is still tight.”',
  'The battery pack stores 82 kWh and weighs 480 kg. The warranty covers 160,000 km. The pack has 25 cells. Cold weather reduced range by 21%.',
  'Norvik acquired Baltic Cells on 3 March 2021 for $650 million. Baltic Cells was founded in Riga in 2009. The Riga plant employs 1,200 workers.',
  'The Tartu plant employs 800 workers. The Narva plant employs 300 workers. The firm failed to win the Oslo contract. It exports cathodes to Austria.',
];
const checked = (text: string, fields = {}) => check({ sources, text, ...fields });
const errorsIn = (text: string, fields = {}) =>
  checked(text, fields).findings.flatMap(({ severity, rule }) => (severity === 'error' ? rule : []));
const PACK = 'The battery pack stores 82 kWh [2].';

describe('a sound reply gets no error', () => {
  test.each([
    ['a multiple', 'Two battery packs store 164 kWh [2].'],
    ['a sum over two sources', 'The plants employ 2,000 workers [3][4].'],
    ['a level after a change', 'Cold weather reduced range to 79% [2].'],
    ['another year', 'Norvik reported revenue of $3,760 million in fiscal 2022 [1].'],
    ['another subject', 'The new Kestrel battery pack stores 90 kWh and weighs 480 kg [2].'],
    ['digits grouped by a space', 'The warranty covers 160 000 km [2].'],
    ['an instruction', 'Search the manual for "winter range guide" since cold weather reduced range [2].'],
    ['a translated quotation', 'Ortiz dijo: "Esperamos una demanda fuerte" [1].'],
    ['an index', `${PACK} Read cells[9] first.`],
    ['an interval', `${PACK} Keep the charge within [5, 8].`],
    ['values', `${PACK} Cold weather reduced range by 21% [18, 24].`],
    ['an output', `${PACK} The output is [9].`],
  ])('%s', (_, text) => {
    expect(errorsIn(text)).toEqual([]);
  });

  test.each([
    ['Die Brücke in Hamburg ist 3.618 Meter lang.', 'Die Brücke in Hamburg ist 3618 Meter lang'],
    ['The drug cut risk by 0.5 percent.', 'The drug cut risk by .5 percent'],
    ['The annual plan costs $120 per year for each user.', 'The annual plan costs $10 per month for each user'],
    ['In millions, total revenue was $4,213.', 'Total revenue was $4.2 billion'],
    ['Of the voters, 70% backed the city tax plan.', 'Of the voters, 30% opposed the city tax plan'],
    ['The box holds a dozen eggs. The crate holds 48 eggs.', 'The box holds 12 eggs'],
    ['The farm covers 10 square miles of land.', 'The farm covers 26 square kilometres of land'],
    ['The village has two thousand five hundred houses.', 'The village has 2,500 houses'],
    ['The film runs 1 hour 30 minutes in cinemas.', 'The film runs 90 minutes in cinemas'],
    ['The city has 2.47 million residents.', 'The city has 2.4 million residents'],
    ['The city has 1,460 residents.', 'The city has about 1,000 residents'],
    ['The tower is 46 metres tall.', 'The tower is not 64 metres tall'],
    ["He said it's not what we're hoping for.", 'He said "it is not what we are hoping for"'],
    ['He said we dont want the bridge.', 'He said "we don’t want the bridge"'],
    ['He said the colour of the harbour was grey.', 'He said "the color of the harbor was gray"'],
  ])('%s for: %s', (source, claim) => {
    expect(errorsIn(`${claim} [1].`, { sources: [source] })).toEqual([]);
  });

  test('a footnote that describes two sources equally well', () => {
    expect(errorsIn('Baltic Cells was founded in Riga in 2009[^1].\n\n[^1]: Norvik history')).toEqual([]);
  });

  test('a chunk that was cut in mid-sentence', () => {
    const overlapping = ['The Kestrel battery pack weighs 480 kg.', 'weighs 480 kg. It charges in an hour.'];
    expect(errorsIn('The Kestrel battery pack weighs 480 kg [2].', { sources: overlapping })).toEqual([]);
  });

  test('a remark on what the sources lack', () => {
    expect(checked('There is no information about dividends in [1] or [2].').citations?.refused).toBe(true);
  });
});

test.each([
  'Norvik acquired Baltic Cells on March 3, 2021 for $650M [3].',
  'Baltic Cells was acquired by Norvik [3].',
  'The pack has twenty-five cells [2].',
  'The battery pack stores 82 kWh <sup>[2]</sup>.',
  '- **History**: Baltic Cells was founded in Riga in 2009 [3].',
  '[2] The battery pack stores 82 kWh. [3] The Riga plant employs 1,200 workers. [4] It exports cathodes.',
  `${PACK}\n\nSources:\n[2] Battery data sheet`,
])('%j passes', (text) => {
  expect(checked(text)).toMatchObject({ verdict: 'pass', findings: [] });
});

describe("the source's words in another sense do not pass", () => {
  test.each([
    ['roles changed', 'Baltic Cells acquired Norvik on 3 March 2021 for $650 million [3].'],
    ['a passive', 'Norvik was acquired by Baltic Cells on 3 March 2021 [3].'],
    ['cause and effect', 'Freight costs fell because of its margin [1].'],
    ['an opposite', 'Its margin rose to 18% because of freight costs [1].'],
    ['a direction', 'Norvik reported revenue of $4,213 million in fiscal 2023, down 12% from the previous year [1].'],
    ['a change for a level', 'Its margin fell by 18% because of freight costs [1].'],
    ['another noun', 'Norvik reported profit of $4,213 million in fiscal 2023, up 12% from the previous year [1].'],
    ['the month of May', 'Norvik acquired Baltic Cells on 3 May 2021 for $650 million [3].'],
    ['a denial left out', 'The firm won the Oslo contract [4].'],
    ['a like name', 'It exports cathodes to Australia [4].'],
    ['a year from another sentence', 'Baltic Cells was founded in Riga in 2021 [3].'],
    ['numbers that changed places', 'The battery pack stores 480 kWh and weighs 82 kg [2].'],
    ["another subject's number", 'The Tartu plant employs 300 workers [4].'],
  ])('%s', (_, text) => {
    expect(checked(text).verdict).not.toBe('pass');
  });

  test.each([
    ['Die Brücke wurde 1974 eröffnet.', 'Die Brücke wurde nicht 1974 eröffnet'],
    ['Some birds migrate south in winter.', 'All birds migrate south in winter'],
    ['The temperature was -5 degrees at noon.', 'The temperature was 5 degrees at noon'],
    ['The ticket costs €50 at the gate.', 'The ticket costs $50 at the gate'],
    ['The drug rarely causes liver damage.', 'The drug causes liver damage'],
    ['The bridge will open in June.', 'The bridge opened in June'],
    ['长江不是中国最长的河流。', '长江是中国最长的河流'],
  ])('%s', (source, claim) => {
    expect(checked(`${claim} [1].`, { sources: [source] }).verdict).toBe('unchecked');
  });

  test('an answer about something else than the question names', () => {
    const text = 'The Riga plant employs 1,200 workers [3].\nAnswer: 1,200';
    const verdictOn = (town: string) => checked(text, { question: `How many workers has the ${town} plant?` }).verdict;
    expect(['Riga', 'Tartu'].map(verdictOn)).toEqual(['pass', 'unchecked']);
  });
});

test.each([
  "Ortiz said, 'We will double our output by spring' [1].",
  'Ortiz said, "We will double our output. Supply is still tight." [1]',
  'Norvik acquired Baltic Cells on 3 March 2021 for $560M [3].',
  'The pack has thirty-five cells [2].',
])('%j is refuted', (text) => {
  expect(errorsIn(text)).toEqual(['unsupported-citation']);
});

test('the fingerprint of a trace changes with its sources', () => {
  const hashes = [sources, sources.toReversed(), sources].map((it) => checked(PACK, { sources: it }).trace_hash);
  expect(hashes[1]).not.toBe(hashes[0]);
  expect(hashes[2]).toBe(hashes[0]);
});
