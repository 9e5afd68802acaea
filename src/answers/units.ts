/** A unit of measure, as a multiple of its dimension's smallest common part, so that conversions stay exact. */
export interface Unit {
  dimension: string;
  size: bigint;
  per: bigint;
}

const SIZES: Record<string, Record<string, number>> = {
  length: {
    'mm millimeter millimetre 毫米': 10,
    'cm centimeter centimetre 厘米': 100,
    'dm decimeter decimetre': 1000,
    'm meter metre 米': 10_000,
    'km kilometer kilometre 千米 公里': 10_000_000,
    'in inch inches': 254,
    'ft foot feet': 3048,
    'yd yard': 9144,
    'mi mile': 16_093_440,
  },
  time: {
    'ms millisecond': 1,
    's sec second 秒': 1000,
    'min minute 分钟': 60_000,
    'h hr hour 小时': 3_600_000,
    'day 天': 86_400_000,
    week: 604_800_000,
  },
  calendar: { month: 1, 'yr year': 12 },
  mass: { 'mg milligram': 1, 'g gram 克': 1000, 'kg kilogram 千克': 1_000_000 },
  weight: { 'oz ounce': 1, 'lb pound': 16 },
  capacity: { 'ml milliliter millilitre': 1, 'l liter litre': 1000 },
  measure: { cup: 1, pint: 2, 'qt quart': 4, 'gal gallon': 16 },
  money: { cent: 1, 'dollar usd': 100 },
  angle: { 'deg degree': 1 },
  radian: { 'rad radian': 1 },
};

const UNITS: ReadonlyMap<string, Unit> = new Map(
  Object.entries(SIZES).flatMap(([dimension, sizes]) =>
    Object.entries(sizes).flatMap(([names, size]) =>
      names.split(' ').map((name): [string, Unit] => [name, { dimension, size: BigInt(size), per: 1n }]),
    ),
  ),
);

const SPEEDS: ReadonlyMap<string, string> = new Map([
  ['mph', 'mi/h'],
  ['kph', 'km/h'],
]);

const POWERED = /^(square |sq\.? ?|cubic |cu\.? )?(\p{L}+)\.?(?: ?\^ ?\{?([23])\}?|([²³])| (squared|cubed))?$/u;

/** Reads "km", "square feet", "cm^3" or "miles per hour". Null for words that only count things, such as "apples". */
export function readUnit(words: string): Unit | null {
  const name = words.trim().toLowerCase();
  const [top = '', bottom, ...more] = (SPEEDS.get(name) ?? name).split(/ ?\/ ?| per /);
  const above = poweredUnit(top);
  if (!above || bottom === undefined) return above;
  const below = poweredUnit(bottom);
  if (!below || more.length > 0) return null;
  return { dimension: `${above.dimension}/${below.dimension}`, size: above.size, per: below.size };
}

function poweredUnit(words: string): Unit | null {
  const [, prefix, name = '', ...suffixes] = POWERED.exec(words) ?? [];
  const unit = UNITS.get(name) ?? (name.length > 2 ? UNITS.get(name.replace(/s$/, '')) : undefined);
  const mark = prefix ?? suffixes.find(Boolean);
  if (!unit || !mark) return unit ?? null;
  const power = /^[s2²]/.test(mark) ? 2n : 3n;
  return { dimension: `${unit.dimension}^${power}`, size: unit.size ** power, per: 1n };
}
