const KEY = 'luckywin-token';

let token = '';

/** Moves the token out of the address, into storage that only this tab and this port can read. True if there was one. */
export function takeToken(): boolean {
  const given = new URLSearchParams(location.hash.slice(1)).get('token');
  token = given ?? token;
  try {
    if (given) sessionStorage.setItem(KEY, given);
    token = sessionStorage.getItem(KEY) ?? '';
    if (given) history.replaceState(null, '', location.pathname);
  } catch {
    // Where storage is switched off, the token stays in the address.
  }
  return given !== null;
}

/** Rejects with a message for the reviewer. */
export async function ask<Reply>(path: string, body?: object): Promise<Reply> {
  const response = await fetch(path, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
    // With no referrer at all, some browsers send "Origin: null".
    referrerPolicy: 'same-origin',
  }).catch(() => {
    throw new Error('the command has stopped; start it again, and open the address that it prints');
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error, { cause: response.status });
  return reply;
}
