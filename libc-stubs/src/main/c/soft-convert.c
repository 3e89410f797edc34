// Conversions between formats, and to and from integers, under libgcc's names.
#include "floats.h"

#define CONVERT(verb, from, to)                                                        \
  float_##to __##verb##from##to##2(float_##from x) {                                   \
    if (is_nan_##from(x)) return nan_##to();                                           \
    if (is_infinite_##from(x)) return signed_##to(negative_##from(x), infinity_##to);  \
    struct parts_##from parts = unpack_##from(x);                                      \
    return ROUND_TO(to, negative_##from(x), parts.significand, parts.exponent);        \
  }
#define BOTH_WAYS(narrow, wide) CONVERT(extend, narrow, wide) CONVERT(trunc, wide, narrow)

BOTH_WAYS(hf, sf) BOTH_WAYS(hf, df) BOTH_WAYS(hf, tf)
BOTH_WAYS(bf, sf) CONVERT(trunc, df, bf) CONVERT(trunc, tf, bf)
BOTH_WAYS(sf, df) BOTH_WAYS(sf, tf) BOTH_WAYS(df, tf)

// Truncates, and saturates at `max` as RISC-V's own conversions do.
#define TO_INTEGER(name, from, type, unsigned_type, max)                               \
  type name(float_##from x) {                                                          \
    struct parts_##from parts = unpack_##from(x);                                      \
    int length = precision_##from + parts.exponent;                                    \
    bool negative = negative_##from(x) && !is_nan_##from(x), is_signed = (type)-1 < 0; \
    if (length <= 0 || (negative && !is_signed)) return 0;                             \
    if (!is_finite_##from(x) || length > (int)(8 * sizeof(type)) - is_signed)          \
      return negative ? ~(max) : (max);                                                \
    unsigned_type value = parts.exponent < 0                                           \
                              ? parts.significand >> -parts.exponent                   \
                              : (unsigned_type)parts.significand << parts.exponent;    \
    return negative ? -value : value;                                                  \
  }

#define INTEGER(format, mode, type, unsigned_type)                                     \
  TO_INTEGER(__fix##format##mode, format, type, unsigned_type, (unsigned_type)-1 >> 1) \
  TO_INTEGER(__fixuns##format##mode, format, unsigned_type, unsigned_type, (unsigned_type)-1) \
  float_##format __float##mode##format(type n) {                                       \
    return ROUND_TO(format, n < 0, n < 0 ? -(unsigned_type)n : (unsigned_type)n, 0);   \
  }                                                                                    \
  float_##format __floatun##mode##format(unsigned_type n) { return ROUND_TO(format, false, n, 0); }

#define ALL_FORMATS(...) \
  INTEGER(sf, __VA_ARGS__) INTEGER(df, __VA_ARGS__) INTEGER(tf, __VA_ARGS__)

ALL_FORMATS(si, int32_t, uint32_t)
ALL_FORMATS(di, int64_t, uint64_t)
#if __riscv_xlen == 64
ALL_FORMATS(ti, __int128, unsigned __int128)
#endif
