// Character classes of the "C" locale.
#include "internal.h"
#include <ctype.h>

static int between(int c, int low, int high) { return (unsigned)c - low <= (unsigned)(high - low); }

int isascii(int c) { return between(c, 0, 127); }
int isdigit(int c) { return between(c, '0', '9'); }
int islower(int c) { return between(c, 'a', 'z'); }
int isupper(int c) { return between(c, 'A', 'Z'); }
int isprint(int c) { return between(c, ' ', '~'); }
int isgraph(int c) { return between(c, '!', '~'); }
int isblank(int c) { return c == ' ' || c == '\t'; }
int isspace(int c) { return c == ' ' || between(c, '\t', '\r'); }
int iscntrl(int c) { return isascii(c) && !isprint(c); }
int isalpha(int c) { return islower(c) || isupper(c); }
int isalnum(int c) { return isalpha(c) || isdigit(c); }
int ispunct(int c) { return isgraph(c) && !isalnum(c); }
int isxdigit(int c) { return digit_value(c) < 16; }
int tolower(int c) { return isupper(c) ? c | 32 : c; }
int toupper(int c) { return islower(c) ? c & ~32 : c; }

// IR made with glibc's headers reads tables instead, indexed from -128 to 255.
enum { BELOW_ZERO = 128, ENTRIES = 384 };

const unsigned short **__ctype_b_loc(void) {
  // One class for each bit, in glibc's order; bits 4 to 7 are unused.
  static int (*const classes[16])(int) = {isblank, iscntrl, ispunct,  isalnum, [8] = isupper, islower,
                                          isalpha, isdigit, isxdigit, isspace, isprint,       isgraph};
  static unsigned short table[ENTRIES];
  static const unsigned short *origin;
  if (origin) return &origin;
  for (int c = 0; isascii(c); c++)
    for (unsigned bit = 0; bit < COUNT(classes); bit++)
      if (classes[bit] && classes[bit](c)) table[BELOW_ZERO + c] |= 1 << bit;
  origin = table + BELOW_ZERO;
  return &origin;
}

struct case_table {
  const int *origin;
  int entries[ENTRIES];
};

static const int **tabulate(struct case_table *table, int (*convert)(int)) {
  if (table->origin) return &table->origin;
  for (int c = -BELOW_ZERO; c < ENTRIES - BELOW_ZERO; c++)
    table->entries[BELOW_ZERO + c] = c < -1 ? c + 256 : convert(c);
  table->origin = table->entries + BELOW_ZERO;
  return &table->origin;
}

static struct case_table lower, upper;
const int **__ctype_tolower_loc(void) { return tabulate(&lower, tolower); }
const int **__ctype_toupper_loc(void) { return tabulate(&upper, toupper); }
