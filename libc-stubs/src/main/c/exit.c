// Leaving the program.
#include "file.h"
#include <stdlib.h>
#include <unistd.h>

extern void (*__fini_array_start[])(void), (*__fini_array_end[])(void);

// These are set on first use, so that a program links only what it needs.
void (*__run_exit_handlers)(void);
int (*__flush_at_exit)(FILE *);

void exit(int status) {
  if (__run_exit_handlers) __run_exit_handlers();
  for (void (**f)(void) = __fini_array_end; f != __fini_array_start;) (*--f)();
  if (__flush_at_exit) __flush_at_exit(NULL);
  _exit(status);
}
