import { loadPretrained, type PretrainedOptions } from '../models/transformers.ts';

export interface EntailmentModel {
  /** The chance that the premise entails the hypothesis. */
  infer(premise: string, hypothesis: string): Promise<number>;
  close(): Promise<void>;
}

const MAX_TOKENS = 512;
const MAX_HYPOTHESIS_TOKENS = 160;
const SPECIAL_TOKENS = 8;

/** Any classifier of sentence pairs that has a label for entailment. */
export async function loadEntailmentModel(name: string, options: PretrainedOptions): Promise<EntailmentModel> {
  const { network, tokenizer } = await loadPretrained('AutoModelForSequenceClassification', name, options);
  const labels = Object.entries(network.config.id2label ?? {});
  const entails = Number(labels.find(([, text]) => /^entail/i.test(text))?.[0] ?? -1);
  const close = async () => void (await network.dispose());
  if (entails < 0) {
    await close();
    const names = labels.map(([, text]) => text).join(', ') || 'none';
    throw new Error(`${name} is no entailment model: it needs the label "entailment", and has ${names}`);
  }
  const limit = Math.min(MAX_TOKENS, tokenizer.model_max_length) - SPECIAL_TOKENS;
  // The tokenizer would cut a long pair from its end, where the hypothesis is.
  const cut = (text: string, most: number) => {
    const ids = tokenizer.encode(text, { add_special_tokens: false });
    return {
      text: ids.length > most ? tokenizer.decode(ids.slice(0, most)) : text,
      tokens: Math.min(ids.length, most),
    };
  };
  return {
    close,
    async infer(premise, hypothesis) {
      const claim = cut(hypothesis, Math.min(MAX_HYPOTHESIS_TOKENS, limit >> 1));
      const { text } = cut(premise, limit - claim.tokens);
      const { logits } = await network(tokenizer(text, { text_pair: claim.text, truncation: true }));
      return softmax(Array.from(logits.data, Number))[entails] ?? 0;
    },
  };
}

function softmax(logits: readonly number[]): number[] {
  const largest = Math.max(...logits);
  const powers = logits.map((logit) => Math.exp(logit - largest));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}
