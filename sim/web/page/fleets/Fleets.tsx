export function Fleets() {
  return null;
}
