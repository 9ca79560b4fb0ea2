// Shows the passing message.
import { notice } from "../state/notice.ts";
import "./Notice.css";

export function Notice() {
  const shown = notice.value;
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div class="notice-area screen-only" aria-live="polite">
      {shown && (
        <div class="notice" role={shown.problem ? "alert" : undefined}>
          <span>{shown.text}</span>
          {shown.selectable && (
            <textarea
              aria-label="Text to copy"
              readOnly
              rows={1}
              value={shown.selectable}
              ref={(field) => field?.select()}
            />
          )}
          {shown.action && (
            <button type="button" onClick={shown.action.act}>
              {shown.action.name}
            </button>
          )}
          {(shown.problem || shown.action) && (
            <button type="button" onClick={dismiss}>
              Dismiss
            </button>
          )}
        </div>
      )}
    </div>
  );
}
