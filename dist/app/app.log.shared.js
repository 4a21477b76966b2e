// src/core/errors.ts
var ForgeError = class extends Error {
};
var UsageError = class extends ForgeError {
};
function getErrorMessage(error) {
  return error instanceof Error ? error.message : String(error);
}

// app/log.ts
function createErrorLogger(log, message) {
  return (error) => void log.warn({ cause: describeError(error) }, message);
}
function describeError(error) {
  if (error instanceof AggregateError) return error.errors.map(getErrorMessage).join("; ");
  return error?.message ?? String(error);
}

export {
  ForgeError,
  UsageError,
  getErrorMessage,
  createErrorLogger,
  describeError
};
