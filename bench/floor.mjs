// The least that any checker must do: stream a JSONL file and parse each line. Prints the number of rows.
import { createReadStream } from 'node:fs';

let rows = 0;
let rest = '';
function parse(line) {
  if (line.trim() === '') return;
  JSON.parse(line);
  rows++;
}

for await (const chunk of createReadStream(process.argv[2], 'utf8')) {
  const lines = (rest + chunk).split('\n');
  rest = lines.pop();
  lines.forEach(parse);
}
parse(rest);
console.log(rows);
