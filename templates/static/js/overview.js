// A link to a moment or a sector on the front page goes on to the live map, wherever that is.

const wanted = new URLSearchParams(location.hash.slice(1));
const overview = document.querySelector("a.overview");
if (overview && (wanted.has("at") || wanted.has("sector"))) location.replace(overview.href + location.hash);
