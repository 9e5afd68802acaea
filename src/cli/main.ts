#!/usr/bin/env node
import { loadProgram } from './loader.ts';

await loadProgram().main();
