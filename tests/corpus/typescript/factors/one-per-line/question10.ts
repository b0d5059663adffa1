// Sample submission, written for CS1 Labs.
// chapter 5 question 10

// first number (the function is at the bottom)
console.log("Enter a number, or 0 to stop")
let num = parseInt(prompt(">")!)

while (num >= 1) {
    if (num == 1) {
        console.log("there are no prime factors")
    }
    // keep dividing until nothing is left
    while (num > 1) {
        const factor = leastFactor(num)
        console.log(factor, "is a prime factor")
        num = num / factor
    }
    console.log()
    console.log("Enter another number, or 0 to stop")
    num = parseInt(prompt(">")!)
}

// finds the smallest prime factor, or 0 if there isnt one
function leastFactor(n: number) {
    let answer = 0
    if (n > 1) {
        answer = 2
        while (n % answer != 0) {
            answer = answer + 1
        }
    }
    return answer
}
