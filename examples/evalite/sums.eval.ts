import { evalite } from 'evalite';
import { soundWork } from 'luckywin/scorer';

// Recorded replies stand in for a model.
const REPLIES: Record<string, string> = {
  'What is 23 + 19?': '23 + 19 = 42. The answer is 42.',
  'What is 24 + 18?': '24 + 10 = 34, and 34 + 8 = 52. The answer is 42.',
  'What is 25 + 17?': 'The answer is 42.',
};

evalite('Sums', {
  data: Object.keys(REPLIES).map((input) => ({ input, expected: '42' })),
  task: async (input) => REPLIES[input],
  scorers: [soundWork(), soundWork({ name: 'NoFaultFound', unchecked: 'pass' })],
});
