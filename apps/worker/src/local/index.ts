export * from './backup.ts';
export * from './migrate.ts';
export * from './start.ts';
