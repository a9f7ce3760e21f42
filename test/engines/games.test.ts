import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { describeWith } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { chromium87 } from "./chromium-87.ts";
import {
  type Devices,
  loadingRules,
  mafiaInARoom,
  mafiaOnOneDevice,
  reversalInARoom,
} from "./games.ts";
import { openTab, PHONE } from "./tab.ts";
import { firefox, firefox115, webkit } from "./webdriver.ts";

const ENGINES = [
  { engine: chromium87, agent: /Chrome\/87\./, needsFills: true },
  { engine: firefox115, agent: /Firefox\/115\./, needsFills: true },
  { engine: firefox, agent: /Firefox\//, needsFills: false },
  { engine: webkit, agent: /Version\/.* Safari\//, needsFills: false },
];

for (const { engine, agent, needsFills } of ENGINES) {
  describeWith(engine.needs, engine.isThere, engine.name, () => {
    const devices = {} as Devices;
    const tabs = () => [devices.phone, devices.television].filter(Boolean);
    beforeAll(async () => {
      devices.server = await startServer({ web: true, pace: 0.05 });
      devices.phone = await openTab(engine);
      devices.television = await openTab(engine);
    }, 300_000);
    afterEach(async () => {
      for (const tab of tabs()) await tab.leave();
      expect(tabs().flatMap(({ errors }) => errors.splice(0))).toEqual([]);
    });
    afterAll(() => Promise.all([devices.server?.stop(), ...tabs().map((tab) => tab.close())]));

    test("fetches the fills only if it needs them, and has its errors heard", async () => {
      const { phone, server } = devices;
      await phone.open(server.port, "", PHONE);
      await phone.read("[data-preset]");
      expect(await phone.run(() => navigator.userAgent)).toMatch(agent);
      expect(await phone.run(() => isSecureContext)).toBe(false);
      expect(phone.fetched.some((path) => path.includes("/fills-"))).toBe(needsFills);
      await phone.run(() => reportError(new Error("On purpose")));
      await expect(phone.read(".never-drawn")).rejects.toThrow(/On purpose|Script error/);
      phone.errors.length = 0;
    });

    test("plays Mafia as a phone and a television", () => mafiaInARoom(devices));
    test("plays Reversal as a phone and a television", () => reversalInARoom(devices));
    test("plays Mafia on one device", () => mafiaOnOneDevice(devices));
    test("hosts a room and loads a rules file", () => loadingRules(devices));
  });
}
