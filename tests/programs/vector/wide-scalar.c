// options: -march=rv32gcv -mabi=ilp32d --agnostic=ones
// RV32 moves a 64-bit scalar to the first lane, and leaves the tail undisturbed.
#include <riscv_vector.h>

int64_t lanes[2] = {1, 2};
static volatile int64_t wide = 0x123456789;

int main(void) {
  __riscv_vse64(lanes, __riscv_vmv_s_x_i64m1_tu(__riscv_vle64_v_i64m1(lanes, 2), wide, 1), 2);
  return lanes[0] != wide || lanes[1] != 2;
}
