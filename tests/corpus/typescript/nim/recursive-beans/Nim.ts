/* Bean game: whoever takes the final bean is the winner. */

/* Gets a line from the keyboard, quitting if there is none. */
function readText(label: string): string {
    return prompt(label) ?? Deno.exit(0);
}

/* Plays one turn. It calls itself again after a bad pick. */
function turn(playerName: string, beanCount: number): number {
    console.log("Beans remaining: " + beanCount);
    const wanted = Number(readText(playerName + " picks up:"));
    if (wanted !== 1 && wanted !== 2 && wanted !== 3) {
        console.log("Remember, a pick must be one, two or three beans.");
        return turn(playerName, beanCount);
    }
    if (wanted > beanCount) {
        console.log("You can't take more beans than the pile has.");
        return turn(playerName, beanCount); // same player again
    }
    return wanted;
}

/* Gets the names and pile size, then swaps players each turn. */
function main(): void {
    let active = readText("Who is player 1? Name:");
    let waiting = readText("Who is player 2? Name:");
    let beanCount: number;
    do {
        beanCount = parseInt(readText("How many beans should be laid out?"));
    } while (!(beanCount > 0));

    while (beanCount > 0) {
        beanCount -= turn(active, beanCount);
        [active, waiting] = [waiting, active];
    }
    // the swap already happened, so the winner is the one waiting
    console.log("Hooray, " + waiting + " is the winner!");
}

main();
