export const storageFault = (error: unknown): string =>
  error instanceof DOMException && error.name === 'QuotaExceededError'
    ? "The browser's storage is full"
    : "The browser's storage is blocked";
