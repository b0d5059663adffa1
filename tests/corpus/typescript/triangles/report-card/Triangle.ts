// Sample submission, written for CS1 Labs.

/** Three lengths that may or may not make a triangle. */
export class Triangle {
    private longest: number;
    private middle: number;
    private shortest: number;

    constructor(x: number, y: number, z: number) {
        this.longest = Math.max(x, y, z);
        this.shortest = Math.min(x, y, z);
        this.middle = x + y + z - this.longest - this.shortest;
    }

    /** The two short sides must reach across the long one. */
    exists(): boolean {
        return this.shortest > 0 && this.shortest + this.middle > this.longest;
    }

    /** Class by sides. */
    sideClass(): string {
        if (this.shortest === this.longest) return "Equilateral";
        if (this.middle === this.shortest || this.middle === this.longest) return "Isosceles";
        return "Scalene";
    }

    /** Class by angles, using Pythagoras. */
    angleClass(): string {
        const legs = Math.pow(this.shortest, 2) + Math.pow(this.middle, 2);
        const across = Math.pow(this.longest, 2);
        if (across === legs) return "Right";
        return across > legs ? "Obtuse" : "Acute";
    }
}
