import "./shell/common.css";
import "./shell/page.css";
import { render } from "preact";
import { heldElsewhere, takeHold } from "./children/holding";
import { watchPresence } from "./children/presence";
import { arrival } from "./children/tab";
import { followFleets } from "./fleets/follow";
import { followMissions } from "./missions/follow";
import { listenToControllers } from "./play/controllers";
import { listenToKeyboard } from "./play/keyboard";
import { handhelds, openRoom } from "./play/room";
import { Page } from "./shell/Page";
import { goTo } from "./shell/place";
import { startChecks } from "./slips/slips";
import { convertOldGames } from "./work/work";

function start(): void {
  convertOldGames();
  openRoom();
  followFleets();
  followMissions();
  startChecks();
  listenToKeyboard();
  listenToControllers();
  watchPresence();
  if (arrival.place) goTo(arrival.place);
  heldElsewhere.subscribe((isGone) => isGone && handhelds.forEach((each) => each.switch(false)));
}

void takeHold().then((isHeld) => {
  if (isHeld) start();
  render(<Page />, document.getElementById("page")!);
});
