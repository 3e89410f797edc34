// From the entry point to main.
#include "internal.h"
#include <stdlib.h>
#include <unistd.h>

enum { AT_PHDR = 3, AT_PHNUM = 5, PT_TLS = 7 };

struct segment {
#if __riscv_xlen == 64
  uint32_t type, flags;
  size_t offset, address, physical, file_size, memory_size, alignment;
#else
  size_t type, offset, address, physical, file_size, memory_size, flags, alignment;
#endif
};

typedef void initialiser(int, char **, char **);
extern initialiser *__preinit_array_start[], *__preinit_array_end[];
extern initialiser *__init_array_start[], *__init_array_end[];
int main(int, char **, char **);

static size_t auxiliary(size_t *stack, size_t key) {
  size_t *entry = stack + stack[0] + 2;
  while (*entry++) {}  // the environment
  while (entry[0] && entry[0] != key) entry += 2;
  return entry[1];
}

// Copies the thread-local image to the heap, and returns the value for tp.
void *__prepare_tls(size_t *stack) {
  const struct segment *segment = (void *)auxiliary(stack, AT_PHDR);
  for (size_t left = auxiliary(stack, AT_PHNUM); left--; segment++) {
    if (segment->type != PT_TLS) continue;
    size_t slack = MAX(segment->alignment, 1) - 1;
    char *block = (char *)(((size_t)sbrk(segment->memory_size + slack) + slack) & ~slack);
    for (size_t i = 0; i < segment->file_size; i++) block[i] = ((char *)segment->address)[i];
    return block;
  }
  return NULL;
}

void __start_main(size_t *stack) {
  int argc = stack[0];
  char **argv = (char **)stack + 1;
  environ = argv + argc + 1;
  for (initialiser **f = __preinit_array_start; f != __preinit_array_end; f++)
    (*f)(argc, argv, environ);
  for (initialiser **f = __init_array_start; f != __init_array_end; f++) (*f)(argc, argv, environ);
  exit(main(argc, argv, environ));
}
