export function formatTokenCount(count: number): string {
  return count >= 999_950
    ? `${(count / 1e6).toFixed(1)}M`
    : count >= 100
      ? `${(count / 1000).toFixed(1)}k`
      : String(count);
}

export function formatKilobytes(byteCount: number): string {
  return `${(byteCount / 1000).toFixed(1)} KB`;
}

export function formatUsd(amountUsd: number | undefined): string {
  if (amountUsd === undefined) return 'cost unknown';
  return `$${amountUsd.toFixed(amountUsd > 0 && amountUsd < 0.01 ? 4 : 2)}`;
}
