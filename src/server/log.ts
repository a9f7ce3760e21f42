// Logs, on standard error: JSON lines for a machine, and only trouble, in words, for a terminal.
import { type DestinationStream, destination, type Logger, pino } from "pino";
import { Refusal } from "../engine/refusal.ts";

interface Fault {
  readonly kind: string;
  readonly code?: string;
  readonly message?: string;
  readonly at?: readonly string[];
}

/** An outage fails every room at once, and each of them again every second. */
const REPEAT_MS = 10_000;

export function createLog(level: string | undefined, isTerminal: boolean): Logger {
  const options = {
    level: level ?? (isTerminal ? "warn" : "info"),
    formatters: { level: (label: string) => ({ level: label }) },
    serializers: { err: faultOf },
  };
  if (isTerminal) return pino(options, IN_WORDS);
  // A log on a full disk must neither stop the server nor pile up in memory.
  const stream = destination({ dest: 2, sync: true, maxLength: 1_048_576 });
  stream.on("error", () => {});
  return pino(options, stream);
}

const IN_WORDS: DestinationStream = {
  write(line): void {
    const { time, msg, room, err } = JSON.parse(line);
    const details = [room && `room ${room}`, err?.message ?? err?.kind].filter(Boolean).join(": ");
    const clock = new Date(time).toLocaleTimeString();
    process.stderr.write(`  ${clock}  ${msg}${details && ` (${details})`}\n`);
  },
};

/**
 * What may be logged of an error. A message can quote a stored entry, and so a role or a seed, so
 * only those of the system and the databases are kept. Of the others, the kind and the place are.
 */
function faultOf(error: unknown): Fault {
  if (!(error instanceof Error)) return { kind: typeof error };
  if (error.cause instanceof Error) return faultOf(error.cause);
  if (error instanceof Refusal) return { kind: error.name, code: error.code };
  const { code } = error as NodeJS.ErrnoException;
  const isOutside = typeof code === "string" && !/^ERR_(?!SQLITE)/.test(code);
  if (isOutside) return { kind: error.name, code, message: error.message };
  const frames = error.stack?.split(error.message || "\0").at(-1) ?? "";
  return { kind: error.name, at: frames.match(/(?<=^ {4}at ).*/gm)?.slice(0, 6) ?? [] };
}

/** Logs a fault, but not the same one over and over. */
export function reporter(log: Logger): (error: unknown, room?: string | null) => void {
  const recent = new Set<string>();
  return (error, room) => {
    const fault = faultOf(error);
    const key = JSON.stringify(fault.message ? fault : [fault, room]);
    if (recent.has(key)) return;
    recent.add(key);
    setTimeout(() => recent.delete(key), REPEAT_MS).unref();
    log.error({ room: room ?? undefined, err: error }, "Something went wrong");
  };
}
