#ifndef _SYS_CDEFS_H
#define _SYS_CDEFS_H
#ifdef __cplusplus
#define __BEGIN_DECLS extern "C" {
#define __END_DECLS }
#else
#define __BEGIN_DECLS
#define __END_DECLS
#endif
#define __NORETURN __attribute__((__noreturn__))
#define __FORMAT(kind, at, first) __attribute__((__format__(kind, at, first)))
#endif
