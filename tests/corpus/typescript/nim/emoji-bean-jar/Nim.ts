// Sample submission, written for CS1 Labs.
import { ask, say } from "./keyboard.ts";

const MOST_PER_TURN = 3;

// One turn: show the jar, then ask until the answer is allowed.
export function turn(name: string, beansLeft: number): number {
	say("");
	say(`The jar: ${"🫘".repeat(Math.min(beansLeft, 40))}${beansLeft > 40 ? "..." : ""} (${beansLeft})`);
	for (;;) {
		const grab = Number(ask(`Your go, ${name}! Grab how many? `));
		if (!Number.isInteger(grab) || grab < 1) {
			say("Nice try 🙃 you have to grab 1, 2 or 3.");
		} else if (grab > MOST_PER_TURN) {
			say("Greedy!! Three at the most.");
		} else if (grab > beansLeft) {
			say(`Um, the jar only has ${beansLeft} in it.`);
		} else {
			return grab;
		}
	}
}

export function main(): void {
	say("~~~ THE GREAT BEAN GRAB ~~~");
	say("Take 1-3 beans a turn. Get the last one and you win.");
	const names = [ask("Who's going first? "), ask("And who's going second? ")];

	let beans = 0;
	while (!Number.isInteger(beans) || beans < 1) {
		beans = Number(ask("How many beans go in the jar? "));
	}

	// starts at 1 because the loop swaps before each turn
	let current = 1;
	while (beans > 0) {
		current = 1 - current;
		beans -= turn(names[current], beans);
	}
	say(`\n🎉 Congratulations ${names[current]}, you are the bean champion! 🎉`);
}

if (import.meta.main) {
	main();
}
