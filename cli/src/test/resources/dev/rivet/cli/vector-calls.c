// Each half of this program is compiled by another compiler: with -DCALLEE, and without.
#include <riscv_vector.h>

#define ALL __riscv_vsetvlmax_e32m1()
#define KEEPS __attribute__((riscv_vector_cc))

// Small groups fill the gaps that large ones leave; the second mask and the last group find no v0 and no room.
vint32m1_t mixed(vint32m1_t a, vbool32_t first, vint32m4_t b, int scalar, vint32m1x3_t tuple, vbool32_t second,
                 vint32m2_t c, double real, vint32m8_t large);
vint32m1x3_t rotate(vint32m1x3_t tuple);
vbool32_t less(vint32m1_t a, vint32m1_t b);
KEEPS vint32m8_t crowded(const int32_t *data);

#ifdef CALLEE
vint32m1_t mixed(vint32m1_t a, vbool32_t first, vint32m4_t b, int scalar, vint32m1x3_t tuple, vbool32_t second,
                 vint32m2_t c, double real, vint32m8_t large) {
  vint32m1_t sum = __riscv_vadd_mu(first, a, a, __riscv_vget_i32m1(b, 3), ALL);
  sum = __riscv_vsub_mu(second, sum, sum, __riscv_vget_i32m1(tuple, 2), ALL);
  sum = __riscv_vmacc(sum, scalar + (int)real, __riscv_vget_i32m1(c, 1), ALL);
  return __riscv_vxor(sum, __riscv_vget_i32m1(large, 7), ALL);
}

vint32m1x3_t rotate(vint32m1x3_t tuple) {
  return __riscv_vcreate_v_i32m1x3(__riscv_vget_i32m1(tuple, 1), __riscv_vget_i32m1(tuple, 2), __riscv_vget_i32m1(tuple, 0));
}

vbool32_t less(vint32m1_t a, vint32m1_t b) { return __riscv_vmslt(a, b, ALL); }

KEEPS vint32m8_t crowded(const int32_t *data) {
  __asm__ volatile("vsetvli t0, zero, e8, m8, ta, ma; vmv.v.i v0, -1; vmv.v.i v24, -1"
                   ::: "t0", "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31");
  return __riscv_vle32_v_i32m8(data + 5, 8 * ALL);
}
#else
int printf(const char *, ...);
static int32_t data[1024];

static void show(vint32m1_t lanes) {
  int32_t copy[32];
  __riscv_vse32(copy, lanes, ALL);
  for (size_t i = 0; i < ALL; i++) printf("%d ", copy[i]);
  printf("\n");
}

int main(void) {
  for (int i = 0; i < 1024; i++) data[i] = (i * 7919) % 201 - 100;
  vint32m1_t a = __riscv_vle32_v_i32m1(data, ALL), b = __riscv_vle32_v_i32m1(data + 40, ALL);
  vint32m1x3_t tuple = rotate(__riscv_vlseg3e32_v_i32m1x3(data + 9, ALL));
  vint32m4_t kept = __riscv_vle32_v_i32m4(data + 100, 4 * ALL);
  vint32m8_t large = crowded(data);
  show(mixed(a, less(a, b), kept, 3, tuple, less(b, __riscv_vget_i32m1(tuple, 0)),
             __riscv_vle32_v_i32m2(data + 300, 2 * ALL), 2.0, large));
  show(__riscv_vget_i32m1(tuple, 1));
  return 0;
}
#endif
