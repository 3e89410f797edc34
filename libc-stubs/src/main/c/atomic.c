// Atomic operations for a target without A, and for wide types. The library starts no threads, so
// plain accesses do. The compiler reserves these names, hence the assembler labels.
#include "internal.h"
#include <string.h>

#define DEFINE(type, name, ...)                      \
  type helper##name(__VA_ARGS__) __asm__(#name);     \
  type helper##name(__VA_ARGS__)

#define UPDATE(type, name, result)                   \
  DEFINE(type, name, volatile type *at, type value, int order) { \
    type old = *at;                                  \
    *at = result;                                    \
    return old;                                      \
  }

#define SIZED(n, type)                                                                      \
  DEFINE(type, __atomic_load_##n, volatile type *at, int order) { return *at; }             \
  DEFINE(void, __atomic_store_##n, volatile type *at, type value, int order) { *at = value; } \
  DEFINE(bool, __atomic_compare_exchange_##n, volatile type *at, type *expected, type value, \
         int success, int failure) {                                                        \
    type old = *at;                                                                         \
    if (old != *expected) return *expected = old, false;                                    \
    return *at = value, true;                                                               \
  }                                                                                         \
  UPDATE(type, __atomic_exchange_##n, value)                                                \
  UPDATE(type, __atomic_fetch_add_##n, old + value)                                         \
  UPDATE(type, __atomic_fetch_sub_##n, old - value)                                         \
  UPDATE(type, __atomic_fetch_and_##n, old & value)                                         \
  UPDATE(type, __atomic_fetch_or_##n, old | value)                                          \
  UPDATE(type, __atomic_fetch_xor_##n, old ^ value)                                         \
  UPDATE(type, __atomic_fetch_nand_##n, ~(old & value))

SIZED(1, uint8_t)
SIZED(2, uint16_t)
SIZED(4, uint32_t)
SIZED(8, uint64_t)
#if __riscv_xlen == 64
SIZED(16, unsigned __int128)
#endif

DEFINE(void, __atomic_load, size_t size, void *at, void *to, int order) { memcpy(to, at, size); }
DEFINE(void, __atomic_store, size_t size, void *at, void *from, int order) { memcpy(at, from, size); }
DEFINE(bool, __atomic_is_lock_free, size_t size, void *at) { return size <= sizeof(long); }

DEFINE(void, __atomic_exchange, size_t size, char *at, char *value, char *old, int order) {
  for (size_t i = 0; i < size; i++) {
    char byte = at[i];
    at[i] = value[i];
    old[i] = byte;
  }
}

DEFINE(bool, __atomic_compare_exchange, size_t size, void *at, void *expected, void *value,
       int success, int failure) {
  if (memcmp(at, expected, size)) return memcpy(expected, at, size), false;
  return memcpy(at, value, size), true;
}
