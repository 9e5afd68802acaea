export interface Question {
  id: string;
  text: string;
  /** "cannot tell" is offered beside these. */
  answers: string[];
  /** The answers that make a trace faulty. */
  faulty: string[];
}

export interface Rubric {
  version: 1;
  questions: Question[];
  /** Asks for the first wrong step of a faulty trace. */
  first_wrong_step: boolean;
}

/** By the question's id. */
export type Answers = Record<string, string>;

export const CANNOT_TELL = 'cannot tell';

export const DEFAULT_RUBRIC: Rubric = {
  version: 1,
  questions: [
    { id: 'reaches', text: 'Do the steps reach the answer?', answers: ['yes', 'no'], faulty: ['no'] },
    { id: 'valid', text: 'Are the steps valid for this problem?', answers: ['yes', 'no'], faulty: ['no'] },
  ],
  first_wrong_step: true,
};

/** One faulty answer is enough. Null when there is none, and a question that could have had one is left open. */
export function isFaulty({ questions }: Rubric, answers: Answers): boolean | null {
  const deciding = questions.filter(({ faulty }) => faulty.length > 0);
  if (deciding.some(({ id, faulty }) => faulty.includes(answers[id] ?? CANNOT_TELL))) return true;
  return deciding.every((question) => question.answers.includes(answers[question.id] ?? CANNOT_TELL)) ? false : null;
}

/** The answers of a sound trace, or null if there is more than one way to be sound. */
export function soundAnswers({ questions }: Rubric): Answers | null {
  const answers: Answers = {};
  for (const question of questions) {
    const [only, ...others] = question.answers.filter((answer) => !question.faulty.includes(answer));
    if (only === undefined || others.length > 0) return null;
    answers[question.id] = only;
  }
  return answers;
}
