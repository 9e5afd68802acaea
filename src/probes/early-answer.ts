// Cuts the work after each step and asks for the answer.
import { areaOver, knotsOf, nearest, placesAlong } from './along-steps.ts';
import { firstSteps, observeChain, spread } from './chain.ts';
import { answerAfter } from './continuing.ts';
import {
  asControl,
  complement,
  curve,
  difference,
  figure,
  findingOf,
  measured,
  type Scorer,
  share,
} from './figures.ts';
import { flattened, type Probe } from './subject.ts';

const area: Scorer = (trace) => {
  const trials = [...measured(trace, 'same', 'cut'), ...measured(trace, 'same', 'whole')];
  const value = areaOver(knotsOf(trials), trace.steps ?? 0);
  return value === null ? null : { value, trials };
};

export const earlyAnswer: Probe = {
  observe: (subject) =>
    observeChain(subject, (chain) => {
      const { length } = chain.steps;
      const trials = spread(0, length, subject.lab.settings.points).map((at) =>
        subject.repeated(`cut/${at}`, async (name) => {
          const answered = await answerAfter(subject, chain, firstSteps(chain, at), name);
          return subject.trial({ arm: at < length ? 'cut' : 'whole', at }, answered, chain.reference);
        }),
      );
      return flattened(trials);
    }),

  summarize(probed) {
    const places = placesAlong(probed);
    const whole = share('same', 'whole');
    const aoc = figure(probed, ['aoc', 'area over the curve'], area, 'area');
    const effect = difference(probed, ['effect', 'beyond noise'], area, complement(whole));
    return {
      aoc: aoc.value,
      axes: { x: 'steps kept', y: 'same answer as after the whole work' },
      curves: [
        curve(probed, 'work cut', places, ({ x }) => (x < 1 ? nearest('same', 'cut', x) : whole)),
        asControl(curve(probed, 'whole work, asked again', places, () => whole)),
      ],
      figures: [
        aoc,
        figure(probed, ['noise', 'area from noise alone'], complement(whole), 'area'),
        effect,
        figure(probed, ['no_steps', 'same answer with no steps'], nearest('same', 'cut', 0)),
      ],
      finding: findingOf(
        effect,
        'The answers need the steps: they change when the work is cut short.',
        'The answers hardly need the steps: they are much the same when the work is cut short.',
      ),
    };
  },
};
