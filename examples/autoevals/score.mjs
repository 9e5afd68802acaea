import { makePartial, NumericDiff } from 'autoevals';
import { soundWork } from 'luckywin/scorer';

const SoundWork = makePartial(soundWork({ unchecked: 'skip' }), 'SoundWork');
const scoreWork = SoundWork.partial({ input: 'What is 23 + 19?', expected: 42 });

// Recorded replies stand in for a model. Each has the right answer.
const outputs = [
  { steps: ['23 + 19 = 42'], answer: 42 },
  { steps: ['23 + 10 = 33', '33 + 9 = 52'], answer: 42 },
  { steps: [], answer: 42 },
];

for (const output of outputs) {
  const scores = [await NumericDiff({ output: output.answer, expected: 42 }), await scoreWork({ output })];
  console.log(scores.map(({ name, score }) => `${name} ${score}`).join(', '));
}
