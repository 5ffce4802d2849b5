// What the page has to tell the student, at the foot of the window: one notice for each subject.

// `kind` is "wait", "good" or "bad". `actions` has a function for each button's label.
export function notify(subject, kind, text, actions = {}) {
  const id = `gamekit-${subject}`;
  if (document.getElementById(id)?.firstChild.textContent === text) return;
  withdraw(subject);
  const notice = element("div", { id, className: `gamekit-news gamekit-${kind}` });
  notice.append(element("span", { textContent: text }), ...buttons(actions));
  document.getElementById("gamekit-notices").append(notice);
}

export function withdraw(subject) {
  document.getElementById(`gamekit-${subject}`)?.remove();
}

export function buttons(actions) {
  return Object.entries(actions).map(([textContent, onclick]) =>
    element("button", { textContent, onclick }),
  );
}

export function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
