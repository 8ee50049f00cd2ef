// The page's own messages, which are needed when the game cannot run. web/build takes them from the string files.
/* global PAGE_WORDS */
const WORDS = PAGE_WORDS;

function writing(locale) {
  const { language, script } = new Intl.Locale(locale).maximize();
  return `${language}-${script}`;
}

function preferredLanguage() {
  try {
    const tags = navigator.languages.map((locale) => Object.keys(WORDS).find((tag) => writing(tag) === writing(locale)));
    return tags.find(Boolean);
  } catch {
    // A browser may be too old for Intl.Locale, and must still be told so.
    return undefined;
  }
}

export const word = (key, language = preferredLanguage()) => WORDS[language]?.[key] ?? WORDS.en[key];
