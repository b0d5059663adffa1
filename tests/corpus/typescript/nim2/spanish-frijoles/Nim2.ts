// Sample submission, written for CS1 Labs.
// Nim 2: contra otra persona o contra la computadora.

// Hace una pregunta y devuelve la respuesta.
function preguntar(texto: string): string {
  const respuesta = prompt(texto);
  if (respuesta === null) Deno.exit(0);
  return respuesta.trim();
}

// Turno de una persona. Devuelve los frijoles que toma.
function turn(nombre: string, quedan: number): number {
  console.log(`Quedan ${quedan} frijoles.`);
  let toma = Number(preguntar(`${nombre}, ¿cuántos tomas?`));
  while (!Number.isInteger(toma) || toma < 1 || toma > 3 || toma > quedan) {
    console.log("Solo se vale tomar 1, 2 o 3, y nunca más de los que hay.");
    toma = Number(preguntar(`${nombre}, ¿cuántos tomas?`));
  }
  return toma;
}

// Turno de la computadora: una cantidad legal al azar.
function computerTurn(quedan: number): number {
  return 1 + Math.floor(Math.random() * Math.min(3, quedan));
}

function main(): void {
  let modo = "";
  while (modo !== "1" && modo !== "2") {
    modo = preguntar("¿Cuántos jugadores (1 o 2)?");
  }
  const primero = preguntar("Jugador 1, ¿cómo te llamas?");
  const segundo = modo === "2" ? preguntar("Jugador 2, ¿cómo te llamas?") : "La computadora";
  let frijoles = 0;
  while (!(frijoles > 0)) {
    frijoles = parseInt(preguntar("¿Con cuántos frijoles empezamos?"));
  }

  let ganador = "";
  while (frijoles > 0) {
    frijoles -= turn(primero, frijoles);
    ganador = primero;
    if (frijoles > 0) {
      if (modo === "1") {
        const tomados = computerTurn(frijoles);
        console.log(`La computadora toma ${tomados}.`);
        frijoles -= tomados;
      } else {
        frijoles -= turn(segundo, frijoles);
      }
      ganador = segundo;
    }
  }
  console.log(`¡${ganador} gana! ¡Felicidades!`);
}

main();
