/** A complex number that is known to lie within `radius` of `re + im·i`. It stands in where no rational can. */
export class Ball {
  readonly re: number;
  readonly im: number;
  readonly radius: number;

  /** The radius grows by a few units in the last place, to cover the rounding that produced the centre. */
  constructor(re: number, im = 0, radius = 0) {
    this.re = re;
    this.im = im;
    this.radius = radius * (1 + 2 ** -40) + (Math.abs(re) + Math.abs(im)) * 2 ** -50 + Number.MIN_VALUE;
  }

  get size(): number {
    return Math.hypot(this.re, this.im);
  }

  get isFinite(): boolean {
    return Number.isFinite(this.radius);
  }

  get isReal(): boolean {
    return Math.abs(this.im) <= this.radius;
  }

  add(other: Ball): Ball {
    return new Ball(this.re + other.re, this.im + other.im, this.radius + other.radius);
  }

  negate(): Ball {
    return new Ball(-this.re, -this.im, this.radius);
  }

  multiply(other: Ball): Ball {
    const spread = this.size * other.radius + other.size * this.radius + this.radius * other.radius;
    return new Ball(this.re * other.re - this.im * other.im, this.re * other.im + this.im * other.re, spread);
  }

  /** Null when the ball may hold zero. */
  invert(): Ball | null {
    const { size } = this;
    if (size <= 2 * this.radius) return null;
    return new Ball(this.re / size / size, -this.im / size / size, this.radius / size / (size - this.radius));
  }

  exp(): Ball {
    const size = Math.exp(this.re);
    return new Ball(size * Math.cos(this.im), size * Math.sin(this.im), size * Math.expm1(this.radius));
  }

  /** The image under a real function that is monotonic across the ball; null when it is not defined there. */
  mapMonotonic(fn: (x: number) => number): Ball | null {
    if (!this.isReal) return null;
    const centre = fn(this.re);
    const spread = Math.max(Math.abs(fn(this.re - this.radius) - centre), Math.abs(fn(this.re + this.radius) - centre));
    return Number.isNaN(spread) ? null : new Ball(centre, 0, 2 * spread);
  }

  /** The image under a real function whose slope is never steeper than 1. */
  mapGentle(fn: (x: number) => number): Ball | null {
    return this.isReal ? new Ball(fn(this.re), 0, this.radius) : null;
  }
}
