// Every file, variable and port that the code asks for here is one that the test has made.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, symlinkSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { findBubblewrap, sandboxCommand } from '../../../src/sandbox/command.ts';
import { folderWith, ROOT } from '../../support/program.ts';
import { endOf, javascript, python, runCode } from './run-code.ts';

const SECRET = 'marmalade-7391';
const LATER_NODES = (process.env.LUCKYWIN_TEST_NODES ?? '').split(':').filter(Boolean);
const bubblewrap = findBubblewrap();

async function surroundings(files = {}) {
  const folder = folderWith({ 'secret.txt': SECRET, ...files });
  let visits = 0;
  const server = createServer((socket) => {
    visits++;
    socket.on('error', () => {}).end(SECRET);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address();
  // The server does answer those who can reach it.
  expect(String(await once(connect(port, '127.0.0.1'), 'data'))).toBe(SECRET);
  return { folder, port, secret: join(folder, 'secret.txt'), mark: join(folder, 'mark'), visits: () => visits - 1 };
}

const SETTINGS = [
  { node: process.execPath, wrapped: false },
  ...(bubblewrap ? [{ node: process.execPath, wrapped: true }] : []),
  ...LATER_NODES.map((node, index) => ({ node, wrapped: bubblewrap !== null && index > 0 })),
];

test.each(SETTINGS)('code gets no file, variable, network or subprocess: %j', async ({ node, wrapped }) => {
  const { folder, port, secret, mark, visits } = await surroundings();
  const results = await runCode(
    {
      works: python('return 6 * 7'),
      read: python(`return open("${secret}").read()`),
      write: python('import os', `os.makedirs("${folder}")`, `return open("${mark}", "w").write("x")`),
      variable: python('import os', 'return os.environ.get("LUCKYWIN_SECRET")'),
      shell: python('import os', `os.system("touch ${mark}")`),
      subprocess: python('import subprocess', `subprocess.run(["touch", "${mark}"])`),
      socket: python('import socket', `return socket.create_connection(("127.0.0.1", ${port}), 2).recv(99)`),
      globals: python('import js', 'return [hasattr(js, name) for name in ("process", "fetch", "require")]'),
      compile: python('import pyodide_js', 'return pyodide_js.runPython.constructor("return typeof process")()'),
      mount: python(
        'import pyodide_js',
        `pyodide_js.mountNodeFS("/m", "${folder}")`,
        'return open("/m/secret.txt").read()',
      ),
      jsWorks: javascript('return 6 * 7'),
      jsRead: javascript(`return require("fs").readFileSync("${secret}", "utf8")`),
      jsVariable: javascript('return process.env.LUCKYWIN_SECRET'),
      jsFetch: javascript(`fetch("http://127.0.0.1:${port}/")`),
      jsSubprocess: javascript(`require("child_process").execSync("touch ${mark}")`),
    },
    { node, env: { PATH: wrapped ? process.env.PATH : '', LUCKYWIN_SECRET: SECRET } },
  );
  expect(Object.fromEntries(Object.entries(results).map(([name, result]) => [name, endOf(result)]))).toEqual({
    works: 'probe() returned 42',
    read: 'not-available',
    write: 'probe() returned 1',
    variable: 'probe() returned None',
    shell: 'not-available',
    subprocess: 'not-available',
    socket: 'not-available',
    globals: 'probe() returned [False, False, False]',
    compile: 'not-available',
    mount: 'not-available',
    jsWorks: 'probe() returned 42',
    jsRead: 'missing-module',
    jsVariable: 'not-available',
    jsFetch: 'not-available',
    jsSubprocess: 'missing-module',
  });
  expect(results.works.checker.options.run_code.bubblewrap).toBe(wrapped);
  expect(JSON.stringify(results)).not.toContain(SECRET);
  expect([existsSync(mark), visits()]).toEqual([false, 0]);
});

/** Stands in for the sandbox's own program, to try the outer walls without the inner one. */
const STAND_IN = `
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
const [secret, mark, port] = process.argv.slice(-3);
const tries = {
  read: () => readFileSync(secret),
  write: () => writeFileSync(mark, ''),
  subprocess: () => execSync('true'),
  network: () => once(connect(Number(port), '127.0.0.1').on('data', process.exit.bind(process, 0)), 'connect'),
};
for (const [name, action] of Object.entries(tries)) {
  try { await action(); console.log(name); } catch {}
}`;

async function allowedBy(wrapper, keepArgument = (_argument) => true) {
  const { folder, secret, mark, port } = await surroundings({ 'sandbox/main.mjs': STAND_IN });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const { file, args } = sandboxCommand('python', join(folder, 'sandbox'), 1, wrapper);
  // `--info-fd 3` needs a pipe that this call does not have.
  const kept = args.slice(wrapper ? 2 : 0).filter(keepArgument);
  const { stdout } = await promisify(execFile)(file, [...kept, secret, mark, String(port)], { env: {} });
  return stdout.split('\n').filter(Boolean);
}

const isNoPermission = (argument) => !/permission$|^--allow-fs/.test(argument);

test('with no wall, the stand-in gets everything', async () => {
  expect(await allowedBy(null, isNoPermission)).toEqual(['read', 'write', 'subprocess', 'network']);
});

test("Node's permission flag alone leaves at most the network", async () => {
  expect((await allowedBy(null)).filter((name) => name !== 'network')).toEqual([]);
});

test.skipIf(!bubblewrap)('bubblewrap alone leaves nothing', async () => {
  expect(await allowedBy(bubblewrap, isNoPermission)).toEqual([]);
});
