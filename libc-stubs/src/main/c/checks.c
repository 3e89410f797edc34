// What failed run-time checks call.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

unsigned long __stack_chk_guard = (unsigned long)0x9d2c5680e4f1b700;

void __stack_chk_fail(void) {
  fputs("stack smashing detected\n", stderr);
  abort();
}

void __assert_fail(const char *test, const char *file, unsigned line, const char *function) {
  fflush(stdout);
  fprintf(stderr, "%s:%u: %s: Assertion `%s' failed.\n", file, line, function, test);
  abort();
}
