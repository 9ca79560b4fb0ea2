/// <reference types="vite/client" />
import { render } from "preact";
import { acceptIncomingText } from "./editor/incoming.ts";
import { startSession } from "./storage/session.ts";
import { App } from "./views/App.tsx";
import "./views/base.css";
import "./views/controls.css";
import "./views/App.css";
import "./views/input/Input.css";
import "./views/result/Result.css";
import "./views/timeline/Timeline.css";
import "./styles/print.css";

render(<App />, document.getElementById("app") as HTMLElement);
acceptIncomingText();
startSession();
