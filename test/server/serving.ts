import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type OutgoingHttpHeaders, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { PROGRAM } from '../support/program.ts';

export type Serving = Awaited<ReturnType<typeof serve>>;

/** Starts the built server on a free port of loopback. */
export async function serve(args: string[] = [], token = '') {
  const command = [PROGRAM, 'serve', '--port', '0', '--jobs', '1', '--exit-with-stdin', ...args];
  const child = spawn(process.execPath, command, { env: { ...process.env, LUCKYWIN_TOKEN: token } });
  const stderr = text(child.stderr);
  const exited = once(child, 'exit').then(([code]) => code);
  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!url) throw new Error(await stderr);

  /** A GET without a body. A string or bytes are sent as they are. */
  async function send(path: string, body?: unknown, headers: OutgoingHttpHeaders = {}) {
    const sent = request(url + path, { method: body === undefined ? 'GET' : 'POST', headers });
    sent.end(typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
    const [reply] = await once(sent, 'response');
    return { status: reply.statusCode, headers: reply.headers, body: JSON.parse(await text(reply)) };
  }

  async function stop() {
    child.kill('SIGKILL');
    await exited;
  }
  return { url, child, stderr, exited, send, stop };
}
