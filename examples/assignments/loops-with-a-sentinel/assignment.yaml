version: 1
title: Loops with a sentinel
exercises:
  average:
    points: 10
    program: average
    inputs:
      marks: { list: 0..100, length: 1..8, until: -1 }
    invalid: { marks: [101, -2] }
  extremes:
    points: 10
    program: extremes
    inputs:
      numbers: { list: -99..99, length: 1..8, until: 0 }
    checks:
      negatives:
        inputs: { numbers: { list: -99..-1, length: 1..5, until: 0 } }
        hint: Start from the first number, and not from 0.
  longest:
    points: 10
    program: longest
    inputs:
      words: { list: { text: a-z, length: 1..9 }, length: 1..6, until: done }
  why:
    points: 5
    question: Why must the loop test a mark before it adds it?
    answer: Otherwise the -1 that ends the list is counted as a mark.
