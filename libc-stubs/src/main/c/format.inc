// Takes apart and builds the values of one IEEE 754 format. floats.h includes this for each.
//   N          its name in libgcc: hf, bf, sf, df or tf      FLOAT  its C type
//   PRECISION  its significand's bits, the hidden one too    BITS   an unsigned type as wide
// All rounding is to nearest, ties to even. A sticky bit stands for all the bits below it.

typedef FLOAT F(float);
typedef BITS F(bits);

enum {
  F(width) = 8 * sizeof(BITS),
  F(precision) = PRECISION,
  F(top_field) = (1 << (F(width) - PRECISION)) - 1,
  F(least_exponent) = 2 - F(top_field) / 2 - PRECISION,
};

static const BITS F(sign) = (BITS)1 << (F(width) - 1);
static const BITS F(hidden) = (BITS)1 << (PRECISION - 1);
static const BITS F(infinity) = (BITS)F(top_field) << (PRECISION - 1);

static inline BITS F(to_bits)(FLOAT x) { return __builtin_bit_cast(BITS, x); }
static inline FLOAT F(from_bits)(BITS bits) { return __builtin_bit_cast(FLOAT, bits); }
static inline BITS F(magnitude)(FLOAT x) { return F(to_bits)(x) & ~F(sign); }
static inline bool F(negative)(FLOAT x) { return F(to_bits)(x) >> (F(width) - 1); }
static inline bool F(is_nan)(FLOAT x) { return F(magnitude)(x) > F(infinity); }
static inline bool F(is_infinite)(FLOAT x) { return F(magnitude)(x) == F(infinity); }
static inline bool F(is_finite)(FLOAT x) { return F(magnitude)(x) < F(infinity); }
static inline bool F(is_zero)(FLOAT x) { return F(magnitude)(x) == 0; }
static inline FLOAT F(nan)(void) { return F(from_bits)(F(infinity) | F(hidden) >> 1); }

static inline FLOAT F(signed)(bool negative, BITS magnitude) {
  return F(from_bits)(magnitude | (BITS)negative << (F(width) - 1));
}

// A finite magnitude is significand * 2^exponent. The significand's top bit is the hidden one.
struct F(parts) {
  BITS significand;
  int exponent;
};

static inline struct F(parts) F(unpack)(FLOAT x) {
  int field = F(magnitude)(x) >> (PRECISION - 1);
  BITS fraction = F(to_bits)(x) & (F(hidden) - 1);
  if (field) return (struct F(parts)){fraction | F(hidden), F(least_exponent) + field - 1};
  int shift = fraction ? __builtin_clzg(fraction) - (F(width) - PRECISION) : PRECISION;
  return (struct F(parts)){fraction << shift, F(least_exponent) - shift};
}

// Rounds significand * 2^exponent. A significand with a sticky bit has two spare bits at least.
__attribute__((unused)) static FLOAT F(pack)(bool negative, BITS significand, int exponent) {
  if (!significand) return F(signed)(negative, 0);
  enum { SPARE = F(width) - PRECISION };
  int lead = __builtin_clzg(significand);
  significand <<= lead;
  int field = exponent - lead + SPARE - F(least_exponent);  // less the hidden bit
  if (field >= F(top_field) - 1) return F(signed)(negative, F(infinity));
  if (field < 0) significand = SHIFT_STICKY(significand, -field), field = 0;
  unsigned rest = significand & ((1u << SPARE) - 1);
  BITS bits = ((BITS)field << (PRECISION - 1)) + (significand >> SPARE);
  return F(signed)(negative, bits + (rest + (unsigned)(bits & 1) > 1u << (SPARE - 1)));
}

#undef N
#undef FLOAT
#undef BITS
#undef PRECISION
