declare module 'bowling' {
  export default function score(frames: string[]): { cumulative: number | null }[];
}
