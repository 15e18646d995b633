/** The plain twins of the screenshot reader's fast paths. */

/** Runs the layers on one patch, a number at a time. */
export function runLayers(layers, patch, side) {
  let image = chunks(chunks([...patch], patch.length / side ** 2), side);
  for (const layer of layers) {
    const { window, stride, padding, biases, scales } = layer;
    const bytes = [...new Int8Array(Buffer.from(layer.weights, 'base64'))];
    const weights = chunks(bytes, bytes.length / biases.length);
    const source = image;
    const zeros = source[0][0].map(() => 0);
    const outputsAt = (row, column) => {
      const inputs = times(window ** 2, (at) => {
        const line = source[row * stride - padding + Math.floor(at / window)];
        return line?.[column * stride - padding + (at % window)] ?? zeros;
      }).flat();
      return biases.map((bias, output) => {
        const dot = inputs.reduce((sum, input, at) => sum + input * weights[output][at], 0);
        const sum = bias + dot * scales[output];
        return layer === layers.at(-1) ? sum : Math.max(0, sum);
      });
    };
    const size = Math.floor((source.length + 2 * padding - window) / stride) + 1;
    image = times(size, (row) => times(size, (column) => outputsAt(row, column)));
  }
  return image[0][0];
}

/** Each new pixel is the mean over its own area, or over a whole old pixel if that is larger. */
export function meanPixels(picture, box, width, height) {
  const shares = (start, step, pixel, limit) => {
    const span = Math.max(1, step);
    const from = start + (pixel + 0.5) * step - span / 2;
    return times(Math.ceil(span) + 2, (index) => {
      const old = Math.floor(from) + index;
      const overlap = Math.max(0, Math.min(old + 1, from + span) - Math.max(old, from));
      return [Math.min(limit - 1, Math.max(0, old)), overlap / span];
    });
  };
  return times(3 * width * height, (at) => {
    const pixel = Math.floor(at / 3);
    const rows = shares(box.y, box.height / height, Math.floor(pixel / width), picture.height);
    const columns = shares(box.x, box.width / width, pixel % width, picture.width);
    let mean = 0;
    for (const [y, down] of rows)
      for (const [x, across] of columns)
        mean += down * across * picture.data[4 * (y * picture.width + x) + (at % 3)];
    return mean;
  });
}

/** How much of a stretch of a column is an upright edge. `colourAt` takes a column and a row. */
export function edgeAlong(colourAt, height, column, from, to) {
  const strengths = times(to - from, (index) => {
    const rows = times(5, (step) => from + index + step - 2).filter((y) => y >= 0 && y < height);
    const changes = times(3, (channel) =>
      rows.reduce(
        (sum, y) => sum + colourAt(column + 1, y)[channel] - colourAt(column - 1, y)[channel],
        0,
      ),
    );
    const change = changes.reduce((sum, each) => sum + Math.abs(each), 0) / 5;
    return change ** 2 / (change ** 2 + 16 ** 2);
  });
  return strengths.reduce((a, b) => a + b) / (to - from);
}

const times = (length, item) => Array.from({ length }, (_, index) => item(index));

const chunks = (items, size) =>
  times(items.length / size, (index) => items.slice(index * size, (index + 1) * size));
