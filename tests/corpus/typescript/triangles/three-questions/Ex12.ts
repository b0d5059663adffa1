// Sample submission, written for CS1 Labs.
// Exercise 12 - what kind of triangle is it

let going = true;
while (going) {
   console.log("Enter the three sides (all zeros to finish)");
   const a = Number(prompt("  first side:"));
   const b = Number(prompt("  second side:"));
   const c = Number(prompt("  third side:"));

   if (a == 0 && b == 0 && c == 0) {
      going = false;
   } else {
      console.log("You entered " + a + ", " + b + " and " + c + ".");

      // any two sides have to be longer than the other one
      if (a + b > c && a + c > b && b + c > a) {
         // sides
         if (a == b && b == c) {
            console.log("It is an equilateral triangle.");
         } else if (a == b || b == c || a == c) {
            console.log("It is an isosceles triangle.");
         } else {
            console.log("It is a scalene triangle.");
         }

         // angles, I don't know which side is longest so I check all of them
         const aa = a * a;
         const bb = b * b;
         const cc = c * c;
         if (aa + bb == cc || aa + cc == bb || bb + cc == aa) {
            console.log("It is also a right triangle.");
         } else if (aa + bb < cc || aa + cc < bb || bb + cc < aa) {
            console.log("It is also an obtuse triangle.");
         } else {
            console.log("It is also an acute triangle.");
         }
      } else {
         console.log("Those can't be the sides of a triangle.");
      }
      console.log("");
   }
}
