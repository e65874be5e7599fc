// What Safari 15.4 lacks. Only a browser that needs this fetches it.
import 'core-js/actual/array/to-reversed';
import 'core-js/actual/array/to-sorted';
import 'core-js/actual/set/difference';
import 'core-js/actual/set/intersection';

AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('The time ran out.', 'TimeoutError')), ms);
  return controller.signal;
};

HTMLFormElement.prototype.requestSubmit ??= function (this: HTMLFormElement) {
  this.dispatchEvent(new Event('submit', { bubbles: true, cancelable: true }));
};
