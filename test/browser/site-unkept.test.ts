import { expect, test } from "vitest";
import { useSite } from "./device-site.ts";
import { describeInBrowser, see } from "./harness.ts";

describeInBrowser("a site that cannot be kept for playing offline", () => {
  const site = useSite();

  // The harness fails a test whose page has thrown.
  test("throws nothing, and plays", async () => {
    const page = await site.open(async (page) => {
      await page.addInitScript(() => {
        const { register } = ServiceWorkerContainer.prototype;
        ServiceWorkerContainer.prototype.register = function () {
          window.registering = register.call(this, "./missing.js");
          return window.registering.then();
        };
      });
    });
    await page.waitForFunction("'registering' in window");
    expect(await page.evaluate("registering.catch(String)")).toContain("404");
    await page.locator('[data-preset="classic"]').click();
    await see(page, "Pass it round");
  });
});
