type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Where a browser forbids storage, what is kept lasts as long as the page. */
function openStorage(name: 'localStorage' | 'sessionStorage'): Store {
  try {
    return window[name];
  } catch {
    const kept = new Map<string, string>();
    return {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => kept.set(key, value),
      removeItem: (key) => kept.delete(key),
    };
  }
}

/** Shared by all of this browser's tabs. */
export const storage = openStorage('localStorage');

/** This tab's own. It outlasts a reload. */
export const tabStorage = openStorage('sessionStorage');
