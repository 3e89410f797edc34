// Each intrinsic of scalar cryptography, and the rotates and logic that Zbkb shares with Zbb.
#include <stdint.h>
#include <stdio.h>

static uint64_t state = 1;

#define SUM(expression)                                  \
  do {                                                   \
    uint64_t sum = 0;                                    \
    for (int i = 0; i < 600; i++) {                      \
      state = state * 6364136223846793005u + 1;          \
      unsigned long a = state ^ state >> 32;             \
      unsigned long b = a * 0x9e3779b9 ^ state >> 40;    \
      sum = sum * 31 + (sum >> 40) + (expression);       \
    }                                                    \
    printf("%016llx %s\n", (unsigned long long)sum, #expression); \
  } while (0)
#define B(name) __builtin_riscv_##name
#define ASM(name) ({ unsigned long r; __asm__(#name " %0, %1, %2" : "=r"(r) : "r"(a), "r"(b)); r; })

int main(void) {
  SUM(B(sha256sig0)(a) + 3 * B(sha256sig1)(b));
  SUM(B(sha256sum0)(a) + 3 * B(sha256sum1)(b));
  SUM(B(sm3p0)(a) + 3 * B(sm3p1)(b));
  SUM(B(sm4ed)(a, b, 0) + B(sm4ed)(b, a, 3));
  SUM(B(sm4ks)(a, b, 1) + B(sm4ks)(b, a, 2));
  SUM(B(brev8_32)(a) + B(clmul_32)(a, b));
  SUM(ASM(pack) + ASM(packh));
  SUM(__builtin_rotateleft32(a, b) + __builtin_bswap64(a & ~b));
#if __riscv_xlen == 64
  SUM(B(brev8_64)(a) + B(clmulh_64)(a, b) + ASM(packw));
  SUM(B(xperm4_64)(a, b) + B(xperm8_64)(a, b & 0x0f0f0f0f8f0f0f0f));
  SUM(B(aes64es)(a, b) + B(aes64esm)(b, a));
  SUM(B(aes64ds)(a, b) + B(aes64dsm)(b, a) + B(aes64im)(a));
  SUM(B(aes64ks1i)(a, 0) + B(aes64ks1i)(b, 9) + B(aes64ks1i)(a, 10) + B(aes64ks2)(a, b));
  SUM(B(sha512sig0)(a) + 3 * B(sha512sig1)(b));
  SUM(B(sha512sum0)(a) + 3 * B(sha512sum1)(b));
#else
  SUM(B(zip_32)(a) + 3 * B(unzip_32)(b) + B(clmulh_32)(a, b));
  SUM(B(xperm4_32)(a, b) + B(xperm8_32)(a, b & 0x07078707));
  SUM(B(aes32esi)(a, b, 1) + B(aes32esmi)(b, a, 0) + B(aes32esmi)(a, b, 3));
  SUM(B(aes32dsi)(a, b, 2) + B(aes32dsmi)(b, a, 0) + B(aes32dsmi)(a, b, 1));
  SUM(B(sha512sig0l)(a, b) + 3 * B(sha512sig0h)(a, b) + 5 * B(sha512sum0r)(a, b));
  SUM(B(sha512sig1l)(a, b) + 3 * B(sha512sig1h)(a, b) + 5 * B(sha512sum1r)(a, b));
#endif
}
