#ifndef _CTYPE_H
#define _CTYPE_H
#include <sys/cdefs.h>
__BEGIN_DECLS
int isalnum(int), isalpha(int), isascii(int), isblank(int), iscntrl(int), isdigit(int);
int isgraph(int), islower(int), isprint(int), ispunct(int), isspace(int), isupper(int);
int isxdigit(int), tolower(int), toupper(int);
__END_DECLS
#endif
