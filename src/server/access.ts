import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIPv4 } from 'node:net';
import { Refusal } from './refusal.ts';

export function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith('127.'));
}

/** Throws unless the request comes from a program, and from one that holds the token if there is one. */
export function admit(headers: IncomingHttpHeaders, token: string | null): void {
  // Any page that the user has open can send requests to loopback. The browser marks them, and the page cannot undo it.
  if (headers.origin !== undefined || (headers['sec-fetch-site'] ?? 'none') !== 'none') {
    throw new Refusal(403, 'requests from web pages are refused');
  }
  if (token !== null) {
    if (!isSame(tokenIn(headers.authorization ?? ''), token)) {
      throw new Refusal(401, 'send the token of LUCKYWIN_TOKEN as "Authorization: Bearer TOKEN"');
    }
  } else if (!isLoopback((headers.host ?? '').replace(/:\d+$/, ''))) {
    // A page whose own name has been pointed at loopback sends no Origin with a GET, but it does send that name.
    throw new Refusal(403, 'without a token, the Host header must be localhost or a loopback address');
  }
}

/** OpenRLHF can set no header, but its client sends the password of a URL as Basic credentials. */
function tokenIn(authorization: string): string {
  const [, scheme = '', credentials = ''] = /^(bearer|basic) +(.*)$/i.exec(authorization) ?? [];
  if (scheme.toLowerCase() !== 'basic') return credentials;
  const pair = Buffer.from(credentials, 'base64').toString();
  return pair.slice(pair.indexOf(':') + 1);
}

export function isSame(given: string, token: string): boolean {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(token));
}
