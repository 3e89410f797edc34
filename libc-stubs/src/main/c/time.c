// Clocks and the calendar. Local time is UTC.
#include "internal.h"
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

enum { DAY = 24 * 60 * 60 };

int clock_gettime(clockid_t clock, struct timespec *now) {
  int64_t kernel[2];
  if (sys(SYS_clock_gettime, clock, (long)kernel, 0, 0, 0)) return -1;
  *now = (struct timespec){kernel[0], kernel[1]};
  return 0;
}

static struct timespec read_clock(clockid_t clock) {
  struct timespec now = {-1, 0};
  clock_gettime(clock, &now);
  return now;
}

int timespec_get(struct timespec *now, int base) {
  return base == TIME_UTC && !clock_gettime(CLOCK_REALTIME, now) ? base : 0;
}

int gettimeofday(struct timeval *result, void *zone) {
  struct timespec now = read_clock(CLOCK_REALTIME);
  *result = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
  return 0;
}

time_t time(time_t *copy) {
  time_t now = read_clock(CLOCK_REALTIME).tv_sec;
  return copy ? *copy = now : now;
}

clock_t clock(void) {
  struct timespec used = read_clock(CLOCK_PROCESS_CPUTIME_ID);
  return used.tv_sec * CLOCKS_PER_SEC + used.tv_nsec / 1000;
}

double difftime(time_t end, time_t start) { return end - start; }

static int64_t floor_divide(int64_t a, int b) { return a / b - (a % b < 0); }

// The days from 1970 to the start of a month, which counts from January 1900.
static int64_t days_before(int64_t month) {
  // In years that start in March, the leap day comes last and five months have 153 days.
  int64_t year = floor_divide(month - 2, 12), later = month - 2 - 12 * year;
  year += 1900;
  int64_t leap_days = floor_divide(year, 4) - floor_divide(year, 100) + floor_divide(year, 400);
  return 365 * year + leap_days + (153 * later + 2) / 5 - 719468;
}

struct tm *gmtime_r(const time_t *time, struct tm *date) {
  int64_t days = floor_divide(*time, DAY);
  int seconds = *time - days * DAY;
  int64_t month = floor_divide(days * 4800, 146097) + 70 * 12 + 1;  // 400 years have 146,097 days
  while (days_before(month) > days) month--;
  int year = floor_divide(month, 12);
  *date = (struct tm){.tm_sec = seconds % 60, .tm_min = seconds / 60 % 60, .tm_hour = seconds / 3600,
                      .tm_mday = days - days_before(month) + 1, .tm_mon = month - 12LL * year,
                      .tm_year = year, .tm_wday = ((days + 4) % 7 + 7) % 7,
                      .tm_yday = days - days_before(12LL * year), .tm_zone = "GMT"};
  return date;
}

struct tm *gmtime(const time_t *time) {
  static struct tm date;
  return gmtime_r(time, &date);
}
ALIAS(localtime, gmtime);

time_t mktime(struct tm *date) {
  int64_t days = days_before(12LL * date->tm_year + date->tm_mon) + date->tm_mday - 1;
  time_t time = days * DAY + date->tm_hour * 3600LL + date->tm_min * 60LL + date->tm_sec;
  gmtime_r(&time, date);
  return time;
}

// ISO 8601 puts a week in the year of its Thursday.
static struct tm thursday_of_week(const struct tm *date) {
  int64_t days = days_before(12LL * date->tm_year) + date->tm_yday + 3 - (date->tm_wday + 6) % 7;
  return *gmtime_r(&(time_t){days * DAY}, &(struct tm){});
}

// Writes one conversion, of fewer than `size` bytes, and returns its length.
static int format_part(char *to, size_t size, char conversion, const struct tm *date) {
  static const char days[][10] = {"Sunday",   "Monday", "Tuesday", "Wednesday",
                                  "Thursday", "Friday", "Saturday"};
  static const char months[][10] = {"January",   "February", "March",    "April",
                                    "May",       "June",     "July",     "August",
                                    "September", "October",  "November", "December"};
  int year = date->tm_year + 1900;
  switch (conversion) {
  case 'a': return sprintf(to, "%.3s", days[date->tm_wday]);
  case 'A': return sprintf(to, "%s", days[date->tm_wday]);
  case 'b': case 'h': return sprintf(to, "%.3s", months[date->tm_mon]);
  case 'B': return sprintf(to, "%s", months[date->tm_mon]);
  case 'c': return strftime(to, size, "%a %b %e %T %Y", date);
  case 'C': return sprintf(to, "%02d", year / 100);
  case 'd': return sprintf(to, "%02d", date->tm_mday);
  case 'D': case 'x': return strftime(to, size, "%m/%d/%y", date);
  case 'e': return sprintf(to, "%2d", date->tm_mday);
  case 'F': return strftime(to, size, "%Y-%m-%d", date);
  case 'g': return sprintf(to, "%02d", (thursday_of_week(date).tm_year + 1900) % 100);
  case 'G': return sprintf(to, "%d", thursday_of_week(date).tm_year + 1900);
  case 'H': return sprintf(to, "%02d", date->tm_hour);
  case 'I': return sprintf(to, "%02d", (date->tm_hour + 11) % 12 + 1);
  case 'j': return sprintf(to, "%03d", date->tm_yday + 1);
  case 'm': return sprintf(to, "%02d", date->tm_mon + 1);
  case 'M': return sprintf(to, "%02d", date->tm_min);
  case 'n': return sprintf(to, "\n");
  case 'p': return sprintf(to, date->tm_hour < 12 ? "AM" : "PM");
  case 'r': return strftime(to, size, "%I:%M:%S %p", date);
  case 'R': return strftime(to, size, "%H:%M", date);
  case 'S': return sprintf(to, "%02d", date->tm_sec);
  case 't': return sprintf(to, "\t");
  case 'T': case 'X': return strftime(to, size, "%H:%M:%S", date);
  case 'u': return sprintf(to, "%d", (date->tm_wday + 6) % 7 + 1);
  case 'U': return sprintf(to, "%02d", (date->tm_yday + 7 - date->tm_wday) / 7);
  case 'V': return sprintf(to, "%02d", thursday_of_week(date).tm_yday / 7 + 1);
  case 'w': return sprintf(to, "%d", date->tm_wday);
  case 'W': return sprintf(to, "%02d", (date->tm_yday + 7 - (date->tm_wday + 6) % 7) / 7);
  case 'y': return sprintf(to, "%02d", year % 100);
  case 'Y': return sprintf(to, "%d", year);
  case 'z': return sprintf(to, "+0000");
  case 'Z': return sprintf(to, "GMT");
  case '%': return sprintf(to, "%%");
  default: return sprintf(to, "%%%c", conversion);
  }
}

size_t strftime(char *to, size_t size, const char *format, const struct tm *date) {
  size_t length = 0;
  for (; *format; format++) {
    char part[80] = {*format};
    size_t added = 1;
    if (*format == '%' && format[1]) {
      // These two modifiers change nothing in the C locale.
      if ((format[1] == 'E' || format[1] == 'O') && format[2]) format++;
      added = format_part(part, sizeof part, *++format, date);
    }
    if (length + added >= size) return 0;
    memcpy(to + length, part, added);
    length += added;
  }
  if (size) to[length] = 0;
  return length;
}

char *asctime(const struct tm *date) {
  static char text[40];
  return strftime(text, sizeof text, "%c\n", date) ? text : NULL;
}

char *ctime(const time_t *time) { return asctime(localtime(time)); }
