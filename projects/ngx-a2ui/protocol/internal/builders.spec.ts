/** @jest-environment node */
import {
  actionMessage,
  BASIC_CATALOG_ID,
  component,
  createSurface,
  prop,
  updateComponents,
  updateDataModel,
} from 'ngx-a2ui/protocol';

it('builds wire messages', () => {
  expect(createSurface('s', { version: 'v0.9.1', sendDataModel: true })).toStrictEqual({
    version: 'v0.9.1',
    createSurface: { surfaceId: 's', catalogId: BASIC_CATALOG_ID, sendDataModel: true },
  });
  expect(updateDataModel('s', '/a').updateDataModel).toStrictEqual({ surfaceId: 's', path: '/a' });
  expect(updateDataModel('s', '/a', null).updateDataModel.value).toBeNull();
  const press = { name: 'go', surfaceId: 's', sourceComponentId: 'b' };
  expect(actionMessage(press)).toStrictEqual({
    version: 'v0.9',
    action: { ...press, timestamp: expect.stringMatching(/^\d{4}-.*Z$/), context: {} },
  });
});

it('builds basic and custom components', () => {
  const stars = { name: 'Stars', description: 'A rating.', props: { count: prop.number() } };
  const components = [component('a', 'Text', { text: 'Hi', weight: 1 }), component('b', stars, { count: 3 })];
  expect(updateComponents('s', components).updateComponents.components).toEqual([
    { id: 'a', component: 'Text', text: 'Hi', weight: 1 },
    { id: 'b', component: 'Stars', count: 3 },
  ]);
});
