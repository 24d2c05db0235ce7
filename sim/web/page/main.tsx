import "./shell/common.css";
import "./shell/page.css";
import { render } from "preact";
import { openRoom } from "./play/room";
import { Page } from "./shell/Page";

openRoom();
render(<Page />, document.getElementById("page")!);
