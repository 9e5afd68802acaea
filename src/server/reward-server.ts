import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { type AddressInfo, Server as NetServer, type Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { messageOf } from '../formats/entry.ts';
import { isLoopback } from './access.ts';
import { Pool, type PoolOptions } from './pool.ts';
import { type ApiOptions, createApi } from './reward-api.ts';

export interface ServerOptions extends ApiOptions, PoolOptions {
  host: string;
  port: number;
}

export interface RewardServer {
  url: string;
  /** Takes no new connection, and resolves once the requests in hand are answered. */
  drain(): Promise<void>;
  /** Ends every connection and thread at once. */
  close(): Promise<void>;
}

/** A trainer's connection lies idle while it generates, and one that closes just as it is used loses a request. */
const KEEP_ALIVE_MS = 600_000;
/** A trainer may open a connection for each sample of a batch, all at once. */
const BACKLOG = 4096;

export async function startRewardServer(options: ServerOptions): Promise<RewardServer> {
  const { host, port, token } = options;
  if (token === null && !isLoopback(host)) {
    throw new Error(`${host} is not a loopback address, so set LUCKYWIN_TOKEN to the token that clients must send`);
  }
  const pool = new Pool(options);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, getRequestListener(createApi(pool, options).fetch));
  const replies = new Map<Socket, ServerResponse | null>();
  server.on('connection', (socket) => {
    replies.set(socket, null);
    socket.once('close', () => replies.delete(socket));
  });
  server.prependListener('request', ({ socket }, reply) => {
    replies.set(socket, reply);
    reply.once('finish', () => {
      if (replies.get(socket) !== reply) return;
      replies.set(socket, null);
      if (!server.listening) socket.destroySoon();
    });
  });
  try {
    await pool.start();
    await once(server.listen({ host: host.replace(/^\[|\]$/g, ''), port, backlog: BACKLOG }), 'listening');
  } catch (error) {
    await pool.close();
    throw new Error(`could not serve on ${host}, port ${port}: ${messageOf(error)}`, { cause: error });
  }
  const { address, family, port: bound } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${bound}`,
    async drain() {
      // HTTP's own `close` also cuts off a reply that is written but not yet read.
      const closed = once(NetServer.prototype.close.call(server), 'close');
      for (const [socket, reply] of replies) {
        if (reply === null) socket.destroySoon();
        else if (!reply.headersSent) reply.setHeader('connection', 'close');
      }
      await closed;
    },
    async close() {
      server.close();
      server.closeAllConnections();
      await pool.close();
    },
  };
}
