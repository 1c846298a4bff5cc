export type Child = Node | string | false | null | undefined;

/** True sets an attribute with no value; false and undefined leave it out. */
type Attributes = Record<string, string | number | boolean | undefined>;

/** Touches only those that change, so it may be called every frame. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? '' : String(value);
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** Makes an element. Strings become text and never markup, so a stranger's title is safe here. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(
  label: Child | Child[],
  onClick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = h('button', { type: 'button', class: 'wo-button', ...attributes }, ...[label].flat());
  element.onclick = () => onClick();
  return element;
}

/** For what is drawn every frame: the page is touched only when the text changes. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
