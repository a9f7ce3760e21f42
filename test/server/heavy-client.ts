// A client at one address that asks all it may of a server. It reads every frame and parses next to
// none, so that it is the server that does the work.
import { WebSocket } from "ws";
import { range } from "../../src/engine/plain.ts";
import { LIMITS } from "../../src/rooms/limits.ts";
import { RATES } from "../../src/runtime/limiter.ts";

/** Only ever a header, for a server that trusts its proxy. */
const HEADERS = { "x-forwarded-for": "203.0.113.7" };

/** The longest text, in the characters that take most memory. */
export const LONGEST_TEXT = "🙂".repeat(280);

export const TO_THE_BALLOT = [{ type: "advance" }, { type: "advance" }];

const plainName = (seat: number): string => `Seat ${seat}`;

export interface Answer {
  /** "done", "closed", or the code of a refusal. */
  readonly code: string;
  readonly reason?: string;
}

export type Line = Awaited<ReturnType<HeavyClient["connect"]>>;

export class HeavyClient {
  /** How often it was given each answer, as "code" or "code/reason". */
  readonly answers: Record<string, number> = {};
  readonly #url: string;
  readonly #sockets = new Set<WebSocket>();
  #made = 0;

  constructor({ url }: { url: string }) {
    this.#url = `${url.replace("http", "ws")}/socket`;
  }

  /** One connection. Its `greeting` says whether it was let in. */
  async connect(hello: object, token = `a heavy client's token ${this.#made}`) {
    const sender = `tab ${this.#made++}`;
    const socket = new WebSocket(this.#url, { headers: HEADERS, maxPayload: 0 });
    const waiting = new Map<number | string, (answer: Answer) => void>();
    let lastId = 0;
    let head = "";
    const settle = (id: number | string, answer: Answer): void => {
      const kind = [answer.code, answer.reason].filter(Boolean).join("/");
      if (waiting.has(id)) this.answers[kind] = (this.answers[kind] ?? 0) + 1;
      waiting.get(id)?.(answer);
      waiting.delete(id);
    };
    const answerTo = (id: number | string) => new Promise<Answer>((done) => waiting.set(id, done));

    this.#sockets.add(socket);
    socket.on("error", () => {});
    socket.on("open", () => {
      socket.send(JSON.stringify({ type: "hello", protocol: 1, token, sender, ...hello }));
    });
    socket.on("close", () => {
      this.#sockets.delete(socket);
      for (const id of waiting.keys()) settle(id, { code: "closed" });
    });
    socket.on("message", (data: Buffer) => {
      if (waiting.size === 0) return;
      if (after(data.subarray(0, 40), '{"type":"refused"') !== null) {
        const { id, code, reason } = JSON.parse(String(data));
        settle(id, { code, reason: reason.type });
      } else if (waiting.has("hello")) {
        head = `${after(data, '"code":"')} ${after(data, '"me":{"id":')}`;
        settle("hello", { code: "done" });
      } else {
        settle(Number.parseInt(after(data, '"done":{"id":') ?? "", 10), { code: "done" });
      }
    });

    const greeting = await answerTo("hello");
    const [, code = "", member = "0"] = /^(\w+)".{0,12} (\d+)/.exec(head) ?? [];
    async function ask(command: object): Promise<Answer> {
      if (socket.readyState !== socket.OPEN) return { code: "closed" };
      socket.send(JSON.stringify({ type: "command", id: ++lastId, command }));
      return answerTo(lastId);
    }
    return { socket, token, greeting, code, member: Number(member), ask };
  }

  create(rules: object = { start: "day" }): Promise<Line> {
    return this.connect({ intent: "create", rules });
  }

  join({ code }: Line, name?: unknown): Promise<Line> {
    return this.connect({ intent: "join", code, name });
  }

  /** Another tab of the same member. */
  resume({ code, token }: Line): Promise<Line> {
    return this.connect({ intent: "resume", code }, token);
  }

  hangUp(): void {
    for (const socket of this.#sockets) socket.terminate();
  }
}

/** The few characters that follow a mark in a frame. */
function after(frame: Buffer, mark: string): string | null {
  const start = frame.indexOf(mark) + mark.length;
  return start < mark.length ? null : frame.toString("latin1", start, start + 10);
}

export const isDone = ({ code }: Answer): boolean => code === "done";
export const isTooLarge = ({ code }: Answer): boolean => code === "too-large";

/** Repeats until the first answer that is not "done", and gives that. */
export async function repeat(times: number, act: (time: number) => Promise<Answer>) {
  for (let time = 0; time < times; time++) {
    const answer = await act(time);
    if (!isDone(answer)) return answer;
  }
  return { code: "done" };
}

/** Players with no phone, and a host who will narrate. */
export async function lobby(client: HeavyClient, seats: number, nameOf = plainName): Promise<Line> {
  const host = await client.create();
  await repeat(seats, (seat) => host.ask({ type: "add-player", name: nameOf(seat) }));
  await host.ask({ type: "set-narrator", member: host.member });
  return host;
}

/** The same, at the first ballot. */
export async function narrated(client: HeavyClient, seats: number, nameOf = plainName) {
  const host = await lobby(client, seats, nameOf);
  await host.ask({ type: "start", moves: TO_THE_BALLOT });
  return host;
}

/** As many changes of one seat's vote as fit in a frame. */
export function voteChanges(text?: string) {
  const vote = (at: number) => ({ seat: 0, type: "vote", target: 1 + (at % 2), text });
  const fitting = (LIMITS.frameBytes - 100) / (Buffer.byteLength(JSON.stringify(vote(0))) + 1);
  const count = Math.min(LIMITS.movesAtOnce, 2 * Math.floor(fitting / 2));
  return { type: "play", moves: range(count).map(vote) };
}

/** Sends so many moves. A rate is a member's own, so each burst comes from a new narrator. */
export async function lengthen(client: HeavyClient, host: Line, moves: number, text?: string) {
  const play = voteChanges(text);
  const plays = Math.floor(RATES.moves.burst / play.moves.length);
  const last = await repeat(Math.ceil(moves / (plays * play.moves.length)), async () => {
    const narrator = await client.join(host);
    if (!isDone(narrator.greeting)) return narrator.greeting;
    await host.ask({ type: "set-narrator", member: narrator.member });
    const answer = await repeat(plays, () => narrator.ask(play));
    await host.ask({ type: "kick", member: narrator.member });
    // One that was dropped for sending too much at once is simply followed by the next.
    return answer.code === "closed" ? { code: "done" } : answer;
  });
  await host.ask({ type: "set-narrator", member: host.member });
  return last;
}
