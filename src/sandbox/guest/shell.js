// Runs first in each new context. Pyodide takes these names for a bare JavaScript shell, and then asks for nothing of
// Node's. All are made inside the context, since any object from outside would lead back to the process.
const ignore = () => {};
const randomByte = () => Math.floor(Math.random() * 256);
const fromBytes = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

Object.assign(globalThis, {
  files: {},
  read: ignore,
  load: ignore,
  print: ignore,
  readbuffer: (path) => files[path.slice(1)].buffer,
  refuseImport: () => Promise.reject(new Error('the sandbox has no modules')),
  setTimeout: ignore,
  clearTimeout: ignore,
  performance: { now: () => Date.now() },
  // In a shell, Emscripten asks for random bytes by the command `head -cN /dev/urandom | base64`.
  os: {
    system(_shell, [, command]) {
      const bytes = Number(/-c(\d+)/.exec(command)[1]);
      const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
      const text = Array.from({ length: Math.ceil((bytes * 4) / 3) }, () => digits[randomByte() % 64]).join('');
      return text.padEnd(Math.ceil(bytes / 3) * 4, '=');
    },
  },
  TextEncoder: class {
    encode(text) {
      return Uint8Array.from(unescape(encodeURIComponent(text)), (character) => character.charCodeAt(0));
    }
    encodeInto(text, target) {
      const bytes = this.encode(text);
      target.set(bytes);
      return { read: text.length, written: bytes.length };
    }
  },
  TextDecoder: class {
    constructor(encoding = 'utf8') {
      this.isUtf8 = /^utf-?8$/i.test(encoding);
    }
    decode(bytes = []) {
      return this.isUtf8 ? decodeURIComponent(escape(fromBytes(bytes))) : fromBytes(bytes);
    }
  },
  // This and `waitAsync` would let one row's code run during a later row.
  FinalizationRegistry: class {
    register() {}
    unregister() {}
  },
});
Atomics.waitAsync = undefined;

// With nothing left to the event loop, a whole job is one call, which a timeout can end.
WebAssembly.compile = async (bytes) => new WebAssembly.Module(bytes);
WebAssembly.instantiate = async (source, imports) => {
  if (source instanceof WebAssembly.Module) return new WebAssembly.Instance(source, imports);
  const module = new WebAssembly.Module(source);
  return { module, instance: new WebAssembly.Instance(module, imports) };
};

/** Starts Python, from the snapshot if there is one, and leaves what `use` returns in `outcome`. */
globalThis.withPython = (use) => {
  loadPyodide({
    indexURL: '/',
    packageBaseUrl: '/',
    lockFileContents: { info: lockInfo, packages: {} },
    createPyodideModule,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: '0' },
    stdin: () => null,
    _makeSnapshot: !files.snapshot,
    _loadSnapshot: files.snapshot,
  })
    .then((python) => {
      python.setStdout({ write: (bytes) => bytes.length });
      python.setStderr({ write: (bytes) => bytes.length });
      globalThis.outcome = use(python);
    })
    .catch((error) => {
      globalThis.failure = String(error?.message ?? error);
    });
};
