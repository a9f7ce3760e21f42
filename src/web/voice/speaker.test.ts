import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sentencesOf, speakingMs } from "../../text/speech.ts";
import { createSpeaker, watchdogMs } from "./speaker.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const line = (text) => ({ id: text, text });

function speakerWith(behave) {
  const log = [];
  const speaker = createSpeaker({
    utter(sentence, ended) {
      log.push(sentence);
      behave(ended, sentence);
    },
    cancel: () => void log.push("cancel"),
  });
  return { speaker, log };
}

const fluent = (ended) => setTimeout(() => ended(true), 500);

test("says one sentence at a time, in order", async () => {
  const { speaker, log } = speakerWith(fluent);
  speaker.say([line("Night falls. Who is there?"), line("天黑了。请闭眼。")]);
  await vi.advanceTimersByTimeAsync(499);
  expect(log).toEqual(["Night falls."]);
  await vi.runAllTimersAsync();
  expect(log).toEqual(["Night falls.", "Who is there?", "天黑了。", "请闭眼。"]);
});

test("cancels a sentence that never ends, and goes on to the next", async () => {
  const { speaker, log } = speakerWith((ended, sentence) => sentence !== "Stuck." && fluent(ended));
  const settled = vi.fn();
  speaker.say([line("Stuck. Next.")]).then(settled);
  await vi.advanceTimersByTimeAsync(watchdogMs("Stuck.") - 1);
  expect(log).toEqual(["Stuck."]);
  await vi.runAllTimersAsync();
  expect(log).toEqual(["Stuck.", "cancel", "Next."]);
  expect(settled).toHaveBeenCalled();
});

test("the late end of a cancelled sentence does not cut the next one short", async () => {
  const ends = [];
  const { speaker, log } = speakerWith((ended) => ends.push(ended));
  speaker.say([line("One. Two. Three.")]);
  await vi.advanceTimersByTimeAsync(watchdogMs("One.") + 200);
  ends[0](true);
  await vi.advanceTimersByTimeAsync(1000);
  expect(log).toEqual(["One.", "cancel", "Two."]);
});

test.each([
  ["fails", (ended) => ended(false)],
  ["throws", () => JSON.parse("")],
])("takes the time to read a line when the engine %s", async (_, behave) => {
  const { speaker } = speakerWith(behave);
  const text = "Everyone, close your eyes.";
  const settled = vi.fn();
  speaker.say([{ id: "a", text, pauseMs: 700 }]).then(settled);
  await vi.advanceTimersByTimeAsync(speakingMs(text) + 700);
  expect(settled).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(200);
  expect(settled).toHaveBeenCalled();
});

test("drops a line, unless it has been begun or insists", async () => {
  const { speaker, log } = speakerWith(fluent);
  const said = speaker.say([
    line("Ann died. She was a Doctor."),
    line("Old."),
    { ...line("New."), insists: true },
  ]);
  speaker.drop(["Ann died. She was a Doctor.", "Old.", "New."]);
  await vi.runAllTimersAsync();
  await said;
  expect(log).toEqual(["Ann died.", "She was a Doctor.", "New."]);
});

test("a hush settles everything at once, and what follows it is still said", async () => {
  const { speaker, log } = speakerWith(fluent);
  const said = speaker.say([{ ...line("One. Two."), pauseMs: 9000 }, line("Three.")]);
  speaker.hush();
  speaker.say([line("After.")]);
  await said;
  await vi.runAllTimersAsync();
  expect(log).toEqual(["One.", "cancel", "After."]);
});

test.each(["word ".repeat(56), "字".repeat(280), "x".repeat(280)])(
  "a player's longest text is cut into pieces that lose nothing",
  (text) => {
    const pieces = sentencesOf(text);
    expect(Math.max(...pieces.map(speakingMs))).toBeLessThanOrEqual(9000);
    expect(pieces.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
  },
);
