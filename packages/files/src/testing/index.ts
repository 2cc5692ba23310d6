export { CappedReader } from './capped.ts';
export { HEAVY_FILES, type HeavyFile, ORDINARY_FILES } from './heavy.ts';
export { sheetXml, workbook } from './workbook.ts';
