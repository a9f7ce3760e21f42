// A relay on loopback in front of PostgreSQL, whose connections can go silent and stay open.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** What is lost from then on: the query and all else, only what is sent, or only the answers. */
type Loss = "both" | "queries" | "answers";

export async function relayTo(database: string) {
  const url = new URL(database);
  const port = Number(url.port);
  const links = [];
  let trap = null;

  const relay = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port, noDelay: true });
    const link = { near, far, loss: null, listens: false };
    links.push(link);
    for (const socket of [near, far]) socket.on("error", () => {});
    far.on("data", (bytes) => [null, "queries"].includes(link.loss) && near.write(bytes));
    far.on("close", () => link.loss || near.end());
    near.on("end", () => link.loss || far.end()).on("close", () => link.loss || far.end());
    near.on("data", (bytes) => {
      link.listens ||= bytes.includes("listen ");
      if (trap && !link.loss && bytes.includes(trap.words)) {
        link.loss = trap.loss;
        if (trap.passes) far.write(trap.passes(bytes));
        trap.sprung(link);
        trap = null;
      }
      if ([null, "answers"].includes(link.loss)) far.write(bytes);
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    relay.close();
    for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
  });
  url.port = String(relay.address().port);

  return {
    url: url.href,
    /** Silences the next connection to send some words, after the part of them that `passes`. */
    silenceAt: (words: string, loss: Loss = "both", passes?) =>
      new Promise((sprung) => {
        trap = { words, loss, passes, sprung };
      }),
    /** Silences the connections that are open now, or some of them. */
    silence(loss: Loss = "both", which = (_link) => true) {
      const chosen = links.filter((link) => !link.far.destroyed && which(link));
      for (const link of chosen) link.loss = loss;
      return chosen;
    },
    /** Takes no more connections. Those that are open stay so. */
    refuseNew: () => void relay.close(),
  };
}
