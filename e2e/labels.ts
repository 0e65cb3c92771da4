/** Runs in the page: what would spoil a lesson on a projector. */
export async function layoutFaults() {
  // A picture is drawn once its searches have ended and its frame has been measured.
  while (document.querySelector('.learn :is([aria-busy=true], .chart-frame:empty)'))
    await new Promise((resolve) => setTimeout(resolve, 20));

  // A line's box is taller than its letters. An axis name may lie on its side.
  const ink = ({ left, right, top, bottom, width, height }, element) => {
    const sideways = element.getAttribute('transform')?.includes('rotate');
    const [x, y] = sideways ? [0.15 * width, 0.5] : [0.5, 0.15 * height];
    return { left: left + x, right: right - x, top: top + y, bottom: bottom - y };
  };
  const faults = [];
  const range = document.createRange();
  const labels = [];
  const texts = document.createTreeWalker(document.querySelector('.learn'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data: text, parentElement: element } = texts.currentNode;
    if (!text.trim() || !element.checkVisibility() || element.closest('title')) continue;
    range.selectNode(texts.currentNode);
    for (const box of range.getClientRects())
      labels.push({ text, element, box: ink(box, element) });
  }

  const meets = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const within = (a, b) =>
    a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;

  labels.forEach(({ text, element, box }, i) => {
    for (const other of labels.slice(0, i))
      if (meets(box, other.box)) faults.push(`“${text}” overlaps “${other.text}”`);

    const scale = element.getScreenCTM?.() ?? { a: 1, b: 0 };
    const size = parseFloat(getComputedStyle(element).fontSize) * Math.hypot(scale.a, scale.b);
    if (size < 13.99 && !element.closest('.page-bar, .transport'))
      faults.push(`“${text}” is ${size.toFixed(1)} px`);

    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    const face = element.closest('.card')?.querySelector('.face');
    if (face) frames.push(face.getBoundingClientRect());
    for (let at = element; at !== document.body; at = at.parentElement)
      if (getComputedStyle(at).overflow !== 'visible') frames.push(at.getBoundingClientRect());
    if (!frames.every((frame) => within(box, frame))) faults.push(`“${text}” is clipped`);
  });

  for (const box of document.querySelectorAll('html, .learn-side, .node-link-scroller'))
    if (box.scrollHeight > box.clientHeight + 1) faults.push(`${box.className || 'page'} scrolls`);
  // A tree that does not fit leaves cards out, so their labels would never be checked.
  for (const tree of document.querySelectorAll('svg.node-link')) {
    const nodes = Number(/\d+/.exec(tree.getAttribute('aria-label'))[0]);
    if (tree.querySelectorAll('.card').length < nodes) faults.push('a node has no card');
  }
  return faults;
}
