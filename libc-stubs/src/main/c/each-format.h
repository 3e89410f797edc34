// Includes the file TEMPLATE for float, double and long double. M(floor) is floorf, floor, floorl.
#include "floats.h"
#include <math.h>

#define M(name) JOIN(name, SUFFIX, )
#define T F(float)

#define N sf
#define SUFFIX f
#include TEMPLATE
#undef N
#undef SUFFIX

#define N df
#define SUFFIX
#include TEMPLATE
#undef N
#undef SUFFIX

#define N tf
#define SUFFIX l
#include TEMPLATE
