// Installs what is missing, then builds, so that every npm script works in a fresh clone.
import { execFileSync } from 'node:child_process';
import './install-missing.mjs';

const { build } = await import('tsdown');
await build({ logLevel: 'warn' });

// V8 refuses bytecode that was made under other flags, so this run gets none.
execFileSync(process.execPath, ['scripts/save-caches.mjs', 'check', 'examples/classroom.json'], {
  env: { ...process.env, NODE_OPTIONS: '' },
  stdio: ['ignore', 'ignore', 'inherit'],
});
