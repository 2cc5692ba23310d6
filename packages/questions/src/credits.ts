import { sourceText } from './sources.ts';

const SOURCES = {
  'flag-icons': 'Flags',
  'countries-list': 'Countries, capitals and continents',
  'world-atlas': 'Outlines of countries, from Natural Earth',
  'us-atlas': 'Outlines of states, from the US Census Bureau',
  'periodic-table': 'Chemical elements',
  'd3-celestial':
    'Constellation figures, after the IAU, and stars, from XHIP (Anderson and Francis, 2012)',
};

/**
 * The emoji package names its licence and author but ships no text, so the standard MIT terms are
 * used.
 */
function emojiLicence(): string {
  const mit = sourceText('flag-icons/LICENSE');
  return `MIT License\n\nCopyright (c) Microsoft Corporation.\n\n${mit.slice(mit.indexOf('Permission is hereby'))}`;
}

export function credits(): string {
  return [
    "Parlor's trivia bank is built from the sources below.\nIts general-knowledge questions and difficulty labels are model-written.\n",
    ...Object.entries(SOURCES).map(
      ([name, use]) => `${name}: ${use}\n\n${sourceText(`${name}/LICENSE`)}`,
    ),
    `@iconify-json/fluent-emoji-flat: Fluent Emoji, https://github.com/microsoft/fluentui-emoji\n\n${emojiLicence()}`,
  ].join(`\n${'-'.repeat(80)}\n`);
}
