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
    checks:
      names: { weight: 6 }
      shows-count:
        title: Shows how many beans are left
        weight: 4
        of: [shows-position, keeps-its-word]
      alternates: { weight: 5, of: [alternates, first-player] }
      legal-picks:
        title: "Takes picks of 1, 2 and 3 from the pile"
        weight: 9
        of: [legal-moves]
      rejects-zero: { title: Asks again after a pick of 0, weight: 6 }
      rejects-negative: { title: Asks again after a negative pick, weight: 6 }
      rejects-four:
        title: Asks again after a pick of more than 3
        weight: 6
        of: [rejects-over-the-limit]
      rejects-too-many: { title: Asks again after a pick of more than is left, weight: 6 }
      keeps-asking: { title: Asks again however many picks are invalid, weight: 4 }
      same-player-again: { title: Lets the same player pick again after an invalid pick, weight: 4 }
      ends: { title: "Ends with the last bean, and no sooner", weight: 8 }
      winner: { title: Congratulates whoever takes the last bean, weight: 9 }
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
    checks:
      modes: { weight: 9 }
      two-players-turns:
        title: "Two players: calls them by name, in turn"
        weight: 5
        of: [names, alternates, first-player]
      two-players-picks:
        title: "Two players: takes their picks until the last bean"
        weight: 5
        of: [legal-moves, ends, shows-position, keeps-its-word]
      two-players-winner: { title: "Two players: names the winner", weight: 5, of: [winner] }
      two-players-rejects:
        title: "Two players: asks again after an invalid pick"
        weight: 5
        of: [refusals]
      computer-legal:
        title: "One player: the computer's picks are legal"
        weight: 6
        against: computer
        of: [legal-moves]
      computer-random:
        title: "One player: the computer's picks are random"
        weight: 5
        against: computer
      computer-announced:
        title: "One player: says what the computer picked"
        weight: 8
        against: computer
      one-player-rejects:
        title: "One player: asks again after an invalid pick"
        weight: 4
        against: computer
        of: [refusals]
      one-player-ends:
        title: "One player: ends with the last bean"
        weight: 7
        against: computer
        of: [ends]
      one-player-winner:
        title: "One player: names the winner"
        weight: 8
        against: computer
        of: [winner]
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
