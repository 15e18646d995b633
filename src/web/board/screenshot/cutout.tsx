import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box } from '../../../engines/screenshot/index.ts';

interface CutoutProps {
  bitmap: ImageBitmap;
  box: Box;
  /** The canvas's own width in pixels. The style sheet says how large it is shown. */
  width: number;
  label: string;
}

/** A part of a picture. It is a canvas, as the Content-Security-Policy allows no blob: image. */
export function Cutout({ bitmap, box, width, label }: CutoutProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const height = Math.round((width * box.height) / box.width);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.imageSmoothingQuality = 'high';
    pen.clearRect(0, 0, width, height);
    pen.drawImage(bitmap, box.x, box.y, box.width, box.height, 0, 0, width, height);
  }, [bitmap, box.x, box.y, box.width, box.height]);
  return <canvas ref={canvas} width={width} height={height} role="img" aria-label={label} />;
}
