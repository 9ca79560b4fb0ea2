// The page: the input, and beside it the result.
import { signal, useSignal, useSignalEffect } from "@preact/signals";
import { shareLink } from "../app/session.ts";
import { tableId } from "../state/inputs.ts";
import { showProblem } from "../state/notice.ts";
import { hasProductList } from "../state/results.ts";
import { busy } from "../state/track.ts";
import { Input } from "./input/Input.tsx";
import { Products } from "./input/Products.tsx";
import { Notice } from "./Notice.tsx";
import { Result } from "./result/Result.tsx";
import { copy } from "./share.ts";
import "./App.css";

function confirmationOf(url: string): string {
  if (url.startsWith("file:"))
    return "Link copied. This page is a file, so the link works only on this computer.";
  return `Link copied.${url.length > 8000 ? " It is long, and some mail and chat programs cut long links." : ""}`;
}

function copyLink(): void {
  copy(shareLink(), confirmationOf).catch((error: Error) => showProblem(error.message));
}

/** Whether the engine has been at work for long enough to show it. */
function useSlow(): boolean {
  const slow = useSignal(false);
  useSignalEffect(() => {
    slow.value = false;
    const timer = busy.value
      ? setTimeout(() => {
          slow.value = true;
        }, 250)
      : undefined;
    return () => clearTimeout(timer);
  });
  return slow.value;
}

/** In one column, the list of products follows the answer, which it would push out of sight. */
const narrow = matchMedia("(width < 900px)");
const oneColumn = signal(narrow.matches);
narrow.onchange = () => {
  // The query follows the paper's width too, but by then the pages have been counted.
  if (!matchMedia("print").matches) oneColumn.value = narrow.matches;
};

export function App() {
  const slow = useSlow();
  const productList = hasProductList.value && (
    <div class="card product-card">
      <Products key={tableId.value} />
    </div>
  );
  return (
    <>
      <header class="masthead">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <rect width="24" height="24" rx="6" />
          <path d="M5 17h5m0-5h4m0-5h5" />
        </svg>
        <h1>Hyperinvest</h1>
        <p>Computed in your browser. Nothing is sent anywhere.</p>
        <button type="button" class="screen-only" onClick={copyLink}>
          Copy link
        </button>
      </header>
      <main class={slow ? "slow" : undefined}>
        <Input productList={!oneColumn.value && productList} />
        <Result productList={oneColumn.value && productList} />
      </main>
      <Notice />
    </>
  );
}
