export const user = (content: unknown) => ({ role: 'user', content });
export const says = (content: unknown) => ({ role: 'assistant', content });

export function calls(...made: [id: string | null, name: string, given: object][]) {
  const tool_calls = made.map(([id, name, given]) => ({ id, function: { name, arguments: JSON.stringify(given) } }));
  return { role: 'assistant', content: null, tool_calls };
}

export function returns(id: string | null, content: unknown) {
  return { role: 'tool', tool_call_id: id, content: typeof content === 'string' ? content : JSON.stringify(content) };
}

/** A question, one call, its result and the reply. */
export function exchange(question: string, name: string, given: object, result: unknown, reply: string) {
  return { messages: [user(question), calls(['c1', name, given]), returns('c1', result), says(reply)] };
}

export function ran(code: string, output: string): string {
  return `\`\`\`python\n${code}\n\`\`\`\n\`\`\`output\n${output}\n\`\`\`\n`;
}
