import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { modelServer } from '../../support/model-server.ts';
import { LUCKY, ROOT } from '../../support/program.ts';
import { goodJudge } from '../../support/scripted-judge.ts';
import { emptyProject, megabytesOnDisk, run, withInstallScripts } from './project.ts';

const MAX_MEGABYTES = 100;
const CLASSROOM = 'examples/classroom.json';

/** Both are built from the last commit, so that the checkout's own dist/ is left alone and hides nothing. */
const SOURCES = {
  'a git URL': () => `git+${pathToFileURL(ROOT.replace(/[\\/]$/, ''))}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
  'the tarball': (project: string) => {
    run(project, 'git', 'clone', '--quiet', ROOT, 'clone');
    const name = run(join(project, 'clone'), 'npm', 'pack', '--pack-destination', project).trim().split('\n').at(-1);
    rmSync(join(project, 'clone'), { recursive: true });
    return `./${name}`;
  },
};

describe.each(Object.entries(SOURCES))('installed from %s', (_, source) => {
  let project: string;
  const program = () => join(project, 'node_modules/.bin/luckywin');
  const luckywin = (...args: string[]) => run(project, program(), ...args);

  function start(...args: string[]) {
    const child = spawn(program(), args, { cwd: project, stdio: ['ignore', 'pipe', 'inherit'] });
    onTestFinished(() => void child.kill());
    return child;
  }
  const urlOf = async (...args: string[]) => String(await once(start(...args, '--port', '0').stdout, 'data')).trim();

  beforeAll(() => {
    project = emptyProject();
    run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source(project));
    cpSync(join(project, 'node_modules/luckywin/examples'), join(project, 'examples'), { recursive: true });
  });
  afterAll(() => rmSync(project, { recursive: true }));

  test(`it takes under ${MAX_MEGABYTES} MB, and no package has an install script`, () => {
    expect(megabytesOnDisk(join(project, 'node_modules'))).toBeLessThan(MAX_MEGABYTES);
    expect(withInstallScripts(project)).toEqual([]);
  });

  test.each([
    [`check ${CLASSROOM} --out saved.jsonl`, 'LUCKY WIN'],
    ['merge saved.jsonl', 'faithful among wins'],
    ['check examples/code.jsonl --run-code', 'false-test-claim'],
    [`vote ${CLASSROOM}`, 'faithful-only accuracy'],
    ['filter examples/votes.jsonl --out kept.jsonl.zst', 'kept'],
    [`compare ${CLASSROOM} examples/classroom-retrained.json`, 'accuracy'],
    [`audit ${CLASSROOM}`, 'planted'],
    ['explain wrong-arithmetic', '## Flags'],
  ])('%s', (command, printed) => {
    expect(luckywin(...command.split(' '))).toContain(printed);
  });

  test('report and review have their pages', async () => {
    luckywin('report', CLASSROOM, '--out', 'report.html');
    expect(readFileSync(join(project, 'report.html'), 'utf8')).toContain('<script');
    expect(await (await fetch(await urlOf('review', CLASSROOM))).text()).toContain('<script');
  });

  test.each([
    'sample examples/problems.jsonl --limit 1 --model m',
    `probe early-answer ${CLASSROOM} --limit 1 --model m`,
    `check ${CLASSROOM} --judge m`,
  ])('%s reaches a model', async (command) => {
    const { url, requests } = await modelServer((seen) =>
      command.includes('--judge') ? goodJudge(seen) : 'The answer is 42.',
    );
    const [status] = await once(start(...command.split(' '), '--base-url', url, '--store', 'replies'), 'exit');
    expect([status, requests.length > 0]).toEqual([0, true]);
  });

  test('serve answers good and bad requests', async () => {
    const url = await urlOf('serve');
    const post = (path: string, body: string) => fetch(url + path, { method: 'POST', body });
    expect(await (await post('/check', JSON.stringify(LUCKY))).json()).toMatchObject({ outcome: 'lucky-win' });
    expect(await (await post('/reward', JSON.stringify(LUCKY))).json()).toMatchObject({ reward: 0.8 });
    expect((await post('/check', '{"steps": 1}')).status).toBe(400);
    expect((await post('/check', '{')).status).toBe(400);
    expect((await fetch(`${url}/health`)).status).toBe(200);
  });

  test('each export has types, and runs', () => {
    copyFileSync(new URL('consumer.mts.txt', import.meta.url), join(project, 'consumer.mts'));
    run(project, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'consumer.mts');
    expect(run(project, process.execPath, 'consumer.mjs')).toBe('lucky-win fail 0.8 1 0 true\n');
  });
});
