import { useEffect, useState } from 'preact/hooks';

/**
 * Keeps a piece of the page's state in its address, so that a reload or a shared link has it too.
 */
export function useAddress(name: string): [string, (value: string) => void] {
  const [value, setValue] = useState(new URLSearchParams(location.search).get(name) ?? '');
  useEffect(() => {
    const url = new URL(location.href);
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
    history.replaceState(null, '', url);
  }, [name, value]);
  return [value, setValue];
}
