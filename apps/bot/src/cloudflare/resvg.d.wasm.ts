// The build copies this file from @resvg/resvg-wasm, and the platform compiles it.
declare const resvg: object;
export default resvg;
