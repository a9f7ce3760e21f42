import { expect, test } from "vitest";
import { narrate } from "../../src/text/mafia/narration/index.ts";
import { sentencesOf } from "../../src/text/speech.ts";
import {
  describeInBrowser,
  eventually,
  expectAccessible,
  inRoom,
  see,
  shot,
  tap,
  useParlour,
} from "./harness.ts";
import { heardOn, loadVoices, saidOn, standInSpeech } from "./speech.ts";
import { openTable } from "./voice-table.ts";

describeInBrowser("the narrator's voice", () => {
  // A beat outlasts the test unless the host cuts it short, so no line can be missed by chance.
  const parlour = useParlour({ pace: 20 });

  async function screenOf(code: string, faults = {}, options = {}) {
    const page = await parlour.television(options);
    await standInSpeech(page, faults);
    await page.goto(`${parlour.link(code)}#screen`);
    await inRoom(page);
    return page;
  }

  test("tells a whole game, each line once, through an engine that sometimes sticks", async () => {
    const rules = { theme: "mob", narration: "story", names: { mafia: "the Biscuit Gang" } };
    const table = await openTable(parlour.server.url, rules);
    const { host, step } = table;
    const screen = await screenOf(host.code, { sticksEvery: 8 });
    const guest = await parlour.phone();
    await standInSpeech(guest);
    await parlour.join(host.code, "Gus", guest);
    await tap(screen, "Hear the narrator");
    const script = ["Good evening.", "Can you hear me at the back?"];
    await eventually(() => saidOn(screen)).toEqual(script);

    const hear = async (beat = null) => {
      const lines = narrate(host.view, { language: "en", seed: `${host.code}/1`, beat });
      script.push(...lines.flatMap(({ text }) => sentencesOf(text)));
      await eventually(() => saidOn(screen)).toEqual(script);
      for (const { text } of lines) {
        for (const page of [screen, guest])
          await page.locator(".caption").getByText(text).waitFor();
      }
    };
    const hearBeatAndStep = async () => {
      await hear(host.room.beats[0].event);
      await shot(screen, `voice-${host.room.beats[0].event.type}`);
      await host.carryOn();
      await hear();
    };

    await host.sitOut(host.room.members.find(({ name }) => name === "Gus").id);
    await host.start();
    const [[mafia], [healer], [first, second]] = await Promise.all(
      ["mafia", "healer", "townsperson"].map(table.holding),
    );
    await hear();
    await step();
    await hear();
    await eventually(async () => (await heardOn(screen)).playing).toBeGreaterThan(0);
    await step([mafia, "kill", first]);
    await hearBeatAndStep();
    expect((await heardOn(screen)).playing, "the night's sound by day").toBe(0);
    await step();
    await hear();
    await step([mafia, "vote", second]);
    await hearBeatAndStep();
    await step([mafia, "kill", healer], [healer, "heal", healer]);
    await hearBeatAndStep();
    await step();
    await hear();
    await step([healer, "vote", mafia]);
    await hearBeatAndStep();

    expect(script).toContain("They were the Biscuit Gang.");
    expect(script).toContain("Victory for the Mob.");
    expect((await heardOn(screen)).stuck).toBeGreaterThanOrEqual(3);
    expect(await heardOn(guest)).toMatchObject({ said: [], sounds: 0 });
  });

  test("drops what the game has left behind, and reads nothing again after a reload", async () => {
    const { host, step } = await openTable(parlour.server.url, { reveal: "none" });
    const screen = await screenOf(host.code);
    await host.start();
    await see(screen, "Look at your card");
    // The deal's one sentence lasts until the test ends it, and its watchdog never wakes.
    await screen.evaluate(() => {
      const { speak } = speechSynthesis;
      const { setTimeout: later } = window;
      speechSynthesis.speak = (utterance) => {
        if (!utterance.text.startsWith("Look")) return speak(utterance);
        window.finish = utterance.onend;
        speak(Object.assign(utterance, { onend: null }));
        window.setTimeout = () => void Object.assign(window, { setTimeout: later });
      };
    });
    await tap(screen, "Hear the narrator");
    await eventually(() => saidOn(screen)).toEqual(["Look at your card, and show nobody."]);
    await step();
    await see(screen, "Night 1 falls");
    await step();
    await host.carryOn();
    await see(screen, "Talk it over.");
    await screen.evaluate(() => window.finish());
    await eventually(async () => (await saidOn(screen)).slice(1)).toEqual([
      "Day 1.",
      "Talk it over.",
    ]);

    await screen.reload();
    await tap(screen, "Tap to bring back the sound");
    await step();
    await eventually(() => saidOn(screen)).toEqual(["Time to vote."]);
  });

  test("a guest can choose a voice that arrives late, and leave the night's sound off", async () => {
    const { host, step } = await openTable(parlour.server.url, "classic");
    const phone = await parlour.phone();
    await standInSpeech(phone);
    await parlour.join(host.code, "Gus", phone);
    await host.start();
    await tap(phone, "Voice and sound: off");
    await phone.getByLabel("Play on this device").check();
    await see(phone, "the words are only shown");
    await loadVoices(phone);
    const choice = phone.getByRole("combobox", { name: "Voice" });
    await choice.waitFor();
    expect(await choice.locator("option").allTextContents()).toEqual([
      "Alice",
      "Bob",
      "Cloud (needs the internet)",
    ]);
    await choice.selectOption("Bob");
    const last = async () => (await heardOn(phone)).said.at(-1);
    await eventually(last).toEqual({ text: "Can you hear me at the back?", voice: "Bob" });
    await expectAccessible(phone);
    await shot(phone, "voice-settings");
    await phone.getByLabel("Wind and rain at night").uncheck();
    await tap(phone, "Close");
    await step();
    await eventually(last).toEqual({ text: "Heads down, and choose a name.", voice: "Bob" });
    expect((await heardOn(phone)).playing).toBe(0);
  });

  test("speaks the language of its device", async () => {
    const { host } = await openTable(parlour.server.url, "classic");
    const screen = await screenOf(host.code, {}, { locale: "zh-CN" });
    await loadVoices(screen);
    await host.start();
    await screen.locator(".caption").getByRole("button", { name: "打开旁白" }).click();
    await eventually(async () => (await heardOn(screen)).said).toEqual([
      { text: "请看自己的牌，别让旁人看见。", voice: "Ting" },
    ]);
  });

  test("captions carry on alone in a browser with no speech, sound or storage", async () => {
    const { host, step, holding } = await openTable(parlour.server.url, "classic");
    const screen = await parlour.television();
    await screen.addInitScript(() => {
      for (const name of ["speechSynthesis", "SpeechSynthesisUtterance", "AudioContext"]) {
        delete window[name];
      }
      Object.defineProperty(window, "sessionStorage", { get: () => JSON.parse("") });
    });
    await screen.goto(`${parlour.link(host.code)}#screen`);
    await tap(screen, "Hear the narrator");
    const read = async (words: string) => {
      await screen.locator(".caption").getByText(words).waitFor();
      await screen.locator("[aria-live]").getByText(words).first().waitFor();
    };
    await host.start();
    const [[mafia], [victim, voter]] = await Promise.all(["mafia", "townsperson"].map(holding));
    await read("Look at your card");
    await step();
    await read("Night 1 falls on the town.");
    await step([mafia, "kill", victim]);
    await read(`${victim.me.name} died in the night.`);
    await read("They were a Townsperson.");
    await host.carryOn();
    await step();
    await read("Time to vote.");
    await step([voter, "vote", mafia]);
    await read(`${mafia.me.name} is voted out.`);
    await host.carryOn();
    await read("Victory for the town.");
  });
});
