export function Tunes() {
  return null;
}
