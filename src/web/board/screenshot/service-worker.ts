/** Takes a shared picture before it leaves the device, and opens the board page on it. */
import { set } from 'idb-keyval';
import { SHARE_FIELD, SHARED_KEY, SHARED_PARAMETER } from './shared-picture.ts';

/** A service worker's event, which the DOM's types lack. */
type FetchEvent = Event & { request: Request; respondWith(response: Promise<Response>): void };

async function keep(request: Request): Promise<void> {
  await set(SHARED_KEY, (await request.formData()).get(SHARE_FIELD));
}

addEventListener('fetch', (event) => {
  // If it could not be kept, the page finds no picture and says so.
  const toPage = () => Response.redirect(`/board/?${SHARED_PARAMETER}`, 303);
  (event as FetchEvent).respondWith(keep((event as FetchEvent).request).then(toPage, toPage));
});
