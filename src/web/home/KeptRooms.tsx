import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../text/language.ts";
import { keepingText } from "../../text/messages/keeping.ts";
import { ABOUT } from "../../text/messages/languages.ts";
import { titleOf } from "../../text/rules/title.ts";
import { lookFor, type Sighting } from "../session/keeping.ts";
import { keptRooms, listAsKept, tokenFor } from "../session/places.ts";
import { go } from "../session/route.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { useLanguage, useText } from "../ui/language.ts";
import { Confirm } from "../ui/Sheet.tsx";
import { Way } from "../ui/Way.tsx";
import "./KeptRooms.css";

/** The kept rooms that this browser has been in, the latest first. */
export function KeptRooms(): JSX.Element | null {
  const text = useText(keepingText).list;
  const [codes, setCodes] = useState(keptRooms.get() ?? []);
  const remove = (code: string): void => {
    listAsKept(code, false);
    setCodes(keptRooms.get() ?? []);
  };
  if (codes.length === 0) return null;
  return (
    <>
      <h2 class="home-rule">{text.title}</h2>
      <ul class="kept-rooms">
        {codes.map((code) => (
          <KeptRoom key={code} code={code} onRemove={() => remove(code)} />
        ))}
      </ul>
    </>
  );
}

interface KeptRoomProps {
  readonly code: string;
  readonly onRemove: () => void;
}

function KeptRoom({ code, onRemove }: KeptRoomProps): JSX.Element {
  const text = useText(keepingText).list;
  const language = useLanguage();
  const [sighting, setSighting] = useState<Sighting>({ type: "unknown" });
  const [isAsking, setIsAsking] = useState(false);
  useEffect(() => void lookFor(code).then(setSighting), [code]);

  // It stays until it has been read: the room is back once the server has the right folder.
  if (sighting.type === "gone") {
    return (
      <li class="kept-gone">
        <p role="status">
          <strong>{text.gone({ code })}</strong> <span class="muted">{text.goneHint}</span>
        </p>
        <Button small onClick={onRemove}>
          {text.understood}
        </Button>
      </li>
    );
  }
  const asScreen = !tokenFor(code, false) && tokenFor(code, true) !== null;
  return (
    <li>
      <Way
        icon={asScreen ? "screen" : "people"}
        title={text.room({ code })}
        hint={sighting.type === "there" ? lastMatchInWords(sighting, language) : undefined}
        onClick={() => go(code, asScreen)}
      />
      <IconButton icon="close" label={text.remove({ code })} onClick={() => setIsAsking(true)} />
      {isAsking && (
        <Confirm
          title={text.removeAsk({ code })}
          confirm={text.removeConfirm}
          onConfirm={onRemove}
          onClose={() => setIsAsking(false)}
        >
          <p>{text.removeHint}</p>
        </Confirm>
      )}
    </li>
  );
}

function lastMatchInWords(
  { rules, playedAt }: Sighting & { type: "there" },
  language: Language,
): string {
  const text = keepingText[language].list;
  const game = titleOf(language, rules);
  if (playedAt === null) return `${game}\n${text.notPlayed}`;
  const then = new Date(playedAt);
  const isThisYear = then.getFullYear() === new Date().getFullYear();
  const day = then.toLocaleDateString(ABOUT[language].region, {
    day: "numeric",
    month: "short",
    ...(isThisYear ? { weekday: "short" } : { year: "numeric" }),
  });
  return `${game}\n${text.played({ day })}`;
}
