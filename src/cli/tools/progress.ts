import { bar } from "./print.ts";

interface Progress {
  readonly show: (done: number) => void;
  readonly clear: () => void;
}

const ERASE_LINE = "\r\u001b[K";

/** Drawn on a terminal only, so that a log or a pipe stays clean. */
export function progressBar(total: number, stream: NodeJS.WriteStream): Progress {
  if (!stream.isTTY) return { show: () => {}, clear: () => {} };
  const began = performance.now();
  function show(done: number): void {
    const secondsLeft = ((performance.now() - began) / 1000) * (total / done - 1);
    const left = done > 0 ? `, ${Math.ceil(secondsLeft)} s left` : "";
    const line = `${bar(done / total, 24)} ${done} of ${total}${left}`;
    // A line that wraps could not be drawn over.
    stream.write(ERASE_LINE + line.slice(0, (stream.columns || 80) - 1));
  }
  show(0);
  return { show, clear: () => void stream.write(ERASE_LINE) };
}
