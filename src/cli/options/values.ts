// Parsers of options' values. Commander puts the option and the value before each message.
import { InvalidArgumentError } from 'commander';

export function wholeNumber(least: number, most?: number): (value: string) => number {
  return (value) => {
    const number = /^\d{1,15}$/.test(value) ? Number(value) : Number.NaN;
    if (number >= least && number <= (most ?? number)) return number;
    const range = most === undefined ? `, ${least} or more` : ` from ${least} to ${most}`;
    throw new InvalidArgumentError(`Write a whole number${range}.`);
  };
}

export function numberWithin(least: number, most: number, noun = 'number'): (value: string) => number {
  return (value) => {
    if (/^(?:\d+\.?\d*|\.\d+)$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Write a ${noun} from ${least} to ${most}.`);
  };
}

export function append(value: string, previous: string[] = []): string[] {
  return [...previous, value];
}

export function appendList(value: string, previous: string[] = []): string[] {
  return [...previous, ...value.split(',').map((item) => item.trim())];
}

/** For an option that takes a list with commas, and can be repeated. */
export function choiceList<Name extends string>(
  choices: readonly Name[],
): (value: string, previous?: Name[]) => Name[] {
  return (value, previous) =>
    appendList(value, previous).map((item) => {
      const name = choices.find((choice) => choice === item);
      if (!name) throw new InvalidArgumentError(`Allowed choices are ${choices.join(', ')}.`);
      return name;
    });
}
