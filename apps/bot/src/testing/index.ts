export { drawPng } from '../pictures/png.ts';
export * from './discord.ts';
export * from './user.ts';
