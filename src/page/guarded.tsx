import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';

/** A part that cannot be drawn, as from a saved result that was edited, must not take the page with it. */
export function Guarded({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary();
  return error ? <p class="notice">This could not be shown: {String(error)}</p> : children;
}
