# What the starter's self-check tries, by file.
Number:
  - { call: getInput, typed: [10], returns: [10] }
  - { call: getInput, typed: [1, -5, 2], returns: [2] }
  - { call: isPrime, args: [2], returns: [true] }
  - { call: isPrime, args: [9], returns: [false] }
  - { call: isPrime, args: [97], returns: [true] }
  - { call: findPrimes, args: [10], prints: [2 3 5 7] }
  - { call: findPrimes, args: [30], prints: [2 3 5 7 11 13 17 19 23 29] }
  - { call: isSquare, args: [100], returns: [true] }
  - { call: isSquare, args: [10], returns: [false] }
  - { call: numDigits, args: [100], returns: [3] }
  - { call: numDigits, args: [10], returns: [2] }
  - { call: numDigits, args: [7], returns: [1] }
  - { typed: [10], prints: [2 3 5 7, not, square] }
  - {
      typed: [100],
      prints: [2 3 5 7 11 13 17 19 23 29 31 37 41 43 47 53 59 61 67 71 73 79 83 89 97],
    }
Nim:
  - { call: turn, args: [Arthur, 21], typed: [3], returns: [3], prints: [Arthur, 21] }
  - { call: turn, args: [Ford, 18], typed: [0, 2], returns: [2] }
  - { call: turn, args: [Arthur, 16], typed: [4, 3], returns: [3] }
  - { call: turn, args: [Arthur, 2], typed: [3, 2], returns: [2] }
  - { typed: [Arthur, Ford, 21, 3, 0, 2, 4, 3, 2, 3, 2, 2, 2, 3, 2], prints: [Arthur, Ford] }
Nim2:
  - { call: turn, args: [Ford, 18], typed: [0, 2], returns: [2] }
  - { call: computerTurn, args: [1], returns: [1] }
  - { call: computerTurn, args: [2], returns: [1, 2] }
  - { call: computerTurn, args: [21], returns: [1, 2, 3] }
  - { typed: [2, Arthur, Ford, 4, 1, 3], prints: [Arthur, Ford] }
