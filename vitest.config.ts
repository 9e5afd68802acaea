import { defineConfig } from 'vitest/config';

// No test is about time. The limit only ends a hang, so it leaves room for a busy machine.
export default defineConfig({ test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 } });
