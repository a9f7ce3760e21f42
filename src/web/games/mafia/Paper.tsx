import type { JSX } from "preact";
import type { MafiaParts } from "../../../games/mafia/parts.ts";
import { PLAIN_ROLE, type RoleId, rolesIn } from "../../../games/mafia/rules.ts";
import { briefingOf } from "../../../text/mafia/briefing.ts";
import { guideTo } from "../../../text/mafia/cards.ts";
import { namesOf } from "../../../text/mafia/names.ts";
import { paperText } from "../../../text/messages/paper.ts";
import { rulesText } from "../../../text/messages/rules.ts";
import { callsOf, mafiaRules } from "../../../text/rules/mafia.ts";
import { useBarePortraits } from "../../art/bare-portraits.ts";
import { Drawing } from "../../art/Drawing.tsx";
import { useLanguage } from "../../ui/language.ts";
import type { PaperProps, PaperSection } from "../paper.ts";

export function Paper({ rules, deck, players, children }: PaperProps<MafiaParts>): JSX.Element {
  const language = useLanguage();
  const { topics } = rulesText[language];
  const names = namesOf(language, rules);
  const roles = rolesIn(deck);
  const portraitOf = useBarePortraits(rules.theme, deck);
  const artOf = (role: RoleId): JSX.Element => <Drawing src={portraitOf(role)} />;

  const cards = roles.map((role) => ({
    id: role,
    copies: deck[role] ?? 0,
    heading: names[role].title,
    art: artOf(role),
    ...guideTo(language, rules, role, deck),
    // On a phone, the plain card says what to tap at night.
    ...(role === PLAIN_ROLE && { does: paperText[language].plain }),
  }));
  const entries = cards.map(({ id, copies, art, does }) => ({
    id,
    art,
    title: names[id].count(copies),
    does,
  }));
  const order = {
    title: paperText[language].order,
    steps: callsOf(rules, roles).flatMap((watch) => watch.map((role) => names[role].title)),
  };
  const sections = mafiaRules(language, rules, players, "paper").flatMap(
    ([topic, draft]): PaperSection[] => {
      const section = { title: topics[topic], lines: draft.filter((line) => line !== false) };
      if (topic === "deck") return [{ ...section, entries }];
      if (topic === "night" && order.steps.length > 1) return [section, order];
      return section.lines.length > 0 ? [section] : [];
    },
  );
  const { premise } = briefingOf(language, rules, roles);
  return children({ cards, premise, sections, isReady: roles.every(portraitOf) });
}
