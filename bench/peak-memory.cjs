// Preloaded into a measured process: writes its peak resident memory, all threads together, to descriptor 3 in KiB.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
}
