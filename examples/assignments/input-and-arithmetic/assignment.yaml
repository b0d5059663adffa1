version: 1
title: Input and arithmetic
exercises:
  leap:
    points: 10
    program: Leap
    inputs: { year: 1600..2400 }
  bmi:
    points: 10
    program: Bmi
    inputs: { weight: 40.0..150.0, height: 1.40..2.10 }
  change:
    points: 10
    program: Change
    inputs: { amount: 0.01..9.99 }
    hint: Work in whole cents, and round the amount when you turn it into cents.
