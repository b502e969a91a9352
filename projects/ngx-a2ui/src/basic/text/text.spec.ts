import fc from 'fast-check';
import { basicCatalog } from 'ngx-a2ui';
import { surfacesOf } from '../../../../../test/behaviour';
import { bind, text, write } from '../../../../../test/render';

async function show(value) {
  const tag = await surfacesOf(basicCatalog).show([text('root', bind('/text'))], { text: value });
  return { ...tag, root: tag.element.querySelector('.a2ui-text') };
}

describe('Text', () => {
  // prettier-ignore
  it.each([
    '-', '+', '1.', '*', '#1', '1. Preheat', 'a_b_c', '2 * 3 * 4', '2*3*4', '$5 - $10', '- $3.00', ' - Qty: ', '> 5',
    'AT&T', '<b>x</b>', 'one\ntwo', '**** 4242', 'C:\\temp\\_x',
  ])('shows %j as it is', async (value) => {
    const { root } = await show(value);
    expect(root.textContent).toBe(value);
    expect(root.children).toHaveLength(0);
  });

  it('follows changes of text and variant', async () => {
    const { root, send, queryByRole } = await show('- a\n- b');
    expect(root.querySelectorAll('li')).toHaveLength(2);
    await send(write('/text', 'plain'));
    expect(root.innerHTML).toBe('plain');
    await send({
      version: 'v0.9',
      updateComponents: { surfaceId: 's', components: [text('root', 'T', { variant: 'h2' })] },
    });
    expect(queryByRole('heading', { name: 'T' })).not.toBeNull();
  });

  it.each([
    [
      '**a** _b_ ~~c~~ `<d> &amp;`',
      '<strong>a</strong> <em>b</em> <del>c</del> <code>&lt;d&gt; &amp;amp;</code>',
    ],
    ['&copy; &#65;&#x42; &mdash; &nope; &amp;lt; \\*', '© AB — &amp;nope; &amp;lt; *'],
    ['3. a\n4. b', '<ol start="3"><li>a</li><li>b</li></ol>'],
    ['## a\n> b', '<h2>a</h2><blockquote><p>b</p></blockquote>'],
    ['*a* <img src=x onerror=y>', '<em>a</em> &lt;img src=x onerror=y&gt;'],
    ['![a cat](https://example.com/cat.png)', 'a cat'],
    ['[a](javascript:alert(1)) [b](data:text/html,x) [c](java&#115;cript:x)', 'a b c'],
  ])('renders %j', async (source, html) => {
    expect((await show(source)).root.innerHTML).toBe(html);
  });

  it('renders tables and safe links', async () => {
    const { getByRole } = await show('| Site |\n|---|\n| [Home](https://example.com/?a=1&amp;b=2) |');
    expect(getByRole('columnheader').textContent).toBe('Site');
    expect(getByRole('link')).toMatchObject({
      href: 'https://example.com/?a=1&b=2',
      rel: 'noopener noreferrer',
    });
  });

  it.each([
    ['quotes', '> '.repeat(5000) + 'a'],
    ['emphasis', '**a** ' + '*a '.repeat(30_000)],
    ['links', '[a]('.repeat(30_000)],
  ])('shows a tangle of %s as written', async (_, source) => {
    const { root, problems } = await show(source);
    expect(root.textContent).toBe(source);
    expect(problems).toEqual([]);
  });

  it('makes only harmless elements from any mix of marks', async () => {
    const { root, send, problems } = await show('');
    const piece = fc.constantFrom(
      ...'*_`[]()!<>|-#&; \na'.split(''),
      '](javascript:x)',
      '<script>',
      '<img src=x>',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 40, size: 'max' }), async (pieces) => {
        await send(write('/text', pieces.join('')));
        expect(root.querySelector('script, img, [href^=javascript]')).toBeNull();
      }),
      { seed: 1, numRuns: 150 },
    );
    expect(problems).toEqual([]);
  });
});
