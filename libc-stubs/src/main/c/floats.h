// The five floating-point formats, as bits.
#include "internal.h"

#define PASTE(a, b, c) a##b##c
#define JOIN(a, b, c) PASTE(a, b, c)

// In a file written for any format N, F(pack) is pack_sf, pack_df and so on.
#define F(name) JOIN(name, _, N)

// Shifts right, and sets the lowest bit if a set bit fell out.
#define SHIFT_STICKY(value, count)                                                        \
  ({                                                                                      \
    __auto_type all = (value);                                                            \
    unsigned by = (count);                                                                \
    (__typeof(all))(by >= 8 * sizeof all ? all != 0 : all >> by | (all >> by << by != all)); \
  })

// Rounds significand * 2^exponent to format `to`, from an unsigned type of any width.
#define ROUND_TO(to, negative, significand, exponent)                                     \
  ({                                                                                      \
    __auto_type whole = (significand);                                                    \
    int used = 8 * sizeof whole - __builtin_clzg(whole, (int)(8 * sizeof whole));         \
    int excess = MAX(0, used - JOIN(width, _, to));                                       \
    JOIN(pack, _, to)(negative, SHIFT_STICKY(whole, excess), (exponent) + excess);        \
  })

// An integer that holds the product of two significands.
typedef uint64_t wide_sf;
typedef u128 wide_df;
typedef unsigned _BitInt(256) wide_tf;

#define N hf
#define FLOAT _Float16
#define BITS uint16_t
#define PRECISION 11
#include "format.inc"

#define N bf
#define FLOAT __bf16
#define BITS uint16_t
#define PRECISION 8
#include "format.inc"

#define N sf
#define FLOAT float
#define BITS uint32_t
#define PRECISION 24
#include "format.inc"

#define N df
#define FLOAT double
#define BITS uint64_t
#define PRECISION 53
#include "format.inc"

#define N tf
#define FLOAT long double
#define BITS u128
#define PRECISION 113
#include "format.inc"
