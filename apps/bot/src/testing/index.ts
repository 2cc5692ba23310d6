export { drawPng } from '../gateway/png.ts';
export * from './discord.ts';
export * from './ids.ts';
export * from './user.ts';
