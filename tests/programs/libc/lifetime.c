// Constructors, thread-local data, setjmp, signals and the order of exit.
#include "check.h"
#include <setjmp.h>
#include <signal.h>

static _Thread_local volatile int first = 11;
static _Alignas(64) _Thread_local volatile char zeros[100];
static jmp_buf back;

__attribute__((constructor)) static void before(void) { puts("constructor"); }
__attribute__((destructor)) static void after(void) { puts("destructor"); }
static void early(void) { puts("registered first"); }
static void late(void) { puts("registered last"); }
static void handler(int number) { printf("signal %d\n", number); }
__attribute__((noinline)) static void leave(int value) { longjmp(back, value); }

int main(int argc, char **argv) {
  CHECK(argc == 1 && !argv[1] && !getenv("NO_SUCH_VARIABLE"));
  CHECK(first++ == 11 && first == 12 && zeros[99] == 0 && (size_t)zeros % 64 == 0);
  atexit(early);
  atexit(late);
  switch (setjmp(back)) {
  case 0: leave(0);
  case 1: puts("longjmp with 0 gives 1"); leave(5);
  case 5: puts("and with 5 gives 5");
  }
  signal(SIGUSR1, handler);
  raise(SIGUSR1);
  printf("no final newline, ");
}
