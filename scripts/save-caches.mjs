// Runs a command of the built program, then saves the bytecode of all that it used.
import { loadProgram, saveCaches } from '../dist/loader.js';

await loadProgram().main();
saveCaches();
