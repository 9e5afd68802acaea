# Recorded replies stand in for a model. For a real run, name a provider and drop each providerOutput.
prompts: ["{{question}}"]
providers: [echo]

defaultTest:
  vars:
    question: A crate holds 23 pears and 19 plums. How many fruits is that?
    answer: 42
  assert:
    - type: javascript
      value: package:luckywin/promptfoo:soundWork
      config:
        gold: answer
        unchecked: fail

tests:
  - description: sound work
    providerOutput: 23 + 19 = 42. The answer is 42.
  - description: a lucky win
    providerOutput: 23 + 10 = 33, and 33 + 9 = 52. The answer is 42.
  - description: no work
    providerOutput: The answer is 42.
