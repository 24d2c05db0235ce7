import "./shell/common.css";
import "./shell/page.css";
import { render } from "preact";
import { listenToControllers } from "./play/controllers";
import { listenToKeyboard } from "./play/keyboard";
import { openRoom } from "./play/room";
import { Page } from "./shell/Page";
import { startChecks } from "./slips/slips";
import { convertOldGames } from "./work/work";

convertOldGames();
openRoom();
startChecks();
listenToKeyboard();
listenToControllers();
render(<Page />, document.getElementById("page")!);
