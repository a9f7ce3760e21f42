// core-js has no `reportError`. An error thrown from a timer is reported in the same way.
self.reportError ??= (error) => {
  setTimeout(() => {
    throw error;
  });
};
