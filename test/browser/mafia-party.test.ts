import { expect, test } from "vitest";
import { deal, describeInBrowser, eventually, see, tap, useParlour } from "./harness.ts";
import { expectOnStrip } from "./mafia-night.ts";
import { heading, holdingCard, NAMES, tapName } from "./mafia-table.ts";

describeInBrowser("a party of eight", () => {
  const parlour = useParlour({ pace: 0.1 });

  test("plays Killer in the Night to the handshake by taps, through a reload and a crash", async () => {
    const { page: host, code } = await parlour.host("killer-in-the-night", NAMES[0]);
    const phones = [host];
    for (const name of NAMES.slice(1, 8)) phones.push(await parlour.join(code, name));
    const screen = await parlour.show(code);
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    await deal(host);

    const roles = [];
    for (const phone of phones) {
      await heading(phone, "The deal");
      roles.push(await holdingCard(phone, (card) => card.getByRole("heading").textContent()));
      await tap(phone, "I know my card");
    }
    const dealt = (title) => [...roles.keys()].filter((seat) => roles[seat] === title);
    const [killers, [police], [healer], town] = ["Killer", "Police", "Healer", "Townsperson"].map(
      dealt,
    );
    expect([killers.length, town.length]).toEqual([2, 4]);
    let living = [...roles.keys()];

    async function day(victim, midBallot) {
      for (const seat of living.slice(0, living.length / 2 + 1)) {
        await tap(phones[seat], "I have heard enough");
      }
      const nominations = [
        [killers[0], victim],
        [police, killers[0]],
        [healer, killers[1]],
      ];
      for (const [seat, nominee] of nominations) {
        await heading(phones[seat], "Nominations");
        await tapName(phones[seat], nominee);
        await phones[seat].getByLabel("Why?").fill(`<b>${NAMES[nominee]}</b> blinked`);
        await tap(phones[seat], `Nominate ${NAMES[nominee]}`);
        await see(screen, `<b>${NAMES[nominee]}</b> blinked`);
      }
      for (const [, nominee] of nominations) await tap(phones[nominee], "I am done");
      for (const [cast, seat] of living.entries()) {
        await see(screen, cast < living.length - 1 ? `${cast} of ${living.length}` : "last vote");
        if (cast === 3) await midBallot?.();
        await heading(phones[seat], "The vote");
        await tapName(phones[seat], seat === victim ? killers[0] : victim);
      }
      living = living.filter((seat) => seat !== victim);
    }

    async function night(victim, checked, midNight) {
      for (const seat of living) await heading(phones[seat], "Night falls");
      await tapName(phones[police], checked);
      await expectOnStrip(phones[police], `${NAMES[checked]} is guilty.`);
      await tapName(phones[killers[0]], victim);
      await expectOnStrip(phones[killers[1]], `${NAMES[killers[0]]} chose ${NAMES[victim]}.`);
      await midNight?.();
      await tapName(phones[killers[1]], victim);
      for (const seat of living.filter((other) => other === healer || town.includes(other))) {
        await tapName(phones[seat], police);
      }
      living = living.filter((seat) => seat !== victim);
    }

    await day(town[0], async () => {
      const voter = phones[living[0]];
      await voter.reload();
      await see(voter, "You have voted");
      expect(await voter.locator('.picker-name[aria-pressed="true"]').count()).toBe(1);
    });
    await night(town[1], killers[0], async () => {
      const isReconnecting = (page) => page.getByText(/Reconnecting/).count();
      await parlour.server.kill("SIGKILL");
      await eventually(() => isReconnecting(screen)).toBe(1);
      await parlour.server.restart();
      for (const page of [...phones, screen]) await eventually(() => isReconnecting(page)).toBe(0);
    });
    await see(screen, "Day 2 · 6 alive");
    await see(phones[town[1]], "You are a ghost");
    await day(town[2]);
    await night(town[3], killers[1]);

    await see(screen, "Two innocent players shake hands: a win for the town");
    await see(phones[police], "Offer your hand to someone you trust");
    await holdingCard(phones[police], (_, slideTo) =>
      slideTo(phones[police].getByRole("button", { name: "Show everyone my card" })),
    );
    await see(screen, `${NAMES[police]} showed their card`);
    await tapName(phones[healer], police);
    await tap(phones[healer], `Offer your hand to ${NAMES[police]}`);
    await see(phones[police], "Offers you a hand");
    await tapName(phones[police], healer);
    await tap(phones[police], `Shake with ${NAMES[healer]}`);

    await heading(screen, "Victory for the town");
    for (const [seat, phone] of phones.entries()) {
      await see(phone, killers.includes(seat) ? "You lost this one." : "You won!");
    }
  }, 600_000);
});
