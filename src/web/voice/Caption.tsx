import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { joined } from "../../text/join.ts";
import type { Line } from "../../text/speech.ts";
import { announce } from "../ui/Announcer.tsx";
import { useLanguage } from "../ui/language.ts";
import { useShared } from "../ui/shared.ts";
import "./Caption.css";
import { useNightSound } from "./nightSound.ts";
import { VoiceButton } from "./VoiceButton.tsx";
import { follow, sounding } from "./voice.ts";

interface CaptionProps {
  /** What is true now. Each line is said once, and dropped if it goes before its turn. */
  readonly lines: readonly Line[];
  /** Offers the voice in one tap, as the host's device and the shared screen do. */
  readonly offer?: boolean | undefined;
  /** A person is narrating, and the voice must not talk over them. */
  readonly narrated?: boolean | undefined;
  readonly night?: boolean | undefined;
}

/** The lines last announced. It outlives a caption, since each screen draws its own. */
let announced: readonly string[] = [];

/** The narrator's words, spoken too if this device has been chosen. */
export function Caption(props: CaptionProps): JSX.Element {
  const { lines, offer = false, narrated = false, night = false } = props;
  const isSounding = useShared(sounding);
  const language = useLanguage();
  const ids = lines.map((line) => line.id);
  useNightSound(night);
  useEffect(() => {
    follow(narrated ? lines.map((line) => ({ ...line, text: "" })) : lines);
    // A live region that arrives with its words is often passed over, so the page's own is used.
    for (const { id, text } of lines) if (text && !announced.includes(id)) announce(text);
    announced = ids;
  }, [ids.join("\n"), isSounding]);
  return (
    <div class="caption ends-pause">
      <p class="caption-words">
        {lines.map(({ id, text }) => (
          <span key={id}>{joined(language, "sentences", [text, ""])}</span>
        ))}
      </p>
      <VoiceButton offer={offer && !narrated} />
    </div>
  );
}
