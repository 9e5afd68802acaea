// Builds the self-contained program for the Python wheel. Usage, from the repository's root: node scripts/bundle.mjs FOLDER
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import './install-missing.mjs';

const folder = process.argv[2];
if (!folder) throw new Error('name a folder for the program');

process.env.LUCKYWIN_BUNDLE = folder;
const { build } = await import('tsdown');
await build({ config: 'python/tsdown.config.ts', logLevel: 'warn' });

cpSync('docs/rules', join(folder, 'docs/rules'), { recursive: true });
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
