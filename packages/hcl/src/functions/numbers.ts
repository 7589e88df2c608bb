import { exact } from "../evaluate/operators.ts";
import { number, text, whole } from "../values/access.ts";
import { Fault } from "../values/value.ts";
import type { Functions } from "./function.ts";

export const numbers: Functions = {
  abs: (value) => Math.abs(number(value)),
  ceil: (value) => exact(Math.ceil(number(value))),
  floor: (value) => exact(Math.floor(number(value))),
  log: (value, base) => exact(Math.log(number(value)) / Math.log(number(base))),
  max: (first, ...others) => Math.max(...[first, ...others].map(number)),
  min: (first, ...others) => Math.min(...[first, ...others].map(number)),
  pow: (value, power) => exact(number(value) ** number(power)),
  signum: (value) => Math.sign(number(value)),
  parseint(value, base) {
    const isDigit = (digit: string): boolean => !Number.isNaN(Number.parseInt(digit, whole(base)));
    const digits = [...text(value).replace(/^[+-]/, "")];
    if (digits.length === 0 || !digits.every(isDigit)) throw new Fault("This is no whole number in that base");
    return exact(Number.parseInt(text(value), whole(base)));
  },
};
