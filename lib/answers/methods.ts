/** The written questions of Exercise 5.9 about methods. */

import type { ModelAnswer } from "./answer.ts";

export const returnsAnswer: ModelAnswer = {
  question: "Compare a method that returns a value with one that does not: how do their\n" +
    "definitions differ, and how do their calls?",
  answer: `\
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
    show(total);`,
};

export const argumentsAnswer: ModelAnswer = {
  question: "How does an argument differ from a parameter?",
  answer: `\
A parameter is a variable, declared in a method's header. An argument is the
expression that a call supplies for it. At each call the argument is worked out,
and its value is copied into the parameter.

    static int twice(int n) { return 2 * n; }     // n is the parameter
    twice(age + 1)                                // age + 1 is the argument

So assigning to a parameter never changes the caller's variable. When the value
is a reference to an array or an object, the reference is what gets copied, and
the method can change the thing that it refers to. All of this holds in both
Java and TypeScript.`,
};

export const parameterScopeAnswer: ModelAnswer = {
  question: "Where in a program can a method's parameter be used?",
  answer: `\
Throughout the body of its own method, nested blocks included, and nowhere else.
It is a local variable that the call gives its first value. Each call has its
own copy, and another method may use the same name for something unrelated.`,
};

export const normAnswer: ModelAnswer = {
  question: "Given norm(x, y, z) = √(x² + y² + z²), use it to work out each of these:\n" +
    "1/√(a² + b² + c²), √(a⁴ + b⁴ + c⁴), √(4a² + 9b² + 25c²), √(3a²)·√(12b²)·√(27c²).",
  answer: `\
Write what is under each root as a sum of three squares, and pass norm the three
things that are squared. For the last, 3a² = a² + a² + a², 12b² = 3(2b)² and
27c² = 3(3c)².

    p = 1 / norm(a, b, c);
    q = norm(a * a, b * b, c * c);
    r = norm(2 * a, 3 * b, 5 * c);
    s = norm(a, a, a) * norm(2 * b, 2 * b, 2 * b) * norm(3 * c, 3 * c, 3 * c);

Our copy of the handout lacks the four expressions, so these four are assumed.`,
};
