import type { Runtime } from "../runtime/index.ts";
import type { Dial } from "./dial.ts";

/** Dials a runtime in this same program. Frames are still text, so nothing is shared with it. */
export function dialRuntime(runtime: Runtime): Dial {
  return (listener) => {
    const session = runtime.connect({
      send: (text) => queueMicrotask(() => listener.received(text)),
      close() {
        session.close();
        queueMicrotask(() => listener.closed());
      },
    });
    queueMicrotask(() => listener.opened());
    return {
      send: (text) => session.receive(text),
      close: () => session.close(),
    };
  };
}
