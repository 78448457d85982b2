const NEWS_MILLISECONDS = 250;

/** Passes on a share of work done only now and then. */
export function sparingly(tell: (share: number) => void): (share: number) => void {
  let last = performance.now();
  return (share) => {
    if (performance.now() - last < NEWS_MILLISECONDS) return;
    last = performance.now();
    tell(share);
  };
}
