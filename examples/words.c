// C goes through clang for its IR only; rivet does the rest: `rivet run examples/words.c`.
// Add --libc=glibc or --libc=picolibc to try another C library.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int by_length(const void *a, const void *b) {
  const char *left = *(const char **)a, *right = *(const char **)b;
  int order = (int)strlen(left) - (int)strlen(right);
  return order ? order : strcmp(left, right);
}

int main(void) {
  char sentence[] = "every compilation is executed and checked";
  char *words[8];
  int count = 0;
  for (char *word = strtok(sentence, " "); word; word = strtok(NULL, " ")) words[count++] = word;

  qsort(words, count, sizeof *words, by_length);
  for (int i = 0; i < count; i++)
    printf("%-12s%5.1f%%\n", words[i], 100.0 * strlen(words[i]) / sizeof sentence);
  return 0;
}
