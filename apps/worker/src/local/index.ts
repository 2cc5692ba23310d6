export * from './backup.ts';
export * from './disk.ts';
export * from './migrate.ts';
export * from './start.ts';
