import type { JSX } from "preact";
import {
  type CountedRole,
  countsAt,
  leastOf,
  mostOf,
  settingOf,
  stepped,
  tableOf,
  withSetting,
} from "../../games/mafia/recount.ts";
import { type MafiaRules, PACK_ROLE } from "../../games/mafia/rules.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { ShareField } from "./ShareField.tsx";

interface CountSheetProps {
  readonly role: CountedRole;
  readonly rules: MafiaRules;
  readonly players: number;
  readonly onChange: (rules: MafiaRules) => void;
  readonly onClose: () => void;
}

/** How many of one role are dealt at each size of table. */
export function CountSheet(props: CountSheetProps): JSX.Element {
  const { role, rules, players, onChange, onClose } = props;
  const { deck: text } = useText(rulesText);
  const { title } = namesOf(useLanguage(), rules)[role];
  const isPack = role === PACK_ROLE;
  // Another way of counting begins from tonight's count, so that choosing it changes no deal.
  const count = countsAt(rules, players)[role] || stepped(role, 0, 1);
  const ways = isPack
    ? { count, share: `${count}/${players}`, table: tableOf(rules, role) }
    : { count, table: { [players]: count } };
  const done = (
    <Button kind="primary" onClick={onClose}>
      {text.done}
    </Button>
  );
  return (
    <Sheet title={title} onClose={onClose} action={done}>
      <ShareField
        value={settingOf(rules, role)}
        ways={ways}
        least={leastOf(role)}
        most={mostOf(role)}
        onChange={(value) => onChange(withSetting(rules, role, value))}
      />
    </Sheet>
  );
}
