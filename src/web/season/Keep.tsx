import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import { joined } from "../../text/join.ts";
import type { Language } from "../../text/language.ts";
import { keepingText } from "../../text/messages/keeping.ts";
import { type Lifetimes, useLifetimes } from "../session/keeping.ts";
import { attempt } from "../ui/attempt.ts";
import { useLanguage, useText } from "../ui/language.ts";
import { Switch } from "../ui/Switch.tsx";
import "./Keep.css";

/** How long this server keeps the room, and for a host the switch that keeps it longer. */
export function Keep({ connection }: { readonly connection: Connection }): JSX.Element {
  const text = useText(keepingText);
  const language = useLanguage();
  const lifetimes = useLifetimes();
  const { code, settings } = connection.room;
  const { kept, locked } = settings;
  return (
    <div class="keep">
      {connection.me.host && (
        <Switch
          label={text.keep}
          hint={text.keepHint}
          checked={kept}
          onChange={(wanted) => void attempt(() => connection.setSettings({ kept: wanted }))}
        />
      )}
      <div class="muted" role="status">
        {lifetimes && <p>{lifetimeInWords(lifetimes, kept, language)}</p>}
        {kept && <p>{text.findIt({ code })}</p>}
        {kept && locked && connection.me.host && <p>{text.locked}</p>}
      </div>
    </div>
  );
}

function lifetimeInWords({ days, keptDays }: Lifetimes, kept: boolean, language: Language): string {
  const text = keepingText[language];
  const lasts = kept ? keptDays : days;
  if (lasts === null) return text.forEver;
  const span = (count: number): string =>
    count < 1 ? text.hours({ count: count * 24 }) : text.days({ count });
  const ifKept = keptDays === null ? text.keptForEver : text.keptFor({ time: span(keptDays) });
  const deleted = text.deletedAfter({ time: span(lasts) });
  return joined(language, "sentences", [deleted, lasts !== keptDays && ifKept]);
}
