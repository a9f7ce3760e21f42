import type { ComponentProps, JSX } from "preact";
import "./Button.css";
import { Icon, type IconName } from "./Icon.tsx";
import { REPEATS } from "./second-tap.ts";

export interface ButtonProps extends Omit<ComponentProps<"button">, "class" | "icon"> {
  /** `primary` is the one thing to do on a screen. */
  readonly kind?: "primary" | "secondary" | "quiet" | "danger" | undefined;
  readonly small?: boolean | undefined;
  readonly icon?: IconName | undefined;
  readonly class?: string | undefined;
}

export function Button(props: ButtonProps): JSX.Element {
  const { kind = "secondary", small, icon, class: extra = "", children, ...rest } = props;
  return (
    <button type="button" class={`button ${kind} ${small ? "small" : ""} ${extra}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonProps {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({ label, class: extra = "", ...rest }: IconButtonProps): JSX.Element {
  const counts = rest.icon === "plus" || rest.icon === "minus";
  return (
    <Button
      kind="quiet"
      class={`round ${extra}`}
      aria-label={label}
      title={label}
      {...(counts && REPEATS)}
      {...rest}
    />
  );
}
