import { basicCatalog } from '@a2ui/lit/v0_9';
import { MessageProcessor } from '@a2ui/web_core/v0_9';

const processor = new MessageProcessor([basicCatalog]);
const elements = new Map();

processor.onSurfaceCreated((surface) => {
  const element = Object.assign(document.createElement('a2ui-surface'), { surface });
  elements.set(surface.id, element);
  document.getElementById('app').append(element);
});
processor.onSurfaceDeleted((id) => {
  elements.get(id).remove();
  elements.delete(id);
});

window.bench = {
  push: (messages) => processor.processMessages(messages),
  // Lit renders each level of the tree a few microtasks after its parent.
  async flush() {
    for (let turn = 0; turn < 50; turn++) await undefined;
  },
};
