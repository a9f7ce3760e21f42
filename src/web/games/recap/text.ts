// A recap as plain text. It has no markup, since every chat app reads markup in its own way.
import { joined } from "../../../text/join.ts";
import { type Language, listOf } from "../../../text/language.ts";
import { isolated } from "../../../text/message.ts";
import { recapText } from "../../../text/messages/recap.ts";
import type { Episode, Person, Recap } from "./model.ts";
import { plain } from "./sentences.ts";

const SIGNS: Readonly<Record<Episode["kind"], string>> = { night: "🌙", day: "☀️", table: "🃏" };

export function textOf(language: Language, recap: Recap): string {
  const { headings, people, episodes, lastWord } = recap;
  const winners = people.filter(({ hasWon }) => hasWon);
  const others = people.filter(({ hasWon }) => !hasWon);
  const paragraphs = [
    [`🏆 ${recap.headline}`, recap.cause],
    [["Parlour", isolated(recap.title), ...recap.facts].join(" · ")],
    castLines(language, headings.winners, winners),
    castLines(language, headings.others, others),
    ...episodes.map((episode) => episodeLines(language, episode)),
    lastWord ? [plain(lastWord)] : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** The picture's first glance, for someone who cannot see it. The text says the rest. */
export function summaryOf(language: Language, { headline, people }: Recap): string {
  const winners = people.filter(({ hasWon }) => hasWon).map(({ name }) => name);
  const names = listOf(language, winners);
  return recapText[language].alt({ headline, names, count: winners.length });
}

/** A line for each role. When they went out is left to the story below. */
function castLines(language: Language, heading: string, people: readonly Person[]): string[] {
  const text = recapText[language];
  const named = ({ name, notes }: Person): string =>
    notes.length === 0 ? name : text.noted({ name, notes: listOf(language, notes, "commas") });
  const lines = [...new Set(people.map(({ role }) => role))].map((role) => {
    const names = people.filter((person) => person.role === role).map(named);
    return `• ${text.labelled({ label: role, words: listOf(language, names, "commas") })}`;
  });
  return lines.length > 0 ? [heading, ...lines] : [];
}

function episodeLines(language: Language, episode: Episode): string[] {
  const { labelled } = recapText[language];
  const { title, kind, outcome, details, exhibits } = episode;
  const sentences = details.map(({ sentence }) => plain(sentence));
  return [
    `${SIGNS[kind]} ${labelled({ label: title, words: plain(outcome) })}`,
    ...(details.length > 0 ? [joined(language, "sentences", sentences)] : []),
    ...exhibits.map(({ name, fate }) => `• ${labelled({ label: name, words: plain(fate) })}`),
  ];
}
