// Reading aloud. A voice that is not local would send the text to a server, so none such is used.

const voiceFor = (language: string): SpeechSynthesisVoice | undefined => {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const fitting = voices.filter((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === language);
  return fitting.find((voice) => voice.default) ?? fitting[0];
};

globalThis.speechSynthesis?.addEventListener('voiceschanged', () => dispatchEvent(new Event('reversi-voices')));

export const canSpeak = (language: string): boolean => voiceFor(language) !== undefined;

/** Breaks off whatever is being said. An empty text does only that. */
export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  globalThis.speechSynthesis?.cancel();
  if (voice && text)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
