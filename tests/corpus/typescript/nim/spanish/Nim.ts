// Sample submission, written for CS1 Labs.
// Práctica 7: el juego del nim. Gana quien recoge el último frijol.

const MAXIMO_POR_TURNO = 3;

// Lee un entero; devuelve 0 si lo escrito no lo es.
function leerEntero(pregunta: string): number {
   const valor = Number(prompt(pregunta));
   return Number.isInteger(valor) ? valor : 0;
}

// Juega un turno y devuelve cuántos frijoles se recogieron.
function turn(nombre: string, restantes: number): number {
   console.log(restantes === 1 ? "\nQueda 1 frijol." : `\nQuedan ${restantes} frijoles.`);
   let cantidad = leerEntero(`Te toca, ${nombre}. ¿Cuántos recoges?`);
   while (cantidad < 1 || cantidad > MAXIMO_POR_TURNO || cantidad > restantes) {
      console.log("¡Así no vale! Se recogen uno, dos o tres, y nunca más de los que hay.");
      cantidad = leerEntero(`Inténtalo otra vez, ${nombre}:`);
   }
   return cantidad;
}

// Prepara la partida y alterna los turnos.
function principal(): void {
   console.log("~~~ EL JUEGO DE LOS FRIJOLES ~~~");
   const primero = prompt("¿Cómo se llama quien empieza?") ?? "";
   const segundo = prompt("¿Y su rival?") ?? "";

   let frijoles = 0;
   while (frijoles < 1) {
      frijoles = leerEntero("¿Con cuántos frijoles jugamos?");
   }

   while (frijoles > 0) {
      frijoles -= turn(primero, frijoles);
      if (frijoles === 0) {
         console.log(`¡Enhorabuena, ${primero}! Has ganado.`);
      } else {
         frijoles -= turn(segundo, frijoles);
         if (frijoles === 0) {
            console.log(`¡Enhorabuena, ${segundo}! Has ganado.`);
         }
      }
   }
}

principal();
