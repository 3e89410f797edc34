// options: -march=rv64gcv --agnostic=ones --vl-choice=half
// vlen: 128
// Where sharing vl, vtype or vxrm between instructions would change a result.
#include <riscv_vector.h>

#define APART __attribute__((noinline)) static

// vxrm is set on the path that skips the first average too.
APART void average(int both, uint8_t *p, uint8_t *q, size_t n) {
  if (both) __riscv_vse8(q, __riscv_vaaddu(__riscv_vle8_v_u8m1(q, n), 3, __RISCV_VXRM_RDN, n), n);
  __riscv_vse8(p, __riscv_vaaddu(__riscv_vle8_v_u8m1(p, n), 2, __RISCV_VXRM_RDN, n), n);
}

// The length for one register must not serve a group of four.
APART int sum(int *p, int start, size_t n) {
  size_t vl = __riscv_vsetvl_e32m1(n);
  __riscv_vse8((int8_t *)(p + 32), __riscv_vle8_v_i8m1((int8_t *)p, 3), 3);
  vint32m1_t first = __riscv_vmv_s_x_i32m1(start, vl);
  return __riscv_vmv_x(__riscv_vredsum(__riscv_vle32_v_i32m4(p, n), first, n));
}

// A lane beyond the VLMAX of half a register is 0, whatever the register holds there.
APART int beyond(int *p, size_t offset, int *out) {
  vint32m1_t whole = __riscv_vle32_v_i32m1(p, 4);
  __riscv_vse32(out, __riscv_vadd(whole, 1, 4), 4);
  return __riscv_vmv_x(__riscv_vslidedown(__riscv_vlmul_trunc_i32mf2(whole), offset, 1));
}

// The lengths for two registers, 5 and 4, give 3 and then 4 for one: the tail is read.
APART void count(size_t n, int *out) {
  vint32m1_t counts = __riscv_vmv_v_x_i32m1(0, 4);
  do {
    size_t vl = __riscv_vsetvl_e32m2(n);
    counts = __riscv_vadd_tu(counts, counts, 1, vl);
    __riscv_vse32(out, counts, vl);
    out += 4;
    n -= vl;
  } while (n);
}

static volatile size_t zero, two = 2, nine = 9, sixteen = 16;
uint8_t bytes[4] = {1, 1, 1, 1}, others[4];
int ones[64] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, out[16];

int main(void) {
  __asm__ volatile("csrwi vxrm, 0");
  average(zero, bytes, others, two);
  if (bytes[0] != 1) return 1;
  if (sum(ones, zero, sixteen) != 16) return 2;
  if (beyond(ones, two, out) != 0) return 3;
  count(nine, out);
  return out[7] != 1 ? 4 : 0;
}
