export function Missions() {
  return null;
}
