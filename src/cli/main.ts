#!/usr/bin/env node
import { loadProgram } from './loader.ts';

/** V8's flags are set here: before any check, but after loading, since a change of flags voids cached bytecode. */
function tuneEngine(): void {
  // Later versions gain nothing, and would print an error for a flag that they had dropped.
  if (Number.parseInt(process.versions.v8, 10) > 12) return;
  // With less inlining, the optimising compiler takes less time over the checker, which runs no slower.
  process.getBuiltinModule('node:v8').setFlagsFromString('--max-inlined-bytecode-size-cumulative=300');
}

const { main } = loadProgram();
tuneEngine();
await main();
