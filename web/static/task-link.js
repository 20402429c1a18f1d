// An experiment as the text after `?e=` in a link, and back. docs/tasks.md gives its fields.
const TaskLink = (() => {
  const { KINDS, trialCount, need, checked } = TaskDesign;
  const VERSION = "1";
  // Unused fields are left out, since a word processor turns three dots into one character.
  const SETTING_FIELDS = { groups: 0, martian: 1, cause: 3 };
  const CONDITION_FIELDS = 6;

  // Base 64 for URLs, which no mail or chat program escapes again.
  const pack = (bytes) =>
    btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const unpack = (text) =>
    Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));

  const packWords = (words) => pack(new TextEncoder().encode(words));
  const unpackWords = (text) => new TextDecoder().decode(unpack(text));

  /** Four trials fit in a byte. */
  function packOrder(order) {
    const digits = order.replace(/./g, (kind) => KINDS.indexOf(kind));
    return pack((digits.match(/.{1,4}/g) ?? []).map((four) => parseInt(four.padEnd(4, "0"), 4)));
  }

  function unpackOrder(text, trials) {
    const digits = [...unpack(text)].map((byte) => byte.toString(4).padStart(4, "0")).join("");
    return digits.slice(0, trials).replace(/./g, (digit) => KINDS[digit]);
  }

  function write({ task, scale, cue, outcome, conditions }) {
    const each = conditions.flatMap(({ counts, option, order }) => [...counts, option, packOrder(order)]);
    const settings = [scale, packWords(cue), packWords(outcome)].slice(0, SETTING_FIELDS[task]);
    const text = [VERSION, task, ...settings, ...each].join(".");
    return `${text}.${TaskLine.check(text)}`;
  }

  function readCondition([a, b, c, d, option, order]) {
    const counts = [a, b, c, d].map(Number);
    return { counts, option, order: unpackOrder(order, trialCount({ counts })) };
  }

  function read(text) {
    const fields = text.split(".");
    need(fields.pop() === TaskLine.check(fields.join(".")) && fields.length, "it has been cut short or mistyped");
    const [version, task, ...rest] = fields;
    need(version === VERSION, "it was made by another version of this book");
    const [scale = "", cue = "", outcome = ""] = rest.splice(0, SETTING_FIELDS[task]);
    need(rest.length && rest.length % CONDITION_FIELDS === 0, "a part of it is missing");
    const conditions = [];
    while (rest.length) conditions.push(readCondition(rest.splice(0, CONDITION_FIELDS)));
    return checked({ task, scale, cue: unpackWords(cue), outcome: unpackWords(outcome), conditions });
  }

  return { write, read };
})();
