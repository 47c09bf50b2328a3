// Describes elements as plain values, and changes the page only where it differs from them.
// An element that stays keeps its focus, a screen reader's place, a drag, and what is being typed.

export const byId = (id) => document.getElementById(id);

// `key` names an element from one page to the next. `vars` are CSS variables. The rest are
// attributes. Text is only ever set as text.
export function h(tag, { key, vars = {}, ...attributes }, ...children) {
  return { tag, key, vars, attributes, children: children.flat().filter(Boolean) };
}

export const classes = (...names) => names.filter(Boolean).join(" ");

export function fill(parent, ...children) {
  const wanted = children.flat().filter(Boolean);
  const old = new Map([...parent.childNodes].map((node) => [node.key, node]));
  const counts = new Map();
  const nodes = wanted.map((child) => {
    const name = `${child.tag} ${child.key}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const key = `${name} ${counts.get(name)}`;
    const node = old.get(key) ?? (child.tag ? document.createElement(child.tag) : new Text());
    old.delete(key);
    return update(Object.assign(node, { key }), child);
  });
  old.forEach((node) => node.remove());
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

function update(node, child) {
  if (!child.tag) {
    if (node.data !== child) node.data = child;
    return node;
  }
  const before = node.drawn ?? { attributes: {}, vars: {} };
  for (const name of Object.keys({ ...before.attributes, ...child.attributes })) {
    const value = child.attributes[name];
    if (value === before.attributes[name]) continue;
    if (value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  for (const name of Object.keys({ ...before.vars, ...child.vars })) {
    node.style.setProperty(`--${name}`, child.vars[name] ?? "");
  }
  node.drawn = child;
  fill(node, child.children);
  return node;
}

// If what had the focus has gone, the focus goes to `instead`, and not to the top of the page.
export function keepingFocus(change, instead) {
  const focused = document.activeElement;
  change();
  if (focused === document.body || focused === document.activeElement) return;
  (focused.isConnected && focused.offsetParent ? focused : instead()).focus({ preventScroll: true });
}
