// The manual's page of roles and its portraits, made from the words and drawings of the cards.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { inPack, ROLES } from "../../src/games/mafia/roles/index.ts";
import type { RoleId, Theme } from "../../src/games/mafia/rules.ts";
import { defaults, ROLE_IDS, THEMES } from "../../src/games/mafia/rules.ts";
import { guideTo } from "../../src/text/mafia/cards.ts";
import { namesOf } from "../../src/text/mafia/names.ts";
import { paperText } from "../../src/text/messages/paper.ts";
import { inVillage, themed } from "../../src/web/art/themes.ts";
import { root } from "../stamps.js";

export const PAGE = "docs/roles.md";
/** Copies, since the package has the manual and no source. Nothing else belongs in this folder. */
export const PORTRAITS = "docs/images/roles";

const ART = join(root, "src/web/art/roles");
const PORTRAIT_PIXELS = 80;

const SIDES: readonly { title: string; about: string; has(role: RoleId): boolean }[] = [
  {
    title: "The town",
    about: "They win together, the dead included.",
    has: (role) => ROLES[role].side === "town",
  },
  {
    title: "The mafia: the pack",
    about: "They know each other, and choose one victim a night.",
    has: inPack,
  },
  {
    title: "The mafia: outside the pack",
    about: "On the mafia's side, with no part in the attack.",
    has: (role) => ROLES[role].side === "mafia" && !inPack(role),
  },
  {
    title: "On no side",
    about: "Each plays for a win of their own.",
    has: (role) => ROLES[role].side === "alone",
  },
];

/** The drawings in a folder and its subfolders, with `/` between folders on every system. */
export function drawingsIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".svg"))
    .map((file) => file.replaceAll(sep, "/"))
    .sort();
}

/** The text of the page and of each portrait, by its path in the repository. */
export function rolesManual(): Map<string, string> {
  const drawings = Object.fromEntries(drawingsIn(ART).map((file) => [`./roles/${file}`, file]));
  const files = new Map<string, string>();

  function cell(theme: Theme, role: RoleId): string {
    const file = themed(drawings, "roles", role, theme);
    if (!file) throw new Error(`src/web/art/roles has no portrait of ${role} for ${theme}.`);
    const drawing = readFileSync(join(ART, file), "utf8");
    const path = `${PORTRAITS}/${file}`;
    // A screen gives a drawing its size. Opened by itself, it needs one of its own.
    files.set(path, drawing.replace("<svg ", '<svg width="200" height="200" '));
    const src = posix.relative(posix.dirname(PAGE), path);
    const alt = /<title>(.*?)<\/title>/.exec(drawing)?.[1]?.replaceAll('"', "&quot;") ?? "";
    const image = `<img src="${src}" width="${PORTRAIT_PIXELS}" alt="${alt}">`;
    return `${image}<br>**${titleOf(theme, role)}**`;
  }

  const sections = SIDES.map(({ title, about, has }) => {
    const rows = ROLE_IDS.filter(has).map((role) => [
      cell("classic", role),
      cell("village", role),
      cardOf(role),
    ]);
    return `## ${title}\n\n${about}\n\n${table(["In the city", "In a village", "The card"], rows)}`;
  });
  const renamed = ROLE_IDS.filter(isNamedByTheme);
  const themes = table(
    ["Theme", ...renamed.map((role) => `\`${role}\``)],
    THEMES.map((theme) => [`\`${theme}\``, ...renamed.map((role) => cell(theme, role))]),
  );
  return files.set(PAGE, pageOf(sections, themes));
}

function titleOf(theme: Theme, role: RoleId): string {
  return namesOf("en", { theme, names: {} })[role].title;
}

/** Whether it has names beyond the city's and the village's. */
function isNamedByTheme(role: RoleId): boolean {
  return THEMES.some(
    (theme) => titleOf(theme, role) !== titleOf(inVillage(theme) ? "village" : "classic", role),
  );
}

function cardOf(role: RoleId): string {
  const { does, wins } = guideTo("en", defaults, role);
  return `${does}<br>**${paperText.en.wins}:** ${wins}<br>\`${role}\``;
}

/** A heading that cannot wrap is all that stops GitHub from shrinking the portraits under it. */
function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const unbroken = headings.map((heading) => heading.replaceAll(" ", "&nbsp;"));
  return [unbroken, headings.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((text) => text.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

function pageOf(sections: readonly string[], themes: string): string {
  return `<!-- Made by \`npm run docs:roles\`. Edit scripts/docs/roles-page.ts or the cards, never this file. -->

# The roles

All ${ROLE_IDS.length} roles of Mafia, as their cards show them. Each has a name in the city and one in a village, which
is where Werewolf and its kin are played. Under each card is the role's id, by which the manual and
[rules files](house-rules.md#rules-files) call it.

The words are those of Classic Mafia. Other rules change some of them, such as when the mafia win, and your own card
always follows tonight's. [The full cast](cast.md) has the exact rules, and you can [try any role alone](alone.md).

${sections.join("\n\n")}

## In every theme

A theme changes words and pictures, never rules. Each has its own for the roles below. For the rest, \`werewolf\` and
\`village\` use the village's, and the other themes the city's.

${themes}

Midnight Crew's names belong to the webcomic Homestuck, with which Parlour has no connection. None of its art is used.
`;
}
