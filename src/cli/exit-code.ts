export const EXIT = { done: 0, gateFailed: 1, couldNotRun: 2, rowsSkipped: 3 } as const;
