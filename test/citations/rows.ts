import { check } from '../../src/index.ts';

export const BRIDGE = 'The Harbour Bridge opened in 1932. It carries six lanes of traffic across the estuary.';
export const TOWER = 'The engineer Ada Marsh built the lighthouse from granite. The tower is 46 metres tall.';
const FERRY = 'Ferries leave every morning. Travellers called the crossing "the roughest hour on the coast".';

export const SOURCES = [BRIDGE, TOWER, FERRY].map((text, index) => ({ id: String(index + 1), text }));

export function checked(text, fields = {}) {
  return check({ sources: SOURCES, text, ...fields });
}

/** The ids that each sentence cites. */
export function idsIn(text, fields = {}) {
  return checked(text, fields).citations?.sentences.map(({ ids }) => ids);
}

export function findingsIn(rule, text, fields = {}) {
  return checked(text, fields).findings.filter((finding) => finding.rule === rule);
}
