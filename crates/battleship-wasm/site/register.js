// Starts the service worker. Plain HTTP has none away from localhost, and the page then needs its host.
navigator.serviceWorker?.register(new URL("offline.js", import.meta.url)).catch(() => {});
