// Sample submission, written for CS1 Labs.
// Lab 7 #3 - nim with a menu for choosing the oponent

const reader = Deno.stdin.readable.pipeThrough(new TextDecoderStream()).getReader();
let pending = "";

// shows a question and waits for a whole line
async function input(question: string): Promise<string> {
    await Deno.stdout.write(new TextEncoder().encode(question));
    while (!pending.includes("\n")) {
        const chunk = await reader.read();
        if (chunk.done && pending == "") Deno.exit();
        pending += chunk.done ? "\n" : chunk.value;
    }
    const end = pending.indexOf("\n");
    const line = pending.slice(0, end);
    pending = pending.slice(end + 1);
    return line.trim();
}

// human turn
async function turn(name: string, beans: number): Promise<number> {
    console.log("Beans remaning: " + beans);
    while (true) {
        const amount = Number(await input(name + " picks up: "));
        if (amount != 1 && amount != 2 && amount != 3) {
            console.log("INVALID - you can only pick up 1 2 or 3");
        } else if (amount > beans) {
            console.log("INVALID - their arent that many beans");
        } else {
            return amount;
        }
    }
}

// computer turn (random)
function computerTurn(beans: number): number {
    const options = [1, 2, 3].filter((amount) => amount <= beans);
    return options[Math.floor(Math.random() * options.length)];
}

async function main() {
    console.log("======== NIM ========");
    console.log(" 1) One player (vs CPU)");
    console.log(" 2) Two players");
    console.log("=====================");
    let mode = "";
    while (mode != "1" && mode != "2") {
        mode = await input("Choice: ");
    }

    const names = [await input("Name of player 1: "), "CPU"];
    if (mode == "2") names[1] = await input("Name of player 2: ");
    let beans = parseInt(await input("Number of beans: "));

    let who = 0;
    while (beans > 0) {
        if (who == 1 && mode == "1") {
            const amount = computerTurn(beans);
            console.log("Beans remaning: " + beans);
            console.log("CPU took " + amount);
            beans -= amount;
        } else {
            beans -= await turn(names[who], beans);
        }
        if (beans == 0) console.log("GAME OVER - congradulations " + names[who] + ", you won");
        who = (who + 1) % 2;
    }
    Deno.exit();
}

await main();
