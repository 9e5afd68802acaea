// Runs the program until its standard input closes, as it does when the Python process that holds the pipe dies.
process.stdin.on('end', () => process.exit(2)).resume();
process.stdin.unref();

await import('./program/dist/cli.js');
