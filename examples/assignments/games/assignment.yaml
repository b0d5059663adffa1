version: 1
title: "Week 7: games"
exercises:
  sticks:
    title: Last stick loses
    points: 20
    program: Sticks
    game: nim
    rules: { take: 1..4, last: loses }
  guess:
    title: Guess the number
    points: 15
    program: Guess
    game: guess-the-number
    rules: { range: 1..100, limit: none }
  tic-tac-toe:
    title: Tic-tac-toe
    points: 30
    program: TicTacToe
    game: tic-tac-toe
  connect-four:
    title: Connect Four
    points: 35
    program: ConnectFour
    game: ./rules.ts
