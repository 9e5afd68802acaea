import { type ComponentChild, render } from 'preact';

/** What `renderPage` packed into the file. */
async function loadData<Data>(): Promise<Data> {
  const packed = atob(document.getElementById('data')?.textContent ?? '');
  const bytes = new Uint8Array(packed.length);
  for (let at = 0; at < packed.length; at++) bytes[at] = packed.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

/** Draws a page from the file's data, in place of the text that a browser without scripts shows. */
export async function mount<Data>(page: (data: Data) => ComponentChild): Promise<void> {
  const data = await loadData<Data>();
  const root = document.getElementById('app') ?? document.body;
  root.replaceChildren();
  render(page(data), root);
}
