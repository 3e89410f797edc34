#ifndef _MATH_H
#define _MATH_H
#include <sys/cdefs.h>
typedef float float_t;
typedef double double_t;
#define HUGE_VAL __builtin_inf()
#define HUGE_VALF __builtin_inff()
#define HUGE_VALL __builtin_infl()
#ifndef INFINITY
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")
#endif
#define M_E 2.71828182845904523536
#define M_LOG2E 1.44269504088896340736
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440

#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#define fpclassify(x) __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO, x)
#define isfinite(x) __builtin_isfinite(x)
#define isinf(x) __builtin_isinf_sign(x)
#define isnan(x) __builtin_isnan(x)
#define isnormal(x) __builtin_isnormal(x)
#define signbit(x) __builtin_signbit(x)
#define isgreater(x, y) __builtin_isgreater(x, y)
#define isgreaterequal(x, y) __builtin_isgreaterequal(x, y)
#define isless(x, y) __builtin_isless(x, y)
#define islessequal(x, y) __builtin_islessequal(x, y)
#define islessgreater(x, y) __builtin_islessgreater(x, y)
#define isunordered(x, y) __builtin_isunordered(x, y)

// Functions with an exact result, in all three precisions.
#define __EXACT(T, f)                                                                   \
  T fabs##f(T), copysign##f(T, T), fmin##f(T, T), fmax##f(T, T), fdim##f(T, T);         \
  T fminimum##f(T, T), fmaximum##f(T, T), fminimum_num##f(T, T), fmaximum_num##f(T, T); \
  T trunc##f(T), floor##f(T), ceil##f(T), round##f(T), roundeven##f(T), rint##f(T);     \
  T nearbyint##f(T), modf##f(T, T *), frexp##f(T, int *), ldexp##f(T, int);             \
  T scalbn##f(T, int), fmod##f(T, T), sqrt##f(T), fma##f(T, T, T), nextafter##f(T, T);  \
  long lround##f(T), lrint##f(T);                                                       \
  long long llround##f(T), llrint##f(T);

// The elementary functions, for float and double.
#define __ELEMENTARY(T, f)                                                              \
  T exp##f(T), exp2##f(T), exp10##f(T), expm1##f(T), log##f(T), log2##f(T);             \
  T log10##f(T), log1p##f(T), pow##f(T, T), cbrt##f(T), hypot##f(T, T);                 \
  T sin##f(T), cos##f(T), tan##f(T), asin##f(T), acos##f(T), atan##f(T);                \
  T atan2##f(T, T), sinh##f(T), cosh##f(T), tanh##f(T);                                 \
  T asinh##f(T), acosh##f(T), atanh##f(T);                                              \
  void sincos##f(T, T *, T *);

__BEGIN_DECLS
__EXACT(float, f)
__EXACT(double, )
__EXACT(long double, l)
__ELEMENTARY(float, f)
__ELEMENTARY(double, )
__END_DECLS
#endif
