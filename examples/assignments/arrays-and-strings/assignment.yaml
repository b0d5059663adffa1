version: 1
title: Arrays and strings
exercises:
  largest:
    points: 10
    function: largest
    inputs: { values: { list: -100..100, length: 1..20 } }
    examples: [{ values: [3, 9, 4] }]
    checks:
      negatives:
        title: All the values are negative
        inputs: { values: { list: -9..-1, length: 1..5 } }
        hint: Do not start from 0.

  reverse:
    points: 10
    function: reverse
    examples: [{ values: [1, 2, 3] }]

  passing:
    points: 10
    function: passing
    inputs: { marks: { list: 0..100, length: 0..10 } }
    examples: [{ marks: [72, 31, 50] }]

  row-sums:
    points: 10
    function: rowSums
    examples: [{ grid: [[1, 2, 3], [4, 5, 6]] }]

  vowels:
    points: 10
    function: countVowels
    inputs: { text: { text: "a-zA-Z ", length: 0..12 } }
    examples: [{ text: banana }]
    checks:
      capitals:
        title: Capitals count too
        inputs: { text: { text: "A-Z", length: 1..8 } }
        hint: A capital vowel is a vowel.
        hidden: true

  palindrome:
    points: 10
    function: isPalindrome
    inputs: { word: { text: "a-e", length: 0..9 } }
    examples: [{ word: level }, { word: lever }]

  bars:
    points: 10
    function: printBars
    inputs: { counts: { list: 1..9, length: 1..5 } }
    examples: [{ counts: [3, 1] }]
