/** What an exercise needs to talk to a program that answers values. */

export { atLine, culpritOf, isCharged } from "./blame.ts";
export { type Interview, type Read } from "./interview.ts";
export { expectGoesOn, expectRepeats, expectStops } from "./loop.ts";
export { openFunction, openInterview } from "./opening.ts";
export { askedBefore, brokeDown, type Manner, type Reply } from "./replies.ts";
export { separatorsIn } from "./side_questions.ts";
