import { expect, test } from "vitest";
import { presets } from "../../src/games/mafia/presets.ts";
import { describeInBrowser, see, tap, useParlour } from "./harness.ts";
import { answerByTaps, expectOnStrip } from "./mafia-night.ts";
import { heading, holdingCard, NAMES, seatTable, tapName, UNHURRIED } from "./mafia-table.ts";

const DEAL = ["detective", "witch", "hunter", "idiot", ..."MMMMTTTT"];
const [ANN, BEN, CAT, , EVE, FAY, GUS, HAL, IDA] = DEAL.keys();
const WOLVES = [EVE, FAY, GUS, HAL];

describeInBrowser("a table of twelve", () => {
  const parlour = useParlour({ pace: UNHURRIED });

  test("plays langrensha to its end by taps, beside a shared screen", async () => {
    const table = await seatTable(parlour, DEAL, presets.langrensha);
    const screen = await parlour.show(table.host.code);
    const phones = [];
    for (const seat of DEAL.keys()) phones.push(await table.open(seat));

    /** The screen and a phone tell each beat in turn, and the host cuts each short. */
    async function beats(...titles) {
      for (const title of titles) {
        for (const page of [screen, phones[ANN]]) await heading(page, title);
        await table.host.carryOn();
      }
    }
    /** Those with no move given suspect somebody. */
    async function watch(title, moves) {
      await heading(screen, title);
      for (const seat of table.living()) {
        await heading(phones[seat], title);
        const { view } = table.seats[seat];
        const wanted = Object.entries(moves[seat] ?? { type: "suspect" });
        const move = view.moves.find((each) => wanted.every(([key, is]) => each[key] === is));
        await answerByTaps(phones[seat], view, move);
      }
    }
    const hunt = (target) => Object.fromEntries(WOLVES.map((w) => [w, { type: "kill", target }]));
    async function speak(seat, words = "") {
      await screen.locator(".mafia-speaker", { hasText: NAMES[seat] }).waitFor();
      if (words) await phones[seat].getByLabel("Speak aloud, or type").fill(words);
      await tap(phones[seat], "I am done");
    }
    async function ballot(title, choiceOf) {
      await heading(screen, title);
      for (const seat of table.host.view.voters) {
        await heading(phones[seat], title);
        await tapName(phones[seat], choiceOf(seat));
      }
    }

    for (const phone of phones) {
      await holdingCard(phone, () => {});
      await tap(phone, "I know my card");
    }
    await watch("Midnight", { ...hunt(CAT), [ANN]: { type: "investigate", target: FAY } });
    await watch("Before dawn", { [BEN]: { type: "poison", target: HAL } });

    // The night's dead take part in the election, knowing nothing.
    for (const [seat, phone] of phones.entries()) {
      await tap(phone, [ANN, CAT, EVE].includes(seat) ? "I am a candidate" : "Not me");
    }
    await expectOnStrip(phones[ANN], "Fay is guilty.");
    await speak(ANN, "<b>Fay</b> is a wolf");
    await see(screen, "<b>Fay</b> is a wolf");
    await tap(phones[EVE], "Stop being a candidate");
    await phones[EVE].getByRole("dialog").waitFor();
    await tap(phones[EVE], "Stop being a candidate");
    await see(screen, "Eve is no longer a candidate");
    await speak(CAT);
    await see(phones[EVE], "You do not vote: you were a candidate in this election.");
    await ballot("Elect a Sheriff", (seat) => (seat === BEN ? ANN : CAT));
    await see(screen, "from Ben");
    await beats("Who voted for whom", "Cat is the Sheriff", "Cat did not", "Hal did not");

    await tapName(phones[CAT], GUS);
    await tap(phones[CAT], "Shoot Gus");
    await beats("Gus is shot by Cat");
    await heading(phones[CAT], "The next Sheriff");
    await tapName(phones[CAT], ANN);
    await tap(phones[CAT], "Pick Ann");
    await beats("Ann is Sheriff after Cat");
    for (const seat of [HAL, GUS]) await speak(seat);

    await see(screen, "Speeches");
    await tapName(phones[ANN], BEN);
    for (const seat of [...table.living().slice(1), ANN]) await speak(seat);
    // Four against four, and the captain's vote counts for one and a half.
    const votes = { [ANN]: FAY, [BEN]: FAY, 3: FAY, [IDA]: FAY, 11: 11 };
    await ballot("The vote", (seat) => votes[seat] ?? IDA);
    await heading(screen, "Who voted for whom");
    expect(await screen.locator(".mafia-count").allTextContents()).toEqual(["4.5", "4", "1"]);
    await beats("Who voted for whom", "Fay is voted out");
    await speak(FAY);

    await watch("Midnight", { ...hunt(IDA), [ANN]: { type: "investigate", target: EVE } });
    await watch("Before dawn", { [BEN]: { type: "save" } });
    await beats("Nobody died");
    await tap(phones[EVE], "Use a power");
    await tap(phones[EVE], "Confess");
    await tap(phones[EVE], "Confess: do it now");
    await beats("Eve confesses");

    await heading(screen, /^Victory for the village/i);
    for (const [seat, phone] of phones.entries()) {
      await see(phone, WOLVES.includes(seat) ? "You lost this one." : "You won!");
    }
  }, 600_000);
});
