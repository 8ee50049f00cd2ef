// Timing the game in a page, from outside it.
export const percentile = (values, percent) => values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)];

// The game first reads its clock just before App::frame, and first calls GL once that and its quads are done.
export function timeTheApp() {
  window.appTimes = [];
  // Undefined while a frame has yet to read the clock, and null outside the timed part.
  let began = null;
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (response, { env, ...others }) => {
    const timed = { ...env };
    const before = (name, note) => (timed[name] = (...values) => (note(), env[name](...values)));
    before("quadrille_time", () => began === undefined && (began = performance.now()));
    for (const name of Object.keys(env).filter((name) => name.startsWith("gl"))) {
      before(name, () => {
        if (began) window.appTimes.push(performance.now() - began);
        if (began) began = null;
      });
    }
    return instantiateStreaming(response, { env: timed, ...others }).finally(() => (window.instantiated = performance.now()));
  };
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    if (callback.name !== "animation") return request(callback);
    return request(function animation() {
      began = undefined;
      callback();
      began = null;
    });
  };
}
