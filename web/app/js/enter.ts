// Enter in a field submits the text that is in it.

/** After a long frame Yew draws in a timer, which keys can overtake. A form's button then still holds the old text. */
export function letEnterWaitForTyping(): void {
  let undrawn = 0;
  const onInput = (): void => {
    undrawn++;
    setTimeout(() => undrawn--);
  };
  const onKey = (key: KeyboardEvent): void => {
    const form = key.key === 'Enter' && undrawn > 0 && key.target instanceof HTMLInputElement && key.target.form;
    if (!form) return;
    key.preventDefault();
    setTimeout(() => form.querySelector<HTMLElement>('button:not([type=button]), [type=submit]')?.click());
  };
  addEventListener('input', onInput, { capture: true });
  addEventListener('keydown', onKey);
}
