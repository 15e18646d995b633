import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves a folder under a sub-path, with a strict Content-Security-Policy. */
export async function serveFolder(dir: string, subPath = '/some/sub/path/') {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const file = pathname.slice(subPath.length) || 'index.html';
    const body =
      pathname.startsWith(subPath) && (await readFile(join(dir, file)).catch(() => false));
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(file)] ?? 'application/json',
      'content-security-policy': "default-src 'self'; img-src 'self' data:",
    });
    response.end(body || undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${subPath}`,
    close: () => void server.close(),
  };
}
