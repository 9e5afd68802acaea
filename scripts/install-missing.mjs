// Installs the dependencies unless they are there, so that a build works in a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = readJson('package.json');
const locked = existsSync('package-lock.json') ? readJson('package-lock.json').packages : {};

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  if (!existsSync(`${folder}/package.json`)) return false;
  return !locked[folder] || readJson(`${folder}/package.json`).version === locked[folder].version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // Scripts stay off, or `prepare` would start the build again. The last flags undo what an outer npm passes down.
  const flags = '--no-save --no-audit --no-fund --ignore-scripts --include=dev --global=false --dry-run=false';
  execSync(`npm install ${flags}`, { stdio: ['ignore', process.stderr, process.stderr] });
}
