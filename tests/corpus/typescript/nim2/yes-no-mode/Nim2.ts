// Sample submission, written for CS1 Labs.
// Nim 2 - you can play alone now

// a person's turn, returns how many beans they took
function turn(name: string, left: number) {
    let take = Number(prompt(name + ", " + left + " beans left. Take how many?"))
    while ((take != 1 && take != 2 && take != 3) || take > left) {
        console.log("You have to take 1, 2 or 3 and not more than there is")
        take = Number(prompt(name + ", take how many?"))
    }
    return take
}

// the computer rolls again until it gets a number that is allowed
function computerTurn(left: number) {
    let take = 4
    while (take > left || take > 3) {
        take = Math.floor(Math.random() * 3) + 1
    }
    return take
}

function main() {
    const alone = confirm("1 player mode against the computer? (no = 2 player mode)")
    const name1 = prompt("Name of player 1:")!
    let name2 = "Computer"
    if (!alone) {
        name2 = prompt("Name of player 2:")!
    }
    let beans = 0
    while (!(beans >= 1)) {
        beans = parseInt(prompt("Number of beans:")!)
    }

    while (beans > 0) {
        // player 1
        beans = beans - turn(name1, beans)
        if (beans == 0) {
            console.log("Good job " + name1 + " you won")
            return
        }
        // player 2 or the computer
        if (alone) {
            const took = computerTurn(beans)
            console.log("Computer took " + took + " of the " + beans + " beans")
            beans = beans - took
        } else {
            beans = beans - turn(name2, beans)
        }
        if (beans == 0) {
            console.log("Good job " + name2 + " you won")
        }
    }
}

main()
