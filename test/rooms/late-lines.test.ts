import { expect, it, onTestFinished, vi } from "vitest";
import { resumeOver } from "../../src/client/enter.ts";
import { dealFixed, gather, refused, settle } from "../support/party.ts";

const TOWN = ["detective", "healer", "townsperson", "townsperson"];

it("a whisper that waited through a drop never reaches the next game's partners", async () => {
  const { host, players, dial } = await gather({ people: 7, rules: "midnight-crew" });
  await dealFixed(host, ["mafia", "mafia", "townsperson", ...TOWN]);
  await host.play({ type: "advance" });

  let isDown = false;
  let cut = () => {};
  const flaky = (listener) => {
    const transport = dial(listener);
    cut = listener.closed;
    return { ...transport, send: (text) => isDown || transport.send(text) };
  };
  const phone = await resumeOver(flaky, host.code, players[0].token);
  onTestFinished(phone.close);
  isDown = true;
  const whisper = refused(phone.say("mafia", "the third is a fool"), "not-allowed");
  await host.abandon();
  await dealFixed(host, ["mafia", "townsperson", "mafia", ...TOWN]);
  await host.play({ type: "advance" });
  isDown = false;
  cut();
  await whisper;
  await vi.waitFor(() => expect(phone.status).toBe("connected"));
  await phone.say("mafia", "hello, partner");
  await settle();
  expect(players[2].chat.map(({ text }) => text)).toEqual(["hello, partner"]);
});
