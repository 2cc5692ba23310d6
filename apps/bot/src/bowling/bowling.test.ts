import { expect, test } from 'vitest';
import { useStage } from '../testing/stage.ts';

const stage = useStage();

test('/bowling gives the total as text, and the card as a described PNG', async () => {
  const {
    content,
    files,
    private: hidden,
  } = await stage.user().type('bowling', { sheet: 'XX801044XXXXX3/' });
  expect(content).toContain('**196**');
  expect(hidden).toBe(false);
  expect(files[0].bytes.subarray(1, 4).toString()).toBe('PNG');
  expect(files[0].description).toContain('Final score 196');
});

test('a bad sheet gets a private reply that points at the character', async () => {
  const reply = await stage.user({ guild: null }).type('bowling', { sheet: 'XX801044XXXXX99' });
  expect(reply.private).toBe(true);
  expect(reply.content).toContain(
    'XX801044XXXXX99\n              ^\n```\nFrame 10: 9 and 9 make 18 pins',
  );
});

test('a sheet cannot break out of its code block', async () => {
  const { content } = await stage.user().type('bowling', { sheet: '```@everyone```' });
  expect(content.match(/```/g)).toHaveLength(2);
});
