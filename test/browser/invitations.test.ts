import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../src/client/index.ts";
import { describeInBrowser, inRoom, see, shot, tap, useParlour } from "./harness.ts";

describeInBrowser("an invitation", () => {
  const parlour = useParlour();

  async function room(): Promise<string> {
    const host = await createRoom(parlour.server.url, { name: "Ann" });
    onTestFinished(host.close);
    return host.code;
  }

  test("to no room says so before it asks for a name, and one with a full stop works", async () => {
    const code = await room();
    const page = await parlour.phone();
    await page.goto(parlour.link(code === "BBBBB" ? "CCCCC" : "BBBBB"));
    await page.getByRole("textbox").waitFor();
    expect(await page.locator("h1").textContent()).toBe("No such room");
    await page.goto(parlour.link(`${code}).`));
    await see(page, "You are invited");
    expect(page.url()).toBe(parlour.link(code));
  });

  test("that cannot be checked promises nothing, and can still be taken up", async () => {
    const code = await room();
    const answers = [(route) => route.fulfill({ status: 429 }), (route) => route.abort(), () => {}];
    for (const [index, answer] of answers.entries()) {
      const page = await parlour.phone();
      await page.route("**/api/rooms/*", answer);
      await page.goto(parlour.link(code));
      await page.getByLabel("Your name").fill(`Guest ${index}`);
      expect(await page.locator("h1").textContent()).toBe(`Room ${code}`);
      await tap(page, "Join");
      await inRoom(page);
    }
  });

  test.for([
    { warning: "virtual", urls: ["http://10.5.0.2:4040"], words: "It belongs to a VPN" },
    { warning: "ipv6-only", urls: [], words: "another phone’s hotspot" },
    { warning: "wsl", urls: [], words: "inside WSL" },
  ])("that phones may not reach comes with a warning: $warning", async ({ words, ...json }) => {
    const page = await parlour.television();
    await page.route("**/api/addresses", (route) => route.fulfill({ json }));
    await page.goto(`http://localhost:${parlour.server.port}/`);
    await tap(page, "Classic Mafia");
    await tap(page, "Make this the shared screen");
    await page.getByRole("img", { name: "QR code" }).waitFor();
    expect(await page.locator(".invite .field-error").allTextContents()).toEqual([
      expect.stringContaining(words),
    ]);
    await shot(page, `invite-${json.warning}`);
  });
});
