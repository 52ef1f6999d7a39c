// For a page with one text that is not a card's: its #reading follows the typing.

import { followTyping } from "./follow-typing.js";

followTyping(document.getElementById("reading"));
