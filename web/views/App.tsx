// The page: the input, and beside it the result.
import { copyLink } from "../storage/session.ts";
import { Input } from "./input/Input.tsx";
import { Notice } from "./Notice.tsx";
import { Result } from "./result/Result.tsx";

export function App() {
  return (
    <>
      <header class="masthead">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <rect width="24" height="24" rx="6" />
          <path d="M5 17h5m0-5h4m0-5h5" />
        </svg>
        <h1>Hyperinvest</h1>
        <p>Computed in your browser. Nothing is sent anywhere.</p>
        <button type="button" onClick={copyLink}>
          Copy link
        </button>
      </header>
      <main>
        <Input />
        <Result />
      </main>
      <Notice />
    </>
  );
}
