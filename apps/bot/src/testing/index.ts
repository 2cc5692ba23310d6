export * from './discord.ts';
export * from './user.ts';
