// Formatted input.
#include "file.h"
#include "length.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Where the text comes from: a stream, or else a string.
struct source {
  FILE *file;
  const char *text;
  size_t count;
  size_t width;      // what the current field may still take
  char token[1024];  // the number being read
  size_t length;
};

static int peek(struct source *source) {
  if (!source->width) return EOF;
  if (!source->file) return source->text[source->count] ?: EOF;
  return ungetc(fgetc(source->file), source->file);
}

static char take(struct source *source) {
  source->width--, source->count++;
  return source->file ? fgetc(source->file) : source->text[source->count - 1];
}

static void skip_space(struct source *source) {
  while (isspace(peek(source))) take(source);
}

static bool keep(struct source *source, bool wanted) {
  if (!wanted || source->length == sizeof source->token - 1) return false;
  source->token[source->length++] = take(source);
  source->token[source->length] = 0;
  return true;
}

static bool accept(struct source *source, char c) { return keep(source, tolower(peek(source)) == c); }

static bool accept_digits(struct source *source, unsigned base) {
  size_t before = source->length;
  while (keep(source, digit_value(peek(source)) < base)) {}
  return source->length > before;
}

static bool accept_word(struct source *source, const char *word) {
  while (*word && accept(source, *word)) word++;
  return !*word;
}

static void accept_sign(struct source *source) {
  if (!accept(source, '-')) accept(source, '+');
}

static bool scan_integer(struct source *source, int base, bool is_signed, void *to, size_t size) {
  accept_sign(source);
  bool zero = accept(source, '0');
  if (zero && (!base || base == 16) && accept(source, 'x')) base = 16;
  if (!base) base = zero ? 8 : 10;
  if (!accept_digits(source, base) && !zero) return false;
  const char *token = source->token;
  if (to) store_integer(to, size, is_signed ? strtoll(token, NULL, base) : strtoull(token, NULL, base));
  return true;
}

static bool scan_float(struct source *source, void *to, char modifier) {
  accept_sign(source);
  if (accept(source, 'i')) {
    if (!accept_word(source, "nf") || (accept(source, 'i') && !accept_word(source, "nity")))
      return false;
  } else if (accept(source, 'n')) {
    if (!accept_word(source, "an")) return false;
  } else {
    bool digits = accept(source, '0');
    int base = digits && accept(source, 'x') ? 16 : 10;
    digits |= accept_digits(source, base);
    if (accept(source, '.')) digits |= accept_digits(source, base);
    if (!digits) return false;
    if (accept(source, base == 16 ? 'p' : 'e')) accept_sign(source), accept_digits(source, 10);
  }
  if (!to) return true;
  if (modifier == 'L') *(long double *)to = strtold(source->token, NULL);
  else if (modifier == 'l') *(double *)to = strtod(source->token, NULL);
  else *(float *)to = strtof(source->token, NULL);
  return true;
}

// Marks the bytes that %c, %s or %[ takes, and returns what follows in the format.
static const char *read_set(char conversion, const char *format, bool set[256]) {
  bool listed = conversion == '[' && *format != '^';
  for (int c = 0; c < 256; c++) set[c] = !listed && !(conversion == 's' && isspace(c));
  if (conversion != '[') return format;
  format += !listed;
  for (const char *first = format; *format && (*format != ']' || format == first); format++) {
    int low = *format;
    if (format[1] == '-' && format[2] != ']' && format[2] >= low) format += 2;
    for (int c = low; c <= *format; c++) set[c] = listed;
  }
  return format + (*format != 0);
}

static bool scan_text(struct source *source, char conversion, const char **format, char *to) {
  bool set[256];
  *format = read_set(conversion, *format, set);
  size_t length = 0;
  for (int c; (c = peek(source)) != EOF && set[c]; length++) {
    take(source);
    if (to) to[length] = c;
  }
  if (to && length && conversion != 'c') to[length] = 0;
  return length;
}

static int scan(struct source *source, const char *format, va_list arguments) {
  int assigned = 0;
  for (char c; (c = *format++);) {
    source->width = SIZE_MAX;
    source->length = 0;
    if (isspace(c)) {
      skip_space(source);
      continue;
    }
    if (c != '%' || *format == '%') {
      if (c == '%') format++, skip_space(source);
      if (peek(source) != c) return assigned || peek(source) != EOF ? assigned : EOF;
      take(source);
      continue;
    }
    void *to = *format == '*' ? format++, NULL : va_arg(arguments, void *);
    size_t width = read_count(&format);
    char modifier = *format;
    size_t size = read_length(&format);
    char conversion = *format++;
    if (conversion == 'n') {
      if (to) store_integer(to, size, source->count);
      continue;
    }
    if (conversion != 'c' && conversion != '[') skip_space(source);
    if (peek(source) == EOF) return assigned ?: EOF;
    source->width = width ?: conversion == 'c' ? 1 : SIZE_MAX;

    bool matched = false;
    switch (conversion) {
    case 'd': matched = scan_integer(source, 10, true, to, size); break;
    case 'i': matched = scan_integer(source, 0, true, to, size); break;
    case 'u': matched = scan_integer(source, 10, false, to, size); break;
    case 'o': matched = scan_integer(source, 8, false, to, size); break;
    case 'x': case 'X': matched = scan_integer(source, 16, false, to, size); break;
    case 'p': matched = scan_integer(source, 16, false, to, sizeof(void *)); break;
    case 'c': case 's': case '[': matched = scan_text(source, conversion, &format, to); break;
    case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
      matched = scan_float(source, to, modifier);
    }
    if (!matched) break;
    assigned += to != NULL;
  }
  return assigned;
}

static int scan_from(FILE *file, const char *text, const char *format, va_list arguments) {
  struct source source;
  source.file = file, source.text = text, source.count = 0;
  return scan(&source, format, arguments);
}

int vfscanf(FILE *file, const char *format, va_list list) { return scan_from(file, NULL, format, list); }
int vsscanf(const char *text, const char *format, va_list list) { return scan_from(NULL, text, format, list); }
int vscanf(const char *format, va_list list) { return vfscanf(stdin, format, list); }
int scanf(const char *format, ...) { FORWARD(vscanf, format); }
int fscanf(FILE *file, const char *format, ...) { FORWARD(vfscanf, file, format); }
int sscanf(const char *text, const char *format, ...) { FORWARD(vsscanf, text, format); }

#define GLIBC_NAMES(name) ALIAS(__isoc99_##name, name); ALIAS(__isoc23_##name, name);
GLIBC_NAMES(scanf) GLIBC_NAMES(fscanf) GLIBC_NAMES(sscanf)
GLIBC_NAMES(vscanf) GLIBC_NAMES(vfscanf) GLIBC_NAMES(vsscanf)
