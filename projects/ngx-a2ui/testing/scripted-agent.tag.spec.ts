import { button, create, renderTag, text, update } from '../../../test/render';
import { A2uiScriptedAgent } from './scripted-agent';

it('works in [agent], where a pause keeps the surface busy and a cancel drops the rest', async () => {
  const agent = new A2uiScriptedAgent().say(['Hello.\n', create(), update(button('root', 'Go'))]);
  agent.onAction('root', () => agent.pause().say(update([text('root-label', 'Again')])));
  const [statuses, prose] = [[], []];
  agent.status.subscribe((status) => statuses.push(status));
  agent.prose.subscribe((words) => prose.push(words));
  const tag = await renderTag({ inputs: { agent } });
  await tag.user.dblClick(tag.getByRole('button'));
  agent.resume();
  await tag.stable();
  expect([agent.actions.length, tag.texts(), statuses, prose]).toEqual([
    1,
    ['Again'],
    ['idle', 'working', 'idle'],
    ['Hello.'],
  ]);
  const whole = agent.pause().say('Unsaid.').send('Hi');
  agent.cancel();
  agent.resume();
  expect([await whole, await agent.send('Hi'), prose]).toEqual([false, true, ['Hello.']]);
});
