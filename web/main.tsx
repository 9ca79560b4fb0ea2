/// <reference types="vite/client" />
// The shared styles come first, so that each view's own can override them.
import "./views/base.css";
import "./views/controls.css";
import { render } from "preact";
import { ignoreDoubleClicks } from "./app/doubleClicks.ts";
import { acceptIncomingText } from "./app/incoming.ts";
import { startSession } from "./app/session.ts";
import { acceptUndoKeys } from "./app/undoKeys.ts";
import { resetViewForEachAnswer } from "./state/timeline.ts";
import { restoreWork } from "./storage/currentWork.ts";
import { App } from "./views/App.tsx";

document.getElementById("not-started")?.remove();
// Nothing shows before the saved work, so that nothing can be typed over it.
const work = await restoreWork();
render(<App />, document.getElementById("app") as HTMLElement);
acceptIncomingText();
acceptUndoKeys();
ignoreDoubleClicks();
resetViewForEachAnswer();
startSession(work);
