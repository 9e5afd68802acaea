import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, PROGRAM, SOUND } from '../support/program.ts';
import { serve } from './serving.ts';

/** A rule that blocks, kills its thread or throws when a trace's first word says so. */
const RULE = `
import { existsSync, writeFileSync } from 'node:fs';
const file = (name) => new URL(name, import.meta.url);
export default { id: 'staged', summary: '', affects: 'valid', check({ text }) {
  if (text.startsWith('block')) {
    writeFileSync(file('blocked'), '');
    while (!existsSync(file('released'))) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  }
  if (text === 'die' || (text === 'die once' && !existsSync(file('died')))) {
    writeFileSync(file('died'), '');
    process.exit(1);
  }
  if (text === 'throw') throw new Error('staged');
  return [];
} };`;
const PATIENT = { timeout: 30_000 };

async function staged(...args: string[]) {
  const folder = folderWith({ 'rule.mjs': RULE });
  const server = await serve(['--rule', join(folder, 'rule.mjs'), ...args]);
  onTestFinished(server.stop);
  async function block(text = 'block') {
    const reply = server.send('/check', { text });
    await vi.waitUntil(() => existsSync(join(folder, 'blocked')), PATIENT);
    return { reply, release: () => writeFileSync(join(folder, 'released'), '') };
  }
  const stoppedListening = () => vi.waitFor(() => expect(server.send('/health')).rejects.toThrow(), PATIENT);
  return { ...server, block, stoppedListening };
}

function failedStart(args: string[]) {
  const env = { ...process.env, LUCKYWIN_TOKEN: '' };
  const command = [PROGRAM, 'serve', '--port', '0', '--exit-with-stdin', ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { env, encoding: 'utf8' });
  expect([status, stdout]).toEqual([2, '']);
  return stderr;
}

test.each([
  [['--host', '0.0.0.0'], 'set LUCKYWIN_TOKEN'],
  [['--weights', 'outcom=1'], '"weights.outcom" is no weight'],
  [['--disable', 'no-such-rule'], 'unknown rule'],
])('it will not start with %j', (args, message) => {
  expect(failedStart(args)).toContain(message);
});

test('with a token, every request needs it; a taken port is an error; the end of input stops it', async () => {
  const server = await serve(['--weights', 'outcome=2'], 'a:secret');
  onTestFinished(server.stop);
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const sent = (authorization: string) => server.send('/reward', SOUND, { authorization, host: 'trainer.example' });
  expect(await server.send('/health')).toMatchObject({ status: 401, headers: { 'www-authenticate': 'Bearer' } });
  expect((await sent('Bearer a:secre')).status).toBe(401);
  expect((await sent('Bearer a:secret')).body.reward).toBe(2.2);
  expect((await sent(`Basic ${btoa('anyone:a:secret')}`)).status).toBe(200);
  expect(failedStart(['--port', new URL(server.url).port])).toContain('EADDRINUSE');
  server.child.stdin.end();
  expect(await server.exited).toBe(0);
});

test("a worker's death costs no request but one that kills twice", async () => {
  const { send } = await staged();
  expect((await send('/check', { text: 'die once' })).status).toBe(200);
  const replies = await Promise.all(
    [{ text: 'die' }, SOUND, SOUND, { text: 'throw' }].map((row) => send('/check', row)),
  );
  expect(replies.map(({ status }) => status)).toEqual([500, 200, 200, 500]);
  expect(replies.map(({ body }) => body.error).join()).toMatch(/two workers died.*staged/);
  expect((await send('/check', SOUND)).status).toBe(200);
});

test('a huge trace holds up no other, even with one job', async () => {
  const { send, block } = await staged();
  const { reply, release } = await block(`block${' and so on'.repeat(11_000)}`);
  expect((await send('/check', SOUND)).body.verdict).toBe('pass');
  release();
  expect((await reply).status).toBe(200);
});

test('a full queue gets 503, and SIGTERM lets what is in hand finish', async () => {
  const { send, block, child, exited, stoppedListening } = await staged('--max-queue', '1');
  const { reply, release } = await block();
  expect(await send('/check', SOUND)).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
  expect((await send('/health')).body.queued).toBe(1);
  child.kill('SIGTERM');
  await stoppedListening();
  release();
  expect(await reply).toMatchObject({ status: 200, body: { version: 1 } });
  expect(await exited).toBe(0);
});

test('a second signal ends the wait', async () => {
  const { block, child, exited, stderr, stoppedListening } = await staged();
  const cutOff = expect((await block()).reply).rejects.toThrow();
  child.kill('SIGTERM');
  await stoppedListening();
  child.kill('SIGINT');
  await cutOff;
  expect([await exited, await stderr]).toEqual([2, 'error: stopped with requests unanswered\n']);
});
