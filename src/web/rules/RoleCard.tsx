import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import {
  type CountedRole,
  countsAt,
  mostOf,
  plainAt,
  type Setting,
  settingOf,
  stepped,
  withCounts,
  withSetting,
} from "../../games/mafia/recount.ts";
import { inPack, ROLES } from "../../games/mafia/roles/index.ts";
import {
  CHOSEN_ROLES,
  type MafiaRules,
  PACK_ROLE,
  PLAIN_ROLE,
  type RoleId,
} from "../../games/mafia/rules.ts";
import { joined } from "../../text/join.ts";
import type { Language } from "../../text/language.ts";
import { guideTo } from "../../text/mafia/cards.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { RoleArt } from "../art/RoleArt.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { CountSheet } from "./CountSheet.tsx";

interface TableProps {
  readonly rules: MafiaRules;
  readonly players: number;
}

interface RoleCardProps extends TableProps {
  readonly role: CountedRole;
  readonly before: MafiaRules;
  readonly onChange: (rules: MafiaRules) => void;
}

/** One role in the deck builder. A tap puts it in the deck, or takes it out. */
export function RoleCard(props: RoleCardProps): JSX.Element {
  const { role, rules, before, players, onChange } = props;
  const language = useLanguage();
  const { deck: text, editor } = useText(rulesText);
  const [isSizing, setSizing] = useState(false);
  const id = useId();
  const names = namesOf(language, rules);
  const { title } = names[role];
  const setting = settingOf(rules, role);
  const counts = countsAt(rules, players);
  const count = counts[role];
  const countBefore = countsAt(before, players)[role];
  const isPack = role === PACK_ROLE;
  const isIn = isPack || count > 0;
  const others = CHOSEN_ROLES.filter((each) => inPack(each) && counts[each] > 0).map(
    (each) => names[each].one,
  );

  const set = (next: number): void =>
    onChange(
      next === countBefore
        ? withSetting(rules, role, settingOf(before, role))
        : withCounts(rules, players, { [role]: next }),
    );

  const step = (by: number): JSX.Element => {
    const next = stepped(role, count, by);
    return (
      <IconButton
        icon={by < 0 ? "minus" : "plus"}
        label={(by < 0 ? editor.fewer : editor.more)({ label: title })}
        aria-disabled={next === count}
        onClick={() => next === count || set(next)}
      />
    );
  };

  const face = <Face id={id} role={role} rules={rules} />;
  return (
    <li class={`role-card ${isIn ? "in" : ""}`} data-side={ROLES[role].side} data-card={role}>
      {isPack ? (
        <div class="role-card-face">{face}</div>
      ) : (
        <button
          type="button"
          class="role-card-face"
          aria-pressed={isIn}
          aria-labelledby={`${id}-title`}
          aria-describedby={id}
          onClick={() => set(isIn ? 0 : countBefore || stepped(role, 0, 1))}
        >
          {face}
          <span class="role-card-tick">
            <Icon name={isIn ? "check" : "plus"} />
          </span>
        </button>
      )}
      {setting !== 0 && (
        <div class="role-card-foot">
          <Button small kind="quiet" onClick={() => setSizing(true)}>
            <span class="sr-only">{title}: </span>
            {sizesInWords(language, setting)}
          </Button>
          {mostOf(role) > 1 && isIn && (
            <span class="rules-controls">
              {step(-1)}
              <output class="role-card-count" aria-label={title}>
                {count}
              </output>
              {step(1)}
            </span>
          )}
          {isPack && others.length > 0 && (
            <span class="role-card-note muted">
              {text.counting({ roles: joined(language, "counts", others) })}
            </span>
          )}
        </div>
      )}
      {isSizing && <CountSheet {...props} onClose={() => setSizing(false)} />}
    </li>
  );
}

/** The card of everyone who gets no other. */
export function PlainCard({ rules, players }: TableProps): JSX.Element {
  const { deck: text } = useText(rulesText);
  const id = useId();
  return (
    <li class="role-card in" data-side={ROLES[PLAIN_ROLE].side} data-card={PLAIN_ROLE}>
      <div class="role-card-face">
        <Face id={id} role={PLAIN_ROLE} rules={rules} />
      </div>
      <p class="role-card-foot">
        <span class="muted">{text.rest}</span>{" "}
        <b class="role-card-count">{Math.max(0, plainAt(rules, players))}</b>
      </p>
    </li>
  );
}

interface FaceProps {
  /** The id of what the role does. Its title's is made from it. */
  readonly id: string;
  readonly role: RoleId;
  readonly rules: MafiaRules;
}

function Face({ id, role, rules }: FaceProps): JSX.Element {
  const language = useLanguage();
  const { does, wins } = guideTo(language, rules, role);
  return (
    <>
      <RoleArt theme={rules.theme} role={role} />
      <span class="role-card-words">
        <strong id={`${id}-title`}>{namesOf(language, rules)[role].title}</strong>
        <span id={id}>
          {does} {ROLES[role].side === "alone" && wins}
        </span>
      </span>
    </>
  );
}

function sizesInWords(language: Language, setting: Setting): string {
  const { deck: text } = rulesText[language];
  if (typeof setting === "number") return text.anySize;
  const [size, ...others] = typeof setting === "string" ? [] : Object.keys(setting);
  return size && others.length === 0 ? text.fromSize({ size }) : text.bySize;
}
