import type { Seat } from "../../../../engine/game.ts";

/** A number for each ordered pair of seats, starting at 1. Flat, because it is read so often. */
export class Pairs {
  readonly #seats: number;
  readonly #numbers: Float64Array;

  constructor(seats: number) {
    this.#seats = seats;
    this.#numbers = new Float64Array(seats * seats).fill(1);
  }

  get(from: Seat, to: Seat): number {
    return this.#numbers[from * this.#seats + to] ?? 1;
  }

  set(from: Seat, to: Seat, factor: number): void {
    this.#numbers[from * this.#seats + to] = factor;
  }

  /** The product of the numbers from one seat to each of these. */
  product(from: Seat, seats: readonly Seat[]): number {
    const numbers = this.#numbers;
    const row = from * this.#seats;
    let product = 1;
    for (let index = 0; index < seats.length; index++) {
      product *= numbers[row + (seats[index] ?? 0)] ?? 1;
    }
    return product;
  }

  /** The sum over every pair among these seats, each seat with itself included. */
  sumAmong(seats: readonly Seat[]): number {
    const numbers = this.#numbers;
    let sum = 0;
    for (let first = 0; first < seats.length; first++) {
      const row = (seats[first] ?? 0) * this.#seats;
      for (let second = 0; second <= first; second++) {
        sum += numbers[row + (seats[second] ?? 0)] ?? 0;
      }
    }
    return sum;
  }

  scale(from: Seat, to: Seat, factor: number): void {
    this.set(from, to, this.get(from, to) * factor);
  }
}
