// Calls the rules' WebAssembly module. The table's page and the npm package both go through this file.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} cardroom_buffer
 * @property {() => number} cardroom_answer
 */

/** @typedef {{ call: string, game?: string, languages: readonly string[] }} Head */
/** @typedef {(head: Head, body: string) => unknown} Ask */

/**
 * @param {BufferSource} bytes
 * @returns {Promise<Ask>} What makes a call, and returns `{data}` or `{error}`.
 */
export async function instantiate(bytes) {
  const compiled = await WebAssembly.compile(bytes);
  let instance = await WebAssembly.instantiate(compiled);
  return (head, body) => {
    try {
      return JSON.parse(exchange(/** @type {Exports} */ (instance.exports), `${JSON.stringify(head)}\n${body}`));
    } catch (error) {
      // A trap leaves the module's memory in any state.
      instance = new WebAssembly.Instance(compiled);
      throw error;
    }
  };
}

/**
 * @param {Exports} exports
 * @param {string} call
 */
function exchange(exports, call) {
  /** @param {number} length */
  const buffer = (length) => {
    // Asking for the buffer may grow the memory, so the view is made afterwards.
    const address = exports.cardroom_buffer(length) >>> 0;
    return new Uint8Array(exports.memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(call);
  buffer(bytes.length).set(bytes);
  return new TextDecoder().decode(buffer(exports.cardroom_answer()));
}
