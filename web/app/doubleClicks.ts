// A pressed button may move or change, so the second click of a double click would meet another.

/** Only a button with `data-repeats`, such as Undo, counts every click. */
export function ignoreDoubleClicks(): void {
  let onButton = false;
  const filter = (event: MouseEvent) => {
    if (event.detail === 1)
      onButton = (event.target as Element).closest("button:not([data-repeats])") !== null;
    if (event.detail < 2 || !onButton) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", filter, true);
}
