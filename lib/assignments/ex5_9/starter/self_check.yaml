# What the starter's self-check tries, by file.
Methods:
  - { call: norm, args: [2, 3, 6], returns: [7] }
  - { call: norm, args: [-1, 0.5, 1], returns: [1.5] }
  - { call: isSquare, args: [49], returns: [true] }
  - { call: isSquare, args: [50], returns: [false] }
  - { call: digit, args: [763, 0], returns: [3] }
  - { call: digit, args: [8574, 2], returns: [5] }
  - { call: digit, args: [78, 4], returns: [0] }
  - { call: convertToGrade, args: [85], returns: [A], scale: true }
  - { call: convertToGrade, args: [60], returns: [C], scale: true }
  - { call: convertToGrade, args: [49], returns: [F], scale: true }
  - { call: printTriangle, args: ["*", 5], prints: ["* ** * * * * *****"] }
  - { call: dayNumber, args: [2002, 1, 1], returns: [1] }
  - { call: dayNumber, args: [2007, 12, 31], returns: [365] }
  - { call: dayNumber, args: [2004, 3, 1], returns: [61] }
  - { call: dayNumber, args: [2011, 3, 1], returns: [60] }
  - { call: dayNumber, args: [2010, 15, 6], returns: [0], prints: [] }
Factors:
  - { call: leastFactor, args: [12], returns: [2] }
  - { call: leastFactor, args: [91], returns: [7] }
  - { call: leastFactor, args: [13], returns: [13] }
  - { call: leastFactor, args: [1], returns: [0] }
  - { typed: [12, 175, 0], prints: [2 2 3 5 5 7] }
Triangles:
  - { typed: [3 5 4, 5 2 5, -7 1 2, 0 0 0], prints: [scalene isosceles, right acute] }
PileNim:
  - { waits: true, prints: [] }
Pascal:
  - { typed: [7, 21, 0], prints: [1 5 10 10 5 1 1 6 15 20 15 6 1] }
