export interface TwoPlayerGame {
    print(): void;
    // makes the move if it is legal and says whether it was
    tryMove(index: number, spaces: number): boolean;
    isGameOver(): boolean;
}
