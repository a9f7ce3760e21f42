// Who gets into a room: past its lock, after being removed, and with the host gone.
import { describe, expect, it } from "vitest";
import { TAKE_OVER_AFTER_MS } from "../../src/rooms/limits.ts";
import { memoryStore } from "../../src/runtime/memory-store.ts";
import { gather, openHouse, refusedFor, settle } from "../support/party.ts";

const WEEK = 7 * 24 * 3_600_000;

async function amongBots(settings = {}, options = {}) {
  const house = openHouse(options);
  const ann = await house.create({ name: "Ann", settings });
  await ann.start({ fit: true });
  await ann.pause();
  return { ...house, ann, code: ann.code };
}

async function askAsAnn({ join, ann, code }, options = {}) {
  const phone = await join(code, options);
  await phone.askForSeat(ann.me.id);
  return phone;
}

describe("when the host's phone dies among bots, their new one", () => {
  it("takes over after a minute, with the seat", async () => {
    const party = await amongBots();
    const { ann, time, resume } = party;
    const { role } = ann.view.players[0];
    ann.close();
    const phone = await askAsAnn(party);
    await refusedFor(phone.takeOver(), "host-is-here");
    await time.pass(TAKE_OVER_AFTER_MS);
    await phone.takeOver();
    expect(phone.me).toMatchObject({ name: "Ann", seat: 0, host: true });
    expect(phone.view.players[0].role).toBe(role);
    await refusedFor(resume(ann.code, ann.token), "wrong-token");
  });

  it("gets the seat from a bot that stands in", async () => {
    const party = await amongBots();
    await party.ann.giveSeat(party.ann.me.id, "bot");
    party.ann.close();
    const phone = await askAsAnn(party);
    await party.time.pass(TAKE_OVER_AFTER_MS);
    await phone.takeOver();
    expect(phone.me).toMatchObject({ name: "Ann", seat: 0, host: true });
  });

  it("must ask a person, if one is there to say who it is", async () => {
    const party = await amongBots();
    await party.join(party.code, { name: "Ben" });
    party.ann.close();
    const phone = await askAsAnn(party);
    await party.time.pass(TAKE_OVER_AFTER_MS);
    await refusedFor(phone.takeOver(), "needs-a-name");
  });
});

describe("a locked room", () => {
  it.each([
    ["that evening", {}, TAKE_OVER_AFTER_MS],
    ["a week later, if it is kept", { kept: true, remote: false }, WEEK],
  ])("opens to its spare key, and to no name, %s", async (_, settings, ms) => {
    const party = await amongBots({ ...settings, locked: true });
    const { ann, code, join, time } = party;
    const spareKey = await ann.spareKey();
    ann.close();
    await time.pass(ms);
    await refusedFor(join(code, { name: "Ann" }), "room-locked");
    await refusedFor(join(code), "room-locked");
    for (const wrong of ["BBBB-BBBB", "", code]) {
      await refusedFor(join(code, { spareKey: wrong }), "wrong-spare-key");
    }
    await refusedFor(join(code, { name: "Ann", spareKey }), "name-taken");

    const phone = await askAsAnn(party, { spareKey: spareKey.toLowerCase().replace("-", " ") });
    await time.pass(TAKE_OVER_AFTER_MS);
    await phone.takeOver();
    expect(phone.me).toMatchObject({ name: "Ann", host: true });
    expect([phone.room.settings.locked, await phone.spareKey()]).toEqual([true, spareKey]);
  });

  it("tells its spare key to hosts alone", async () => {
    const { host, players } = await gather({ people: 1 });
    await host.setSettings({ locked: true });
    const letters = (await host.spareKey()).slice(0, 4);
    await refusedFor(players[0].spareKey(), "host-only");
    expect(JSON.stringify([players[0].room, players[0].me])).not.toContain(`${letters}-`);
  });

  it("tells whoever runs the server, when someone is shut out and no host is there", async () => {
    const told = [];
    const lockedOut = (...news) => told.push(news);
    const { ann, code, join } = await amongBots({ locked: true }, { lockedOut });
    const spareKey = await ann.spareKey();
    await refusedFor(join(code, { name: "Ben" }), "room-locked");
    expect(told).toEqual([]);
    ann.close();
    await settle();
    await refusedFor(join(code, { name: "Ann" }), "room-locked");
    expect(told).toEqual([[code, spareKey]]);
  });
});

describe("a removed guest", () => {
  const device = "the pest's browser";

  async function withPest(options = {}) {
    const party = await gather(options);
    const pest = await party.join(party.host.code, { name: "Pest", device });
    return { ...party, pest, code: party.host.code };
  }

  it("can come back, unless the host says otherwise", async () => {
    const { host, pest, join, code } = await withPest();
    await host.kick(pest.me.id);
    expect((await join(code, { name: "Pest", device })).me.name).toBe("Pest");
  });

  it("is kept out under any name, in every tab, and nobody else is", async () => {
    const { host, pest, join, code } = await withPest();
    const tab = await join(code, { screen: true, device });
    await host.kick(pest.me.id, { keepOut: true });
    await settle();
    expect(tab.status).toBe("closed");
    const spareKey = await host.spareKey();
    for (const as of [{ name: "Pest" }, { name: "Angel" }, { screen: true }, { spareKey }]) {
      await refusedFor(join(code, { ...as, device }), "kept-out");
    }
    expect((await join(code, { name: "Ben", device: "another browser" })).me.name).toBe("Ben");
  });

  it("stays out through a restart, until a host lets them back", async () => {
    const store = memoryStore();
    const { host, pest, code, close } = await withPest({ store });
    await host.kick(pest.me.id, { keepOut: true });
    expect(JSON.stringify([await store.read(code, 0), host.room])).not.toContain(device);
    await close();
    const { join, resume } = openHouse({ store });
    await refusedFor(join(code, { device }), "kept-out");
    const again = await resume(code, host.token);
    expect(again.room.keptOut).toEqual([{ id: pest.me.id, name: "Pest" }]);
    await refusedFor((await join(code)).letBack(pest.me.id), "host-only");
    await again.letBack(pest.me.id);
    expect((await join(code, { name: "Pest", device })).room.keptOut).toEqual([]);
  });

  it("whose program names no device cannot be kept out, and the host is told", async () => {
    const { host, players } = await gather({ people: 1 });
    await refusedFor(host.kick(players[0].me.id, { keepOut: true }), "unknown-device");
    expect(players[0].status).toBe("connected");
  });
});
