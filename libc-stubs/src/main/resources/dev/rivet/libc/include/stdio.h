#ifndef _STDIO_H
#define _STDIO_H
#include <sys/cdefs.h>
#include <stdarg.h>
#include <sys/types.h>
typedef struct __file FILE;
typedef off_t fpos_t;
#define EOF (-1)
#define BUFSIZ 4096
#define FILENAME_MAX 4096
#define L_tmpnam 20
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
__BEGIN_DECLS
extern FILE *stdin, *stdout, *stderr;
#define stdin stdin
#define stdout stdout
#define stderr stderr

FILE *fopen(const char *, const char *), *fdopen(int, const char *);
FILE *freopen(const char *, const char *, FILE *);
int fclose(FILE *), fflush(FILE *), fileno(FILE *), feof(FILE *), ferror(FILE *);
void clearerr(FILE *), rewind(FILE *), setbuf(FILE *, char *), perror(const char *);
int setvbuf(FILE *, char *, int, size_t);
int remove(const char *), rename(const char *, const char *);
FILE *tmpfile(void);
char *tmpnam(char *);
int fseek(FILE *, long, int), fgetpos(FILE *, fpos_t *), fsetpos(FILE *, const fpos_t *);
long ftell(FILE *);

size_t fread(void *, size_t, size_t, FILE *);
int fgetc(FILE *), getc(FILE *), getchar(void), ungetc(int, FILE *);
char *fgets(char *, int, FILE *);
ssize_t getdelim(char **, size_t *, int, FILE *), getline(char **, size_t *, FILE *);

size_t fwrite(const void *, size_t, size_t, FILE *);
int fputc(int, FILE *), putc(int, FILE *), putchar(int);
int fputs(const char *, FILE *), puts(const char *);

int printf(const char *, ...) __FORMAT(__printf__, 1, 2);
int fprintf(FILE *, const char *, ...) __FORMAT(__printf__, 2, 3);
int sprintf(char *, const char *, ...) __FORMAT(__printf__, 2, 3);
int snprintf(char *, size_t, const char *, ...) __FORMAT(__printf__, 3, 4);
int vprintf(const char *, va_list), vfprintf(FILE *, const char *, va_list);
int vsprintf(char *, const char *, va_list), vsnprintf(char *, size_t, const char *, va_list);

int scanf(const char *, ...) __FORMAT(__scanf__, 1, 2);
int fscanf(FILE *, const char *, ...) __FORMAT(__scanf__, 2, 3);
int sscanf(const char *, const char *, ...) __FORMAT(__scanf__, 2, 3);
int vscanf(const char *, va_list), vfscanf(FILE *, const char *, va_list);
int vsscanf(const char *, const char *, va_list);
__END_DECLS
#endif
