// Formatted output.
#include "printf.h"
#include "length.h"
#include <string.h>

void __print_bytes(struct sink *sink, const char *bytes, size_t size) {
  if (sink->file) sink->failed |= __put_bytes(sink->file, bytes, size) != size;
  else if (sink->count < sink->room)
    memcpy(sink->array + sink->count, bytes, MIN(size, sink->room - sink->count));
  sink->count += size;
}

void __print_repeated(struct sink *sink, char c, int count) {
  for (; count > 0; count--) __print_bytes(sink, &c, 1);
}

int __print_lead(struct sink *sink, const struct field *field, const char *prefix, size_t length) {
  size_t prefix_length = strlen(prefix);
  int padding = MAX((size_t)field->width, prefix_length + length) - prefix_length - length;
  if (!field->left && !field->zeros) __print_repeated(sink, ' ', padding);
  if (prefix_length) __print_bytes(sink, prefix, prefix_length);
  if (!field->left && field->zeros) __print_repeated(sink, '0', padding);
  return field->left ? padding : 0;
}

static void print_text(struct sink *sink, struct field *field, const char *text, size_t length) {
  field->zeros = false;
  int trailing = __print_lead(sink, field, "", length);
  __print_bytes(sink, text, length);
  __print_repeated(sink, ' ', trailing);
}

static void print_integer(struct sink *sink, struct field *field, uint64_t value, char sign) {
  char conversion = field->conversion, letter = conversion | 32, prefix[3] = {sign};
  int shift = letter == 'x' ? 4 : letter == 'o' ? 3 : letter == 'b' ? 1 : 0;
  if (field->alternate && value && shift && letter != 'o') prefix[0] = '0', prefix[1] = conversion;

  char digits[64], *end = digits + sizeof digits, *first = end;
  const char *alphabet = conversion == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
  for (; shift && value; value >>= shift) *--first = alphabet[value & ((1 << shift) - 1)];
  for (; value > SIZE_MAX; value /= 10) *--first = '0' + value % 10;
  for (size_t rest = value; rest; rest /= 10) *--first = '0' + rest % 10;

  int length = end - first, least = field->precision < 0 ? 1 : field->precision;
  int leading = MAX(least - length, field->alternate && letter == 'o');
  field->zeros &= field->precision < 0;
  int trailing = __print_lead(sink, field, prefix, leading + length);
  __print_repeated(sink, '0', leading);
  __print_bytes(sink, first, length);
  __print_repeated(sink, ' ', trailing);
}

static struct field read_field(const char **format, va_list *arguments) {
  struct field field = {.precision = -1};
  for (;; ++*format) {
    char flag = **format;
    if (flag == '-') field.left = true;
    else if (flag == '0') field.zeros = true;
    else if (flag == '#') field.alternate = true;
    else if (flag == '+' || flag == ' ') field.positive_sign = MAX(flag, field.positive_sign);
    else if (flag != '\'') break;
  }
  field.width = **format == '*' ? ++*format, va_arg(*arguments, int) : read_count(format);
  if (field.width < 0) field.left = true, field.width = -field.width;
  if (**format == '.')
    field.precision = *++*format == '*' ? ++*format, va_arg(*arguments, int) : read_count(format);
  return field;
}

static void convert(struct sink *sink, struct field *field, size_t size, va_list *arguments) {
  switch (field->conversion) {
  case 'd': case 'i': {
    int64_t value = size > sizeof(int) ? va_arg(*arguments, int64_t) : va_arg(*arguments, int);
    value = size == 1 ? (int8_t)value : size == 2 ? (int16_t)value : value;
    if (value < 0) return print_integer(sink, field, -(uint64_t)value, '-');
    return print_integer(sink, field, value, field->positive_sign);
  }
  case 'u': case 'o': case 'x': case 'X': case 'b': case 'B': {
    uint64_t value = size > sizeof(int) ? va_arg(*arguments, uint64_t) : va_arg(*arguments, unsigned);
    return print_integer(sink, field, size == 1 ? (uint8_t)value : size == 2 ? (uint16_t)value : value, 0);
  }
  case 'p': {
    void *pointer = va_arg(*arguments, void *);
    field->conversion = 'x', field->alternate = true;
    if (!pointer) return print_text(sink, field, "(nil)", 5);
    return print_integer(sink, field, (uintptr_t)pointer, 0);
  }
  case 'c': return print_text(sink, field, &(char){va_arg(*arguments, int)}, 1);
  case 's': {
    const char *text = va_arg(*arguments, char *) ?: "(null)";
    return print_text(sink, field, text, strnlen(text, field->precision < 0 ? SIZE_MAX : field->precision));
  }
  case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
    if (size == sizeof(long double))
      return __print_long_double(sink, field, va_arg(*arguments, long double));
    return __print_double(sink, field, va_arg(*arguments, double));
  case 'n': return store_integer(va_arg(*arguments, void *), size, sink->count);
  case '%': return __print_bytes(sink, "%", 1);
  default: return __print_bytes(sink, (char[]){'%', field->conversion}, 2);
  }
}

static int print(struct sink *sink, const char *format, va_list arguments) {
  while (*format) {
    const char *plain = format;
    while (*format && *format != '%') format++;
    if (format != plain) __print_bytes(sink, plain, format - plain);
    if (!*format++) break;
    struct field field = read_field(&format, &arguments);
    size_t size = read_length(&format);
    if (!(field.conversion = *format++) || field.conversion == '$') return errno = EINVAL, -1;
    convert(sink, &field, size, &arguments);
  }
  return sink->failed ? -1 : sink->count;
}

int vfprintf(FILE *file, const char *format, va_list arguments) {
  int count = print(&(struct sink){.file = file}, format, arguments);
  return __finish_output(file) ? -1 : count;
}

int vsnprintf(char *to, size_t size, const char *format, va_list arguments) {
  struct sink sink = {.array = to, .room = size ? size - 1 : 0};
  int count = print(&sink, format, arguments);
  if (size) to[MIN(sink.count, sink.room)] = 0;
  return count;
}

int vprintf(const char *format, va_list arguments) { return vfprintf(stdout, format, arguments); }

int vsprintf(char *to, const char *format, va_list arguments) {
  return vsnprintf(to, SIZE_MAX, format, arguments);
}

int printf(const char *format, ...) { FORWARD(vprintf, format); }
int fprintf(FILE *file, const char *format, ...) { FORWARD(vfprintf, file, format); }
int sprintf(char *to, const char *format, ...) { FORWARD(vsprintf, to, format); }
int snprintf(char *to, size_t size, const char *format, ...) { FORWARD(vsnprintf, to, size, format); }
