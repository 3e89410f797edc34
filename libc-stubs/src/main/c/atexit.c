// Functions to call at exit, last registered first.
#include "internal.h"
#include <stdlib.h>

static struct handler {
  void (*function)(void *), *argument;
  struct handler *earlier;
} *latest;

extern void (*__run_exit_handlers)(void);
void *__dso_handle;

static void run_handlers(void) {
  for (struct handler *next; (next = latest);) {
    latest = next->earlier;
    next->function(next->argument);
  }
}

int __cxa_atexit(void (*function)(void *), void *argument, void *object) {
  struct handler *handler = malloc(sizeof *handler);
  if (!handler) return -1;
  *handler = (struct handler){function, argument, latest};
  latest = handler;
  __run_exit_handlers = run_handlers;
  return 0;
}
ALIAS(__cxa_thread_atexit, __cxa_atexit);

static void call(void *function) { ((void (*)(void))function)(); }

int atexit(void (*function)(void)) { return __cxa_atexit(call, function, NULL); }
