import { Refusal } from "../engine/refusal.ts";

export interface Line {
  send(text: string): void;
  close(): void;
}

export interface Listener {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

/** Opens a line to a runtime. It calls the listener only after it has returned. */
export type Dial = (listener: Listener) => Line;

export async function dialServer(url: string): Promise<Dial> {
  const address = socketAddress(url);
  // Node 20 has no WebSocket of its own.
  const Socket = globalThis.WebSocket ?? ((await import("ws")).WebSocket as unknown);
  return (listener) => {
    const socket = new Socket(address);
    socket.onopen = () => listener.opened();
    socket.onmessage = (event) => listener.received(String(event.data));
    socket.onerror = () => listener.closed();
    socket.onclose = () => listener.closed();
    return socket;
  };
}

/** A server may live under a path of a proxy's, so the socket is found under the whole address. */
function socketAddress(url: string): string {
  const [, secure, rest] = /^(?:http|ws)(s?):\/\/([^?#]+)/i.exec(String(url)) ?? [];
  if (rest === undefined) {
    const message = `"${url}" is not a server's address. It should begin with http:// or https://.`;
    throw new Refusal("unavailable", { type: "unreachable" }, message);
  }
  return `ws${secure?.toLowerCase()}://${rest.replace(/\/+$/, "")}/socket`;
}
