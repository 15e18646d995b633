/** The small convolutional network that reads a square, run by the kernel. */
import instantiate from '#kernels/screenshot';
import { reserve } from '../common/index.ts';
import { LAYERS } from './fitted.ts';
import { PATCH_CHANNELS, PATCH_SIDE } from './patch.ts';

/** A convolution. Every layer but the last is followed by a ReLU. */
export interface Layer {
  window: number;
  stride: number;
  padding: number;
  /** One of each for each output. A weight is its byte times its output's scale. */
  biases: number[];
  scales: number[];
  /** Signed bytes in base64. For each output they go by the window's row, its column and the input. */
  weights: string;
}

/** The kernel reads this many patches at once, and sums this many outputs at once. */
const LANES = 4;
const GROUP = 8;
const FLOAT = 4;

export class Network {
  readonly #kernel = instantiate();
  readonly #steps: (() => void)[] = [];
  readonly #input: Float32Array;
  readonly #output: Float32Array;

  constructor(layers: readonly Layer[]) {
    const { memory, freeAddress, convolve } = this.#kernel;
    let free = freeAddress();
    const allocate = (floats: number) => {
      free += FLOAT * floats;
      reserve(memory, free);
      return free - FLOAT * floats;
    };
    const inputLength = LANES * PATCH_CHANNELS * PATCH_SIDE ** 2;
    const first = { address: allocate(inputLength), side: PATCH_SIDE, channels: PATCH_CHANNELS };
    const last = layers.reduce((from, layer) => {
      const { window, stride, padding, biases } = layer;
      const side = Math.floor((from.side + 2 * padding - window) / stride) + 1;
      const channels = GROUP * Math.ceil(biases.length / GROUP);
      const to = allocate(LANES * channels * side ** 2);
      const grouped = inGroups(layer, channels);
      const weights = allocate(grouped.length);
      new Float32Array(memory.buffer, weights).set(grouped);
      const least = layer === layers.at(-1) ? Number.NEGATIVE_INFINITY : 0;
      this.#steps.push(() =>
        convolve(
          from.address,
          to,
          weights,
          from.side,
          from.channels,
          channels,
          window,
          stride,
          padding,
          least,
        ),
      );
      return { address: to, side, channels };
    }, first);
    this.#input = new Float32Array(memory.buffer, first.address, inputLength);
    this.#output = new Float32Array(memory.buffer, last.address, LANES * last.channels);
  }

  /** The last layer's numbers for each patch. */
  run(patches: readonly Int8Array[]): Float32Array[] {
    const input = this.#input;
    const results: Float32Array[] = [];
    for (let start = 0; start < patches.length; start += LANES) {
      const batch = patches.slice(start, start + LANES);
      batch.forEach((patch, lane) => {
        for (let at = 0; at < patch.length; at++) input[LANES * at + lane] = patch[at];
      });
      for (const step of this.#steps) step();
      results.push(...batch.map((_, lane) => this.#output.filter((_, at) => at % LANES === lane)));
    }
    return results;
  }
}

/** The biases and weights in the kernel's order. */
function inGroups({ weights, biases, scales }: Layer, channels: number): Float32Array {
  const bytes = atob(weights);
  const each = bytes.length / biases.length;
  const grouped = new Float32Array(channels * (1 + each));
  biases.forEach((bias, output) => {
    const lane = output % GROUP;
    const start = (output - lane) * (1 + each) + lane;
    grouped[start] = bias;
    for (let input = 0; input < each; input++) {
      const signed = (bytes.charCodeAt(output * each + input) << 24) >> 24;
      grouped[start + GROUP * (1 + input)] = signed * scales[output];
    }
  });
  return grouped;
}

let fitted: Network | undefined;

export function fittedNetwork(): Network {
  fitted ??= new Network(LAYERS);
  return fitted;
}
