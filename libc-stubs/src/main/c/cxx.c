// What C++ without exceptions or its standard library needs.
#include "internal.h"
#include <stdlib.h>

void __cxa_pure_virtual(void) { abort(); }
int __cxa_guard_acquire(char *guard) { return !*guard; }
void __cxa_guard_release(char *guard) { *guard = 1; }

static void *create(size_t size) {
  void *object = malloc(size);
  if (!object) abort();
  return object;
}

static void destroy(void *object) { free(object); }
static void destroy_sized(void *object, size_t size) { free(object); }

// operator new, new[], delete and delete[]; the last letter spells size_t.
ALIAS(_ZdlPv, destroy);
ALIAS(_ZdaPv, destroy);
#if __riscv_xlen == 64
ALIAS(_Znwm, create);
ALIAS(_Znam, create);
ALIAS(_ZdlPvm, destroy_sized);
ALIAS(_ZdaPvm, destroy_sized);
#else
ALIAS(_Znwj, create);
ALIAS(_Znaj, create);
ALIAS(_ZdlPvj, destroy_sized);
ALIAS(_ZdaPvj, destroy_sized);
#endif
