// A button that goes away when it is pressed hands the focus on: to the total, a field or the toolbar.
export function keepFocusNear({ currentTarget }: { currentTarget: HTMLElement }): void {
  const area = currentTarget.closest(".overview, .body, .input");
  area?.querySelector<HTMLElement>("output, label > *, .toolbar button")?.focus();
}
