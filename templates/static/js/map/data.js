// Fetches what the build wrote out for a season's map.

export const ROOT = document.querySelector("main").dataset.root;

/** A function that fetches the file once, or again after a failure. */
export function onDemand(season, name) {
  let request;
  const download = async () => {
    const response = await fetch(`${ROOT}data/seasons/${season}/${name}.json`, {
      cache: "no-cache",
    });
    if (!response.ok) throw new Error(response.statusText);
    return response.json();
  };
  return () =>
    (request ??= download().catch(() => {
      request = undefined;
      return null;
    }));
}
