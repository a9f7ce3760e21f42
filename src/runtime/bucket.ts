// A token bucket: so many at once, and then so many a second.

export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

export interface Bucket {
  tokens: number;
  at: number;
}

export function fullBucket({ burst }: Rate, now: number): Bucket {
  return { tokens: burst, at: now };
}

export function refill(bucket: Bucket, { burst, perSecond }: Rate, now: number): void {
  const earned = (Math.max(0, now - bucket.at) * perSecond) / 1000;
  bucket.tokens = Math.min(burst, bucket.tokens + earned);
  bucket.at = now;
}
