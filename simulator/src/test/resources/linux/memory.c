// Mappings, the heap, and code that is written at run time.
#include "check.h"
#include <setjmp.h>

enum { PAGE = 4096, RW = PROT_READ | PROT_WRITE, PRIVATE = MAP_PRIVATE | MAP_ANONYMOUS };

static sigjmp_buf resume;
static siginfo_t last;

static void on_fault(int signal, siginfo_t *info, void *context) {
  last = *info;
  siglongjmp(resume, 1);
}

// The si_code of the fault that a store causes, or 0.
static int store_fault(volatile char *address) {
  if (sigsetjmp(resume, 1)) {
    CHECK(last.si_addr == address);
    return last.si_code;
  }
  *address = 1;
  return 0;
}

static void protection(void) {
  char *p = mmap(0, 3 * PAGE, RW, PRIVATE, -1, 0);
  memset(p, 7, 3 * PAGE);
  CHECK(mprotect(p + PAGE, PAGE, PROT_READ) == 0);
  CHECK(store_fault(p + PAGE - 1) == 0 && store_fault(p + PAGE) == SEGV_ACCERR);
  CHECK(mprotect(p + PAGE, PAGE, PROT_NONE) == 0 && mprotect(p + PAGE, PAGE, RW) == 0);
  CHECK(p[PAGE] == 7);
  CHECK(munmap(p + PAGE, PAGE) == 0 && store_fault(p + PAGE) == SEGV_MAPERR);
  FAILS(mprotect(p, 3 * PAGE, RW), ENOMEM);
  FAILS(write(1, p + PAGE, 1), EFAULT);
  CHECK(mmap(p + 2 * PAGE, PAGE, RW, PRIVATE | MAP_FIXED, -1, 0) == p + 2 * PAGE);
  CHECK(p[2 * PAGE] == 0 && p[0] == 7);
  CHECK(madvise(p, PAGE, MADV_DONTNEED) == 0 && p[0] == 0);
  FAILS(mmap(0, 0, RW, PRIVATE, -1, 0), EINVAL);
  FAILS(munmap(p + 1, PAGE), EINVAL);
  FAILS(mmap(0, 1ul << 62, RW, PRIVATE, -1, 0), ENOMEM);
}

static void remapping(void) {
  char *p = mmap(0, 2 * PAGE, RW, PRIVATE, -1, 0);
  CHECK(mprotect(p + PAGE, PAGE, PROT_READ) == 0);
  p[9] = 42;
  FAILS(mremap(p, PAGE, 2 * PAGE, 0), ENOMEM);
  char *moved = mremap(p, PAGE, 100 * PAGE, MREMAP_MAYMOVE);
  CHECK(moved != MAP_FAILED && moved != p && moved[9] == 42 && moved[100 * PAGE - 1] == 0);
  CHECK(store_fault(p) == SEGV_MAPERR);
  CHECK(mremap(moved, 100 * PAGE, PAGE, 0) == moved && moved[9] == 42);

  int *growing = 0;
  for (int i = 1; i <= 500; i++) {
    CHECK(growing = realloc(growing, i * 4 * PAGE));
    growing[i * PAGE - 1] = i;
  }
  for (int i = 1; i <= 500; i++)
    CHECK(growing[i * PAGE - 1] == i);
}

static void discarding(void) {
  char *shared = mmap(0, PAGE, RW, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  shared[0] = 7;
  CHECK(madvise(shared, PAGE, MADV_DONTNEED) == 0 && shared[0] == 7);

  int self = open("/proc/self/exe", O_RDONLY);
  char *p = mmap(0, 3 * PAGE, PROT_READ, MAP_PRIVATE, self, 0);
  CHECK(mmap(p + PAGE, PAGE, RW, PRIVATE | MAP_FIXED, -1, 0) == p + PAGE);
  p[PAGE] = 7;
  CHECK(madvise(p, 3 * PAGE, MADV_DONTNEED) == 0 && p[PAGE] == 0 && !memcmp(p, "\177ELF", 4));
}

static void heap(void) {
  char *start = sbrk(3 * PAGE);
  start[3 * PAGE - 1] = 5;
  CHECK(sbrk(-3 * PAGE) == start + 3 * PAGE && sbrk(3 * PAGE) == start);
  CHECK(start[3 * PAGE - 1] == 0);
}

static void generated_code(void) {
  unsigned *code = mmap(0, PAGE, RW | PROT_EXEC, PRIVATE, -1, 0);
  for (unsigned value = 1; value <= 6; value++) {
    code[0] = 0x00000513 | value << 20; // li a0, value
    code[1] = 0x00008067;               // ret
    if (value % 2)
      __builtin___clear_cache((char *)code, (char *)(code + 2));
    else
      __asm__ volatile("fence.i" ::: "memory");
    for (int i = 0; i < 100; i++)
      CHECK(((unsigned (*)(void))code)() == value);
  }
}

int main(void) {
  struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO};
  sigaction(SIGSEGV, &action, 0);
  protection();
  remapping();
  discarding();
  heap();
  generated_code();
  puts("done");
}
