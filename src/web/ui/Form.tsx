import type { ComponentChildren, JSX } from "preact";

interface FormProps {
  readonly onSubmit: () => unknown;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Fields that the Enter key sends. */
export function Form({ onSubmit, class: extra = "stack", children }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class={extra} onSubmit={submit}>
      {children}
    </form>
  );
}
