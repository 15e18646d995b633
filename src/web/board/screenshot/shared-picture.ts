/** How a picture from a phone's share sheet gets from the service worker to the page. */

/** The manifest's `share_target` posts it here. The service worker serves nothing else. */
export const SHARE_PATH = '/board/share/';
export const SHARE_FIELD = 'picture';
/** The picture waits under this key in IndexedDB, until the page that has this parameter takes it. */
export const SHARED_KEY = 'tilewright.shared-picture';
export const SHARED_PARAMETER = 'shared';
