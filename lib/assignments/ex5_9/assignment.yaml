# In the handout's order, so that an exercise's place is its question's number.
# checks.ts has the checks of the methods, and of Factors, Triangles and Pascal.
version: 1
title: Exercise 5.9
exercises:
  returns:
    title: Methods that return a value, and those that do not
    points: 3
    solution: docs/answers.md
    keywords: [void]
    question: |-
      Compare a method that returns a value with one that does not: how do their
      definitions differ, and how do their calls?
    answer: |-
      Definition: a method that returns a value names that value's type in its header,
      and every path through it must end by returning such a value (or by throwing).
      A method that returns nothing has the type void. It needs no return statement,
      though a bare "return;" may end it early.

          static int twice(int n) { return 2 * n; }                     // Java
          static void show(int n) { System.out.println(n); }

          function twice(n: number): number { return 2 * n; }           // TypeScript
          function show(n: number): void { console.log(n); }

      Call: a call that returns a value is an expression. It stands where a value of
      that type can: in an assignment, in a condition, as an argument. A call to a
      void method is a statement on its own, made for its effect. It has no value to
      use. (A returned value may be ignored, but that is usually a mistake.)

          total = twice(4) + 1;
          show(total);

  arguments:
    title: Argument and parameter
    points: 3
    solution: docs/answers.md
    keywords: [an argument, argument is, arguments are, argument and, argument vs]
    question: |-
      How does an argument differ from a parameter?
    answer: |-
      A parameter is a variable, declared in a method's header. An argument is the
      expression that a call supplies for it. At each call the argument is worked out,
      and its value is copied into the parameter.

          static int twice(int n) { return 2 * n; }     // n is the parameter
          twice(age + 1)                                // age + 1 is the argument

      So assigning to a parameter never changes the caller's variable. When the value
      is a reference to an array or an object, the reference is what gets copied, and
      the method can change the thing that it refers to. All of this holds in both
      Java and TypeScript.

  parameter-scope:
    title: The scope of a parameter
    points: 3
    solution: docs/answers.md
    keywords: [scope of parameter, scope of a parameter, scope of the parameter, parameter scope]
    question: |-
      Where in a program can a method's parameter be used?
    answer: |-
      Throughout the body of its own method, nested blocks included, and nowhere else.
      It is a local variable that the call gives its first value. Each call has its
      own copy, and another method may use the same name for something unrelated.

  scope:
    title: The variables usable at lines 1 to 7
    points: 3
    solution: docs/answers.md
    keywords: [a b c d, a b c f, a b c g, a b c and d, a b c and f, a b c and g]
    question: |-
      Which variables can be used at each numbered line of this method?

          static int sample(int a, int b) {
            ...                              // 1
            int c;
            ...                              // 2
            for (int d = 0; d < 1; d++) {
              ...                            // 3
              int e;
              ...                            // 4
            }
            ...                              // 5
            {
              int f;
              ...                            // 6
            }
            int g;
            ...                              // 7
          }
    answer: |-
      | Line | Variables     |
      | ---- | ------------- |
      | 1    | a, b          |
      | 2    | a, b, c       |
      | 3    | a, b, c, d    |
      | 4    | a, b, c, d, e |
      | 5    | a, b, c       |
      | 6    | a, b, c, f    |
      | 7    | a, b, c, g    |

      Java's rule: a parameter can be used in the whole method. A local variable can
      be used from its declaration to the end of the block that holds it, and one
      declared in the header of a for loop belongs to that loop. (It must also be
      given a value before it is read.)

      With let or const, TypeScript gives the same table. It differs in three ways:

      - A variable's scope is its whole block, even above the declaration. Using it
        there is an error, but a function written there may mention it, provided that
        the function is called later.
      - An inner block may declare a name again, which hides the outer variable. Java
        forbids that for parameters and local variables.
      - A variable declared with var ignores blocks. It belongs to the whole function,
        so with var all seven variables could be assigned at all seven lines.

  norm:
    title: The method norm
    points: 5
    file: Methods
    solution: lib/methods/norm.ts
    questions:
      expressions:
        title: Four expressions that use norm
        percent: 0
        question: |-
          Given norm(x, y, z) = √(x² + y² + z²), use it to work out each of these:
          1/√(a² + b² + c²), √(a⁴ + b⁴ + c⁴), √(4a² + 9b² + 25c²), √(3a²)·√(12b²)·√(27c²).
        answer: |-
          Write what is under each root as a sum of three squares, and pass norm the three
          things that are squared. For the last, 3a² = a² + a² + a², 12b² = 3(2b)² and
          27c² = 3(3c)².

              p = 1 / norm(a, b, c);
              q = norm(a * a, b * b, c * c);
              r = norm(2 * a, 3 * b, 5 * c);
              s = norm(a, a, a) * norm(2 * b, 2 * b, 2 * b) * norm(3 * c, 3 * c, 3 * c);

          Our copy of the handout lacks the four expressions, so these four are assumed.

  is-square:
    title: The method isSquare
    points: 5
    file: Methods
    solution: lib/methods/squares.ts

  digit:
    title: The method digit
    points: 5
    file: Methods
    solution: lib/methods/digits.ts

  convert-to-grade:
    title: The method convertToGrade
    points: 5
    file: Methods
    solution: lib/methods/grades.ts

  print-triangle:
    title: The method printTriangle
    points: 6
    file: Methods
    solution: lib/methods/print_triangle.ts

  factors:
    title: Prime factors
    points: 10
    program: Factors
    solution: lib/programs/factors.ts
    style:
      uses-least-factor: { percent: 10, calls: [leastFactor] }

  day-number:
    title: The method dayNumber
    points: 10
    file: Methods
    solution: lib/methods/calendar.ts

  triangles:
    title: Classifying triangles
    points: 12
    program: Triangles
    solution: lib/programs/triangles.ts

  pile-nim:
    title: Nim with four piles
    points: 20
    program: PileNim
    solution: lib/programs/pile_nim.ts
    game: nim
    rules: { piles: 4, take: any, last: loses, start: 4..8 }
    checks:
      four-piles: { title: Shows four piles, weight: 2, of: [pile-count, always-starts] }
      pile-sizes: { title: Deals each pile 4 to 8 sticks at random, weight: 4, of: [starts] }
      legal-moves:
        title: Takes any number of sticks from one pile
        weight: 5
        of: [legal-moves, shows-position]
      rejects-zero: { title: Refuses a pick of 0, weight: 2 }
      rejects-negative: { title: Refuses a negative pick, weight: 2 }
      rejects-too-many: { title: Refuses more sticks than the pile has, weight: 2 }
      rejects-unknown-pile: { title: Refuses a pile that is not there, weight: 2 }
      rejects-empty-pile: { title: Refuses an empty pile, weight: 2 }
      alternates: { weight: 2 }
      same-player-again: { weight: 2 }
      keeps-asking: { weight: 1 }
      ends: { title: "Ends with the last stick, and no sooner", weight: 2 }
      winner: { title: Gives the game to the player who did not take the last stick, weight: 4 }
      plays-again: { weight: 3 }
      stops: { weight: 1 }
      tally: { weight: 4 }

  pascal:
    title: Pascal's triangle
    points: 10
    program: Pascal
    solution: lib/programs/pascal.ts
