// Preloaded into each tool. With telemetry off, promptfoo still reports that it is off, so no connection is let out.
const { Socket } = require('node:net');

const offline = () => new Error('this test is offline');
const { connect } = Socket.prototype;

globalThis.fetch = async () => {
  throw offline();
};
Socket.prototype.connect = function (...args) {
  if (args.flat()[0]?.path) return connect.apply(this, args);
  process.nextTick(() => this.destroy(offline()));
  return this;
};
