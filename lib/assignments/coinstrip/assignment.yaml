version: 1
title: "Lab 2: The Silver Dollar Game"
named-files: true
no-names: true
course-files: [TwoPlayerGame]
exercises:
  design:
    title: The design document
    points: 20
    solution: docs/answers.md
    document: design
    sections: [Overview, Procedure, State, Functional Requirements]
    question: |-
      Before writing the Silver Dollar Game, write its design document: what the
      program does, its steps, its data, and the methods that it needs.
    answer: |-
      ### Overview

      Two people play the Silver Dollar Game at one keyboard. Coins lie on a strip of
      squares. In turn, each player slides one coin one or more squares to the left,
      never onto or past another coin. The game ends when the n coins fill the
      leftmost n squares, and whoever moved last wins.

      ### Procedure

      1. Deal a board. Start with 3 coins, and add another for as long as a fair toss
         comes up heads, up to 18. Give the strip 9 more squares than coins, but at
         most 19, which is what fits in 80 columns. Put the coins on different squares
         at random. If that game is already over, move the last coin to the far end.
      2. Print the board, with each coin showing its number.
      3. Ask the current player for a coin and a number of spaces. If the answer is
         not two whole numbers, or breaks a rule, say what was wrong and ask again.
      4. Move the coin, pass the turn, and print the board.
      5. If the game is over, name the player who just moved. If not, go back to 3.

      ### State

      - `coins`: an array of integers that holds each coin's square, left to right.
        Coins and squares count from 0. The array is always strictly increasing.
      - `player`: 1 or 2, whose turn it is.
      - `length`: the squares to draw, up to where the last coin started. It is kept
        so that the board does not shrink during the game.

      Why an array of positions? A move names a coin, and coins never pass each other,
      so a coin's number is its index for the whole game. The room that coin i has is
      coins[i] - coins[i - 1] - 1, or coins[0] for the first. One comparison with that
      room rules out jumping, sharing a square and leaving the strip, and a move
      changes one entry.

      An array of booleans, one for each square, is easier to print. But every move
      would have to count along it to find the coin, and then search the squares on
      the way. An array of the gaps between coins makes the legality test easier
      still, but a move changes two entries and printing needs running totals.
      Positions cost only a short loop when printing.

      ### Functional Requirements

      - A new game is dealt a board as in step 1: at least three coins, a
        random count, random squares, and at least one legal move.
      - `isValidMove(coin, spaces)` is true when the coin exists and spaces is a whole
        number from 1 up to that coin's room.
      - `setResource(coin, spaces)` makes a legal move, passes the turn and returns
        true. For any other move it changes nothing and returns false.
      - `getResource(coin)` gives a coin's square.
      - `getPlayer()` and `setPlayer(player)` give and set whose turn it is.
      - `isGameOver()` is true when coin i is on square i, for every i.
      - `displayBoard()` prints the strip as a row of boxes.
      - The main loop follows the procedure. Nothing that a player types can crash it,
        and a refused move never costs the turn.

  coin-strip:
    title: The Silver Dollar Game
    points: 80
    program: CoinStrip
    solution: lib/games/coin_strip.ts
    game: coin-strip
    checks:
      shows-board: { weight: 5, of: [labels, always-starts] }
      three-coins: { weight: 5 }
      random-count: { weight: 5 }
      random-places: { weight: 5 }
      not-won-at-start: { weight: 5 }
      one-line: { title: "Takes a move as <cn> <ns> on one line", weight: 4 }
      distance: { weight: 4 }
      legal-moves:
        title: Accepts and makes every legal move
        weight: 10
        of: [legal-moves, shows-position]
      no-going-right: { title: Refuses a move to the right, weight: 4, of: [rejects-to-the-right] }
      no-double-occupancy:
        title: Refuses a move onto another coin
        weight: 4
        of: [rejects-taken-square]
      no-jumps: { title: Refuses a jump, weight: 4, of: [rejects-jump] }
      mandatory-progress: { title: Refuses a move of 0, weight: 4, of: [rejects-zero] }
      stays-on-strip:
        title: Refuses a move off the left end
        weight: 3
        of: [rejects-off-the-strip]
      alternates: { weight: 3 }
      same-player-again: { weight: 3 }
      keeps-asking: { weight: 2 }
      ends: { title: "Ends when no coin can move, and no sooner", weight: 4 }
      winner: { title: Gives the game to whoever moved last, weight: 3 }
      survives-words: { title: Survives words for numbers, weight: 3 }
      survives-blanks: { title: Survives a blank line, weight: 1 }
      survives-unknown-coins:
        title: Survives a coin that is not there
        weight: 2
        of: [rejects-unknown-coin]
      survives-huge-numbers: { weight: 2 }
    style:
      field-visibility: 10
      implements-interface: { percent: 5, interface: TwoPlayerGame }
