/** Sugarfall's own rules and scene, in WebAssembly. The requests are those of src/player/page.rs. */
class Engine {
  static async load(deflated) {
    const inflated = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
    const bytes = await new Response(inflated).arrayBuffer();
    return new Engine((await WebAssembly.instantiate(bytes)).instance.exports);
  }

  constructor(exports) {
    this.exports = exports;
  }

  bytes(request) {
    const { memory, buffer, answer } = this.exports;
    const text = new TextEncoder().encode(JSON.stringify(request));
    // The memory may grow in either call, so it is looked up after each.
    const place = buffer(text.length);
    new Uint8Array(memory.buffer).set(text, place);
    const length = answer();
    const reply = buffer(length);
    return memory.buffer.slice(reply, reply + length);
  }

  /** Throws if the request is refused. */
  ask(request) {
    const reply = JSON.parse(new TextDecoder().decode(this.bytes(request)));
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  frame(request) {
    return new Float32Array(this.bytes(request));
  }
}
