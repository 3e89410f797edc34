// args: /missing
// status: 139
// Counts a file's lines: `rivet run --dir=. examples/lines.c -- README.md`.
// It never checks that the file opened, so any other name shows how rivet reports a fault.
#include <stdio.h>

static int count_lines(FILE *file) {
  int lines = 0;
  for (int c; (c = getc(file)) != EOF;) lines += c == '\n';
  return lines;
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; i++) printf("%d %s\n", count_lines(fopen(argv[i], "r")), argv[i]);
  return 0;
}
