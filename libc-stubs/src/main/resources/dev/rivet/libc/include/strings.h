#ifndef _STRINGS_H
#define _STRINGS_H
#include <sys/cdefs.h>
#include <stddef.h>
__BEGIN_DECLS
int bcmp(const void *, const void *, size_t), ffs(int);
void bzero(void *, size_t);
int strcasecmp(const char *, const char *), strncasecmp(const char *, const char *, size_t);
__END_DECLS
#endif
