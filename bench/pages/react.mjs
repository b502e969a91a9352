import { A2uiSurface, basicCatalog } from '@a2ui/react/v0_9';
import { MessageProcessor } from '@a2ui/web_core/v0_9';
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const processor = new MessageProcessor([basicCatalog]);
const root = createRoot(document.getElementById('app'));
let stale = false;
processor.onSurfaceCreated(() => (stale = true));
processor.onSurfaceDeleted(() => (stale = true));

function renderSurfaces() {
  if (!stale) return;
  stale = false;
  const surfaces = [...processor.model.surfacesMap.values()];
  root.render(surfaces.map((surface) => createElement(A2uiSurface, { key: surface.id, surface })));
}

flushSync(() => root.render(null));
window.bench = {
  push: (messages) => processor.processMessages(messages),
  flush: () => flushSync(renderSurfaces),
};
