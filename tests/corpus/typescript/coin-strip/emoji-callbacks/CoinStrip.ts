// Sample submission, written for CS1 Labs.
import readline from 'node:readline'
import process from 'node:process'
import type { TwoPlayerGame } from './TwoPlayerGame.ts'

const COIN = '🟡'
const EMPTY = '⬜'

export class CoinStrip implements TwoPlayerGame {
  private spots: number[] = []
  private width: number

  constructor(howMany: number) {
    // first coin is never on spot 0, so someone can always move
    let spot = 1 + Math.floor(Math.random() * 3)
    for (let i = 0; i < howMany; i++) {
      this.spots.push(spot)
      spot += 1 + Math.floor(Math.random() * 3)
    }
    this.width = spot
  }

  isGameOver(): boolean {
    return this.spots[this.spots.length - 1] === this.spots.length - 1
  }

  // moves the coin if it can and says whether it did
  tryMove(coin: number, spaces: number): boolean {
    const from = this.spots[coin - 1]
    if (from === undefined || !Number.isInteger(spaces) || spaces <= 0) return false
    if (from - spaces <= (this.spots[coin - 2] ?? -1)) return false
    this.spots[coin - 1] = from - spaces
    return true
  }

  // emojis are two columns wide so the numbers on top are too
  render(): string {
    let numbers = ''
    let row = ''
    for (let i = 0; i < this.width; i++) {
      const coin = this.spots.indexOf(i) + 1
      numbers += coin ? coin + ' ' : '  '
      row += coin ? COIN : EMPTY
    }
    return `\n${numbers}\n${row}\n`
  }
}

const rl = readline.createInterface({ input: process.stdin, output: process.stdout })
const game = new CoinStrip(3 + Math.floor(Math.random() * 3))

// asks for one move, then calls itself for the next one
function askMove(player: number) {
  rl.question(`P${player} ur move 👉 `, (answer) => {
    const [coin, spaces, extra] = answer.trim().split(/\s+/).map(Number)
    if (extra !== undefined || !game.tryMove(coin, spaces)) {
      console.log("❌ lol you can't do that")
      askMove(player)
      return
    }
    console.log(game.render())
    if (game.isGameOver()) {
      console.log(`🏆 P${player} WINS!!! better luck next time P${3 - player}`)
      rl.close()
    } else {
      askMove(3 - player)
    }
  })
}

console.log('💰 coin strip 💰')
console.log('type the coin # then how far left it goes (with a space between)')
console.log(game.render())
askMove(1)
