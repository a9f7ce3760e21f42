import { Refusal } from "../engine/refusal.ts";

export interface Transport {
  send(text: string): void;
  close(): void;
}

export interface Listener {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

/** Opens a transport to a runtime. It calls the listener only after it has returned. */
export type Dial = (listener: Listener) => Transport;

export async function dialServer(url: string): Promise<Dial> {
  const address = socketAddress(url);
  const Socket = await socketClass();
  return (listener) => {
    const socket = new Socket(address);
    socket.onopen = () => listener.opened();
    socket.onmessage = (event) => listener.received(String(event.data));
    socket.onerror = () => listener.closed();
    socket.onclose = () => listener.closed();
    return {
      send: (text) => socket.send(text),
      close() {
        socket.close();
        // Waiting for a dead far end to say goodbye would keep a program from exiting.
        socket.terminate?.();
      },
    };
  };
}

type SocketClass = new (address: string) => WebSocket & { terminate?(): void };

/** Node 20 has no WebSocket of its own, and that of later versions cannot be cut off. */
async function socketClass(): Promise<SocketClass> {
  if (globalThis.process?.release?.name !== "node") return WebSocket;
  return (await import("ws")).WebSocket as unknown as SocketClass;
}

/** A server may live under a path of a proxy's, so the socket is found under the whole address. */
function socketAddress(url: string): string {
  const [, secure, rest] = /^(?:http|ws)(s?):\/\/([^?#]+)/i.exec(String(url)) ?? [];
  if (rest === undefined || !isUrl(url)) {
    const message = `"${url}" is not a server's address. One looks like http://localhost:4040.`;
    throw new Refusal("unavailable", { type: "unreachable" }, message);
  }
  return `ws${secure?.toLowerCase()}://${rest.replace(/\/+$/, "")}/socket`;
}

/** `URL.canParse` is missing from phones that are only a few years old. */
function isUrl(text: string): boolean {
  try {
    return Boolean(new URL(text));
  } catch {
    return false;
  }
}
