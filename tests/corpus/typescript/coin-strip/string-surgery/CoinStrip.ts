// Sample submission, written for CS1 Labs.
// The whole board is one string such as "..A.B...C". Coins are letters.
// I kept the interface in this file since it is so short.

interface TwoPlayerGame {
  tryMove(coin: string, spaces: number): boolean
  isGameOver(): boolean
}

const roll = (low: number, high: number) => low + Math.floor(Math.random() * (high - low + 1))

class CoinStrip implements TwoPlayerGame {
  public strip = ''

  constructor() {
    // the last coin always gets a dot before it, so there is always a move
    const letters = [...'ABCDEF'.slice(0, roll(3, 6))]
    letters.forEach((letter, i) => {
      this.strip += '.'.repeat(roll(i == letters.length - 1 ? 1 : 0, 3)) + letter
    })
  }

  // a move is legal exactly when that many dots come right before the letter
  tryMove(coin: string, spaces: number) {
    if (spaces < 1 || spaces > this.strip.length) return false
    const dots = '.'.repeat(spaces)
    if (!this.strip.includes(dots + coin)) return false
    this.strip = this.strip.replace(dots + coin, coin + dots)
    return true
  }

  // finished when no dot has a letter after it
  isGameOver() {
    return !/\.[A-Z]/.test(this.strip)
  }
}

const say = (text: string) => Deno.stdout.writeSync(new TextEncoder().encode(text))

// hands out the typed lines one by one
async function* typedLines() {
  let pending = ''
  for await (const chunk of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
    const lines = (pending + chunk).split('\n')
    pending = lines.pop()!
    yield* lines
  }
  if (pending) yield pending
}

const game = new CoinStrip()
let firstPlayersTurn = true
const who = () => firstPlayersTurn ? 'player one' : 'player two'

say('slide the letters left. a move is a letter and a distance, like: B 2\n')
say(`\n  ${game.strip}\n\n${who()}: `)
for await (const line of typedLines()) {
  const parts = line.trim().toUpperCase().match(/^([A-Z])\s+(\d+)$/)
  if (!parts || !game.tryMove(parts[1], Number(parts[2]))) {
    say('nope, another one: ')
    continue
  }
  say(`\n  ${game.strip}\n\n`)
  if (game.isGameOver()) {
    say(`all packed in. ${who()} wins, gg\n`)
    break
  }
  firstPlayersTurn = !firstPlayersTurn
  say(`${who()}: `)
}
