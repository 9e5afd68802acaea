// The `serve` part of the benchmark. The client runs on the same machine, and takes its share of the cores.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { bestSeconds, luckywin, PLAIN_ENV } from './measure.mjs';

const JOBS = '2';
const ROUNDS = 2;
const BATCH = 512;
const CONNECTIONS = 64;
const MEMORY_SAMPLES = 20;

const count = (number) => Math.round(number).toLocaleString('en-US');

async function withServer(use) {
  const [command, ...args] = luckywin('serve', '--port', '0', '--jobs', JOBS, '--exit-with-stdin');
  const env = { ...PLAIN_ENV, LUCKYWIN_TOKEN: '' };
  const server = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  try {
    const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    if (!url) throw new Error('the server did not start');
    return await use({
      post: (path, body) => post(url + path, body, agent),
      megabytes: () => (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) * 1024) / 1e6,
    });
  } finally {
    agent.destroy();
    server.stdin.end();
    await exited;
  }
}

function post(url, body, agent) {
  return new Promise((resolve, reject) => {
    const sent = request(url, { method: 'POST', agent, timeout: 60_000 }, (reply) => {
      const pieces = [];
      reply.on('data', (piece) => pieces.push(piece)).on('error', reject);
      reply.on('end', () => {
        if (reply.statusCode === 200) resolve(Buffer.concat(pieces));
        else reject(new Error(`${url} answered ${reply.statusCode}: ${pieces}`));
      });
    });
    sent.on('timeout', () => sent.destroy(new Error('no reply in a minute')));
    sent.on('error', reject).end(body);
  });
}

/** One batch at a time, as a trainer sends them. The server's start is timed, as the command's is. */
async function batchSeconds(path, lines) {
  const bodies = [];
  for (let at = 0; at < lines.length; at += BATCH) bodies.push(Buffer.from(`[${lines.slice(at, at + BATCH)}]`));
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    await withServer(async ({ post }) => {
      for (const body of bodies) await post(path, body);
      best = Math.min(best, (performance.now() - start) / 1000);
    });
  }
  return best;
}

/** A request is lost unless it gets a 200 that holds its own id. Nothing is sent twice. */
function flood(lines) {
  return withServer(async ({ post, megabytes }) => {
    const memory = [];
    const start = performance.now();
    let [next, answered] = [0, 0];
    const connection = async () => {
      while (next < lines.length) {
        const id = String(next++);
        if (next % Math.floor(lines.length / MEMORY_SAMPLES) === 0) memory.push(megabytes());
        const reply = await post('/reward', JSON.stringify({ ...JSON.parse(lines[id]), id })).catch(() => null);
        if (reply && JSON.parse(reply).result.id === id) answered++;
      }
    };
    await Promise.all(Array.from({ length: CONNECTIONS }, connection));
    return { lost: lines.length - answered, seconds: (performance.now() - start) / 1000, memory };
  });
}

export async function* serve({ corpus, rows: most }) {
  const rows = Math.round(most / 10);
  const file = corpus.file(rows);
  const lines = readFileSync(file, 'utf8').trimEnd().split('\n');
  const [command] = bestSeconds([luckywin('check', file, '--format', 'jsonl', '--jobs', JOBS)], ROUNDS);
  for (const path of ['/check', '/reward']) {
    const seconds = await batchSeconds(path, lines);
    yield {
      name: `Rate of batches to \`${path}\`, over the command's`,
      value: (100 * command) / seconds,
      unit: '%',
      target: { least: 70 },
      detail: `${count(rows / seconds)} rows/s against ${count(rows / command)}; ${count(rows)} rows ${corpus.label}`,
    };
  }
  const { lost, seconds, memory } = await flood(lines);
  yield {
    name: 'Requests lost by `serve`',
    value: lost,
    unit: '',
    target: { most: 0 },
    detail: `${count(rows)} requests over ${CONNECTIONS} connections, ${count(rows / seconds)} a second`,
  };
  // The heaps grow to their working size in the first quarter.
  const quarter = MEMORY_SAMPLES / 4;
  const [early, late] = [memory.slice(quarter, 2 * quarter), memory.slice(-quarter)].map((part) => Math.max(...part));
  yield {
    name: 'Memory of `serve` in the last quarter of those, over the second',
    value: late / early,
    unit: '×',
    target: { most: 1.1 },
    detail: `${count(late)} MB against ${count(early)} MB`,
  };
}
