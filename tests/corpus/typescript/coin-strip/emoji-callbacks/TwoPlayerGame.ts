// Sample submission, written for CS1 Labs.
// the stuff a game needs
export interface TwoPlayerGame {
  isGameOver(): boolean
  tryMove(coin: number, spaces: number): boolean
  render(): string
}
