/**
 * One layer of the network, for four patches at once. Every number of a layer is a vector with a lane
 * for each patch, so the same loop suits a layer of any size. network.ts, one folder up, sets it up.
 */

const VECTOR = 16;
const FLOAT = 4;
/** Outputs that are summed together, each in a register of its own. */
const GROUP = 8;

/** From here on, the memory is the caller's. */
export function freeAddress(): usize {
  return (__heap_base + 63) & -64;
}

/**
 * A layer's numbers lie by row, by column and then by channel. For each group of outputs, `weights`
 * has their biases, and then their weights by the window's row, its column and the input.
 * No output is left below `least`.
 */
export function convolve(
  from: usize,
  to: usize,
  weights: usize,
  side: i32,
  inputs: i32,
  outputs: i32,
  window: i32,
  stride: i32,
  padding: i32,
  least: f32,
): void {
  const floor = f32x4.splat(least);
  const groupBytes = GROUP * FLOAT * (1 + window * window * inputs);
  for (let top = -padding; top + window <= side + padding; top += stride) {
    for (let left = -padding; left + window <= side + padding; left += stride) {
      // The padding is all zeros, so the part of the window that is on it is skipped.
      const first = max(0, -left);
      const rowBytes = VECTOR * inputs * (min(window, side - left) - first);
      for (let group = 0; group < outputs / GROUP; group++) {
        const biases = weights + group * groupBytes;
        let sum0 = v128.load32_splat(biases, 0);
        let sum1 = v128.load32_splat(biases, 4);
        let sum2 = v128.load32_splat(biases, 8);
        let sum3 = v128.load32_splat(biases, 12);
        let sum4 = v128.load32_splat(biases, 16);
        let sum5 = v128.load32_splat(biases, 20);
        let sum6 = v128.load32_splat(biases, 24);
        let sum7 = v128.load32_splat(biases, 28);
        for (let row = max(0, -top); row < min(window, side - top); row++) {
          let weight = biases + GROUP * FLOAT * (1 + (row * window + first) * inputs);
          let at = from + VECTOR * inputs * ((top + row) * side + left + first);
          for (const end = at + rowBytes; at < end; at += VECTOR, weight += GROUP * FLOAT) {
            const input = v128.load(at);
            sum0 = added(sum0, input, v128.load32_splat(weight, 0));
            sum1 = added(sum1, input, v128.load32_splat(weight, 4));
            sum2 = added(sum2, input, v128.load32_splat(weight, 8));
            sum3 = added(sum3, input, v128.load32_splat(weight, 12));
            sum4 = added(sum4, input, v128.load32_splat(weight, 16));
            sum5 = added(sum5, input, v128.load32_splat(weight, 20));
            sum6 = added(sum6, input, v128.load32_splat(weight, 24));
            sum7 = added(sum7, input, v128.load32_splat(weight, 28));
          }
        }
        v128.store(to, f32x4.pmax(sum0, floor), 0);
        v128.store(to, f32x4.pmax(sum1, floor), 16);
        v128.store(to, f32x4.pmax(sum2, floor), 32);
        v128.store(to, f32x4.pmax(sum3, floor), 48);
        v128.store(to, f32x4.pmax(sum4, floor), 64);
        v128.store(to, f32x4.pmax(sum5, floor), 80);
        v128.store(to, f32x4.pmax(sum6, floor), 96);
        v128.store(to, f32x4.pmax(sum7, floor), 112);
        to += GROUP * VECTOR;
      }
    }
  }
}

function added(sum: v128, input: v128, weight: v128): v128 {
  return f32x4.add(sum, f32x4.mul(input, weight));
}
