/** Whether moves are typed as the handout says: `<cn> <ns>`, on one line. */

import { type InputFormat, samePosition } from "../match.ts";
import type { Probe } from "../probes.ts";
import { fixedRandom } from "../starts.ts";
import { matches, playMove, randomMoves } from "../survey.ts";
import type { Slide } from "../../../reading/strips/inference.ts";
import type { CoinGame } from "./learn.ts";

const FORM = 'A move is the coin and then the number of spaces, on one line, like "3 2".';

function failWith({ observation, move }: Slide, why: string): never {
  return (observation as Probe).dialogue().fail(
    `"${observation.words.join(" ")}" moved coin number ${
      move.index + 1
    } from the left by ${move.amount}. ${why}`,
  );
}

/** The slide with the shortest story, among those that show what a test is after. */
function clearest(slides: Slide[], shows: (slide: Slide) => boolean): Slide {
  const length = ({ observation }: Slide): number => (observation as Probe).dialogue().typed.length;
  return slides.filter(shows).sort((a, b) => length(a) - length(b))[0] ?? slides[0];
}

export async function judgeOneLine(game: CoinGame): Promise<void> {
  const { hypothesis: { swapped, slides }, format } = game;
  if (swapped) {
    failWith(clearest(slides, ({ observation: { words } }) => words[0] !== words[1]), FORM);
  }
  // A second question is printed all the same, and the board may then follow it on its line.
  const read: InputFormat["read"] = (output, expected) => {
    const cuts = Array.from(output.split("\n")[0].slice(0, 100), (_, column) => column + 1);
    const boards = [0, ...expected ? cuts : []].values().map((cut) =>
      format.read(output.slice(cut), expected)
    );
    return boards.find((board) =>
      board && expected && samePosition(board.position, expected.position)
    ) ?? format.read(output, expected);
  };
  const oneLine = { ...game, format: { ...format, separator: " ", read } };
  const strategy = randomMoves(fixedRandom("one line"), 1);
  for await (const match of matches(oneLine, fixedRandom("one line"), 2)) {
    for (let moves = 0; moves < 2; moves++) {
      const record = await playMove(match, strategy(match));
      // A move that goes wrong however it is typed is another check's business.
      if (record?.outcome === "move" && format.separator !== " " && moves === 0) {
        match.conversation.fail(`${record.suspicion!.story} ${FORM}`);
      }
      if (record) break;
    }
  }
}

export function judgeDistance({ hypothesis: { meaning, slides, swapped } }: CoinGame): void {
  if (meaning.kind === "distance") return;
  failWith(
    clearest(
      slides,
      ({ observation, move }) => observation.words[swapped ? 0 : 1] !== String(move.amount),
    ),
    meaning.kind === "destination"
      ? "The program takes the second number for the square to move to. It must be the number of spaces to move."
      : "The second number must be exactly the number of spaces that the coin moves to the left.",
  );
}

/** Fails if the board numbers its coins one way, and the program wants them another. */
export function judgeLabels({ hypothesis: { naming, slides } }: CoinGame): void {
  const counts = (labels: string[] | null): boolean =>
    labels !== null && labels.every((label, coin) => Number(label) === Number(labels[0]) + coin) &&
    ["0", "1"].includes(labels[0]);
  if (naming.kind !== "count" || !slides.every(({ strip }) => counts(strip.labels))) return;
  const misled = ({ strip, move }: Slide): boolean =>
    strip.labels![move.index] !== naming.name(strip, move.index);
  if (!slides.some(misled)) return;
  const slide = clearest(slides, misled);
  failWith(
    slide,
    `The board calls that coin ${
      slide.strip.labels![slide.move.index]
    }, so it misleads the player.`,
  );
}
