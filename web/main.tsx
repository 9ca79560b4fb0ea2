/// <reference types="vite/client" />
import { render } from "preact";
import { acceptIncomingText } from "./editor/incoming.ts";
import { startSession } from "./session.ts";
import { App } from "./views/App.tsx";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/frame.css";
import "./styles/input.css";
import "./styles/result.css";
import "./styles/timeline.css";
import "./styles/print.css";

render(<App />, document.getElementById("app") as HTMLElement);
acceptIncomingText();
startSession();
