import { renderSurface, text } from '../../../../../test/render';

jest.mock('./markdown', () => {
  throw new Error('offline');
});

it('shows Markdown as written, and says so, when the parser does not load', async () => {
  const { texts, problems } = await renderSurface([text('root', '**bold**')]);
  expect(texts()).toEqual(['**bold**']);
  expect(problems).toMatchObject([{ code: 'LOAD_FAILED', componentId: 'root' }]);
});

it('needs no parser for plain text', async () => {
  const { problems } = await renderSurface([text('root', '2 * 3 = $6')]);
  expect(problems).toEqual([]);
});
