const { TestEnvironment } = require('jest-environment-jsdom');

// prettier-ignore
const LENT = [
  'fetch', 'Headers', 'Request', 'Response', 'AbortController', 'AbortSignal', 'ReadableStream', 'WritableStream',
  'TransformStream', 'TextDecoderStream', 'TextDecoder', 'TextEncoder', 'Uint8Array', 'URL', 'URLSearchParams',
  'structuredClone', 'setImmediate', 'clearImmediate', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval',
];

/** jsdom with Node's fetch, streams and timers, so that one test can run both a server and the tag. */
module.exports = class extends TestEnvironment {
  customExportConditions = ['node'];

  async setup() {
    await super.setup();
    for (const name of LENT) this.global[name] = globalThis[name];
  }
};
