const NAMES = ['Ana', 'Bo', 'Chidi', 'Dara', 'Emil', 'Farah', 'Goro'];
const GOODS = ['pencils', 'apples', 'tiles', 'stickers', 'candles'];
const SAMPLES_PER_PROBLEM = 4;

/** Seeded, so that every run measures the same rows. */
export function randomIntegers(seed) {
  let state = seed;
  return (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + (state % (high - low + 1));
  };
}

/** Word problems in the style of GSM8K, four samples each. One sample in four has a slip. */
export function* generateRows(count) {
  const between = randomIntegers(1);
  for (let row = 0; row < count; ) {
    const problem_id = `p${row / SAMPLES_PER_PROBLEM}`;
    const [name, goods] = [NAMES[between(0, NAMES.length - 1)], GOODS[between(0, GOODS.length - 1)]];
    const [boxes, each, given, price] = [between(5, 99), between(12, 480), between(3, 50), between(2, 19)];
    const question =
      `${name} buys ${boxes} boxes with ${each} ${goods} in each box, and gives ${given} of the ${goods} to a friend. ` +
      `${name} then sells the rest at the market for $${price} each. How many dollars does ${name} make at the market?`;
    for (let sample = 0; sample < SAMPLES_PER_PROBLEM && row < count; sample++, row++) {
      const total = boxes * each + (between(1, 4) === 1 ? between(1, 30) : 0);
      const left = total - given;
      const steps = [
        `${name} starts with ${boxes} * ${each} = <<${boxes}*${each}=${total}>>${total} ${goods}.`,
        `After the gift there are ${total} - ${given} = <<${total}-${given}=${left}>>${left} ${goods} left.`,
        `Selling them brings in ${left} x $${price} = $<<${left}*${price}=${left * price}>>${left * price}.`,
        `A: ${left * price}`,
      ];
      const gold = String((boxes * each - given) * price);
      yield { id: `${problem_id}/${sample}`, problem_id, model: `m${sample}`, question, steps, gold };
    }
  }
}
