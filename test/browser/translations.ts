// Shows a test's screen in other languages, for a translator to look at: PARLOUR_LANGUAGES=de,ru.
import { appendFileSync, mkdirSync } from "node:fs";
import type { Page } from "playwright-core";
import { ABOUT } from "../../src/text/messages/languages.ts";

export const OTHER_LANGUAGES = process.env.PARLOUR_LANGUAGES?.split(",") ?? [];

/** As if the browser's own language had been changed. */
export async function showIn(page: Page, language: string): Promise<void> {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, language);
  await page.locator(`html[lang="${ABOUT[language].tag}"]`).waitFor();
}

/** The words that are broken across lines, cut off by their box, or off the side of the page. */
export function misfitsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const found = new Set<string>();
    const range = document.createRange();
    function isCut(word, inner) {
      for (let box = inner; box !== document.body; box = box.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(box);
        if (/auto|scroll/.test(overflowX + overflowY)) return false;
        const edge = box.getBoundingClientRect();
        const isBeside = word.right > edge.right + 2 || word.left < edge.left - 2;
        const isBelow = word.top + word.height / 2 > edge.bottom;
        const hasEdge = overflowX !== "visible" || box.tagName === "BUTTON";
        if (hasEdge && (isBeside || (isBelow && overflowY !== "visible"))) return true;
      }
      return word.right > innerWidth + 1;
    }
    const within = [...document.querySelectorAll("body, dialog[open]")].at(-1);
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode;
      const parent = node.parentElement;
      const isSeen = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      if (!isSeen || parent.closest(".sr-only, option")) continue;
      const words = node.textContent.matchAll(/[\p{Script=Latin}\p{Script=Cyrillic}]{2,}|\p{L}/gu);
      for (const { 0: word, index } of words) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [first, ...rest] = range.getClientRects();
        const isHyphenated = node.textContent[index - 1] === "\u00ad";
        const isBroken = !isHyphenated && rest.some(({ top }) => top > first.top + 4);
        const where = `"${node.textContent.slice(0, 60)}" in .${parent.closest("[class]")?.classList[0]}`;
        if (isBroken) found.add(`broken ${word}: ${where}`);
        else if (first && isCut(first, parent)) found.add(`cut: ${where}`);
      }
    }
    return [...found];
  });
}

/** Adds the screen's words to screenshots/TAG/words.txt, and what does not fit to misfits.txt. */
export async function saveInOtherLanguages(page: Page, name: string, isSaved: boolean) {
  const { width } = page.viewportSize();
  const inEnglish = await misfitsOn(page);
  for (const language of OTHER_LANGUAGES) {
    const folder = `screenshots/${language}`;
    mkdirSync(folder, { recursive: true });
    await showIn(page, language);
    if (isSaved) await page.screenshot({ path: `${folder}/${name}-${width}.png` });
    const words = await page.locator("body, dialog[open]").last().innerText();
    appendFileSync(`${folder}/words.txt`, `## ${name}\n${words.replace(/\n+/g, " | ")}\n`);
    const misfits = (await misfitsOn(page)).filter((misfit) => !inEnglish.includes(misfit));
    const lines = misfits.map((misfit) => `${name}-${width}: ${misfit}\n`);
    appendFileSync(`${folder}/misfits.txt`, lines.join(""));
  }
  await showIn(page, "en");
}
