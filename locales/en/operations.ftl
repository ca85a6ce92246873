problem-rate_limited-title = Too many requests
problem-rate_limited-about = This key or this address has sent too many requests. Nothing was changed; Retry-After says when to try again.
rate-limited = Too many requests have come from here. Try again in { $seconds } s.
