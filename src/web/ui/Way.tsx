import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon.tsx";
import "./Way.css";

interface WayProps {
  readonly icon: IconName;
  readonly title: string;
  readonly hint?: string | undefined;
  readonly onClick: () => void;
}

/** A row in a list of places to go. */
export function Way({ icon, title, hint, onClick }: WayProps): JSX.Element {
  return (
    <button type="button" class="way" onClick={onClick}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong> {hint && <span class="muted">{hint}</span>}
      </span>
      <Icon name="next" />
    </button>
  );
}
