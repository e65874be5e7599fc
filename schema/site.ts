/** What the screens must know about this deployment in order to claim only what it does. */
export interface Site {
  writer: 'built-in' | 'model';
}
