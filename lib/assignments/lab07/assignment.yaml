# checks.ts has the checks of Number, and those of the functions turn and computerTurn.
version: 1
title: "Lab 7: More with Methods"
named-files: true
exercises:
  number:
    title: Number
    points: 30
    program: Number
    solution: lib/programs/number.ts
    style:
      find-primes-uses-is-prime: { percent: 2, from: findPrimes, calls: [isPrime] }
      main-uses-methods:
        title: main uses getInput, findPrimes, isSquare and numDigits
        percent: 2
        calls: [getInput, findPrimes, isSquare, numDigits]
      indentation: 4
      comments: 4
      naming: 3

  nim:
    title: Nim for two players
    points: 35
    program: Nim
    solution: lib/programs/nim.ts
    game: nim
    style:
      uses-turn: { title: The game uses turn, percent: 4, calls: [turn] }
      indentation: 4
      comments: 4
      naming: 3

  nim-strategy:
    title: Who can always win Nim, and why
    points: 0
    solution: docs/answers.md
    keywords: [
      always win,
      strategy,
      multiple of 4,
      multiple of four,
      divisible by 4,
      divisible by four,
    ]
    question: |-
      Players take 1, 2 or 3 beans in turn, and the last bean wins. For which starting
      counts can the first player always win, for which the second, and why?
    answer: |-
      The second player can always win when the starting count is a multiple of 4.
      For every other count, the first player can.

      Suppose that your opponent must move from a multiple of 4. They take 1, 2 or 3,
      which is never all of it. You answer with 3, 2 or 1, so that four beans go in
      the round and they face a multiple of 4 again. The pile shrinks until the
      multiple that you leave is 0, and then you have taken the last bean.

      If the game starts on a multiple of 4, the second player does this from the
      start. If not, the first player takes the remainder on dividing by 4, which is
      1, 2 or 3, and does the same. From 21 beans: take 1 to leave 20, then leave 16,
      12, 8, 4 and 0.

  nim2:
    title: Nim against the computer
    points: 35
    program: Nim2
    solution: lib/programs/nim2.ts
    game: nim
    rules: { against: either }
    style:
      uses-computer-turn: { title: The game uses computerTurn, percent: 4, calls: [computerTurn] }
      indentation: 4
      comments: 4
      naming: 3

  # The handout lists this file, and never says what it does.
  copy-file:
    title: CopyFile
    points: 0
    program: CopyFile
    solution: lib/programs/copy_file.ts
    handed-in: true
