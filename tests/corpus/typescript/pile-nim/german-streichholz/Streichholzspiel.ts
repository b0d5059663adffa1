// Sample submission, written for CS1 Labs.
// Aufgabe 13: Nim. Wer das letzte Hölzchen nimmt, verliert.

// Stellt eine Frage und liefert die Antwort.
function frage(text: string): string {
  const antwort = prompt(text);
  if (antwort === null) Deno.exit(0);
  return antwort.trim();
}

// Liest eine ganze Zahl von 1 bis max.
function liesZahl(text: string, max: number): number {
  let zahl = Number(frage(text));
  while (!Number.isInteger(zahl) || zahl < 1 || zahl > max) {
    zahl = Number(frage(`Ungültig! Bitte 1 bis ${max}:`));
  }
  return zahl;
}

// Zeigt alle Haufen an.
function zeige(haufen: number[]): void {
  console.log("");
  haufen.forEach((anzahl, i) => {
    console.log(`Haufen ${i + 1}: ${anzahl === 0 ? "leer" : "i ".repeat(anzahl) + `(${anzahl})`}`);
  });
}

const siege = [0, 0];
let nochmal = true;
while (nochmal) {
  const haufen = [0, 0, 0, 0].map(() => Math.floor(Math.random() * 5) + 4);
  let spieler = 0;
  zeige(haufen);

  while (haufen[0] + haufen[1] + haufen[2] + haufen[3] > 0) {
    console.log(`Spieler ${spieler + 1} ist am Zug.`);
    let wahl = liesZahl("Welcher Haufen?", 4) - 1;
    while (haufen[wahl] === 0) {
      wahl = liesZahl("Da liegt nichts mehr. Welcher Haufen?", 4) - 1;
    }
    haufen[wahl] -= liesZahl("Wie viele Hölzchen?", haufen[wahl]);
    zeige(haufen);
    spieler = 1 - spieler;
  }

  // Wer jetzt dran wäre, hat gewonnen.
  console.log(`Herzlichen Glückwunsch, Spieler ${spieler + 1}, du hast gewonnen!`);
  siege[spieler]++;
  nochmal = /^[jy]/i.test(frage("Noch eine Runde? (j/n)"));
}
console.log(`Siege von Spieler 1: ${siege[0]}`);
console.log(`Siege von Spieler 2: ${siege[1]}`);
