import { defineConfig } from 'evalite/config';
import { createInMemoryStorage } from 'evalite/in-memory-storage';

// The example keeps no history, and so needs no build of SQLite.
export default defineConfig({ storage: () => createInMemoryStorage() });
