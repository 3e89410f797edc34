// Files and folders, in the empty folder that the first argument names.
#include "check.h"
#include <limits.h>
#include <poll.h>
#include <sys/select.h>
#include <sys/uio.h>

static char buffer[200000];

static void contents(void) {
  int fd = open("a", O_RDWR | O_CREAT | O_EXCL, 0600);
  struct iovec parts[] = {{"hel", 3}, {"", 0}, {"lo world", 8}};
  CHECK(writev(fd, parts, 3) == 11);
  CHECK(pwrite(fd, "W", 1, 6) == 1 && lseek(fd, 0, SEEK_CUR) == 11);
  CHECK(lseek(fd, -5, SEEK_END) == 6 && read(fd, buffer, 99) == 5 && !memcmp(buffer, "World", 5));
  CHECK(read(fd, buffer, 1) == 0);
  int twin = dup(fd);
  CHECK(lseek(twin, 1, SEEK_SET) == 1 && close(twin) == 0 && lseek(fd, 0, SEEK_CUR) == 1);
  CHECK(ftruncate(fd, sizeof buffer) == 0);
  CHECK(pread(fd, buffer, sizeof buffer, 0) == sizeof buffer && buffer[sizeof buffer - 1] == 0);
  CHECK(ftruncate(fd, 5) == 0 && fsync(fd) == 0);

  int appending = open("a", O_WRONLY | O_APPEND | O_CLOEXEC);
  CHECK(fcntl(appending, F_GETFD) == FD_CLOEXEC && (fcntl(appending, F_GETFL) & O_APPEND));
  CHECK(write(appending, "!", 1) == 1);
  FAILS(read(appending, buffer, 1), EBADF);
  struct stat status;
  CHECK(fstat(fd, &status) == 0 && status.st_size == 6 && status.st_mode == (S_IFREG | 0600));
  struct timespec times[] = {{0, UTIME_OMIT}, {1000000000, 0}};
  CHECK(futimens(fd, times) == 0 && chmod("a", 0640) == 0 && stat("a", &status) == 0);
  CHECK(status.st_mtime == 1000000000 && (status.st_mode & 0777) == 0640);
  FAILS(open("a", O_CREAT | O_EXCL, 0600), EEXIST);

  char *copy = mmap(0, 6, PROT_READ | PROT_WRITE, MAP_PRIVATE, fd, 0);
  CHECK(!strcmp(copy, "hello!"));
  copy[1] = 'x';
  char *shared = mmap(0, 6, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
  shared[0] = 'J';
  CHECK(munmap(shared, 6) == 0 && pread(fd, buffer, 9, 0) == 6 && !memcmp(buffer, "Jello!", 6));
  CHECK(close(fd) == 0);
  FAILS(close(fd), EBADF);
}

static int byte_at(int fd, long offset) {
  return pread(fd, buffer, 1, offset) == 1 ? buffer[0] : -1;
}

static void shared_mappings(void) {
  enum { PAGE = 4096, RW = PROT_READ | PROT_WRITE };
  int fd = open("m", O_RDWR | O_CREAT, 0600);
  char *p = mmap(0, 3 * PAGE, RW, MAP_SHARED, fd, 0);
  CHECK(ftruncate(fd, 4 * PAGE) == 0);
  p[0] = 'a', p[PAGE] = 'b', p[2 * PAGE] = 'c';
  CHECK(pwrite(fd, "w", 1, 1) == 1 && pwrite(fd, "d", 1, 3 * PAGE) == 1);
  CHECK(munmap(p + PAGE, PAGE) == 0 && byte_at(fd, PAGE) == 'b');
  CHECK(msync(p, PAGE, MS_SYNC) == 0 && byte_at(fd, 0) == 'a' && byte_at(fd, 1) == 'w');
  char *grown = mremap(p + 2 * PAGE, PAGE, 2 * PAGE, MREMAP_MAYMOVE);
  CHECK(grown != MAP_FAILED && grown[0] == 'c' && grown[PAGE] == 'd');
  grown[PAGE] = 'e';
  CHECK(munmap(grown, 2 * PAGE) == 0 && byte_at(fd, 2 * PAGE) == 'c' && byte_at(fd, 3 * PAGE) == 'e');

  int appending = open("m", O_RDWR | O_APPEND);
  p = mmap(0, PAGE, RW, MAP_SHARED, appending, 0);
  CHECK(close(appending) == 0);
  p[2] = 'f';
  CHECK(munmap(p, PAGE) == 0 && byte_at(fd, 2) == 'f' && byte_at(fd, 4 * PAGE) == -1);
  FAILS(mprotect(mmap(0, PAGE, PROT_READ, MAP_SHARED, open("m", O_RDONLY), 0), PAGE, RW), EACCES);
}

static void names(void) {
  CHECK(mkdir("d/", 0755) == 0 && symlink("../a", "d/link") == 0 && link("a", "d/hard") == 0);
  FAILS(mkdir("d", 0755), EEXIST);
  FAILS(rmdir("d"), ENOTEMPTY);
  FAILS(unlink("d"), EISDIR);
  FAILS(open("d", O_WRONLY), EISDIR);
  FAILS(open("a/b", O_RDONLY), ENOTDIR);
  FAILS(open("a/", O_RDONLY), ENOTDIR);
  FAILS(open("missing/../a", O_RDONLY), ENOENT);
  FAILS(open("d/link", O_RDONLY | O_NOFOLLOW), ELOOP);
  FAILS(access("missing", F_OK), ENOENT);
  CHECK(symlink("loop", "loop") == 0);
  FAILS(open("loop", O_RDONLY), ELOOP);
  CHECK(readlink("d/link", buffer, 99) == 4 && !memcmp(buffer, "../a", 4));
  char real[PATH_MAX];
  CHECK(realpath("d/link", real) && !strcmp(real, strcat(getcwd(buffer, PATH_MAX), "/a")));

  int folder = open("d", O_RDONLY | O_DIRECTORY);
  CHECK(renameat(folder, "hard", folder, "moved") == 0 && openat(folder, "moved", O_RDONLY) > 0);
  struct dirent **entries;
  for (int i = 0, count = scandir("d", &entries, 0, alphasort); i < count; i++)
    printf("%s %d\n", entries[i]->d_name, entries[i]->d_type);
  CHECK(unlinkat(folder, "moved", 0) == 0 && remove("d/link") == 0);
  FAILS(rmdir("d/."), EINVAL);
  FAILS(rename("d/./", "e"), EBUSY);
  CHECK(rmdir("d") == 0);
}

static void pipes(void) {
  int ends[2];
  CHECK(pipe2(ends, O_NONBLOCK) == 0);
  FAILS(read(ends[0], buffer, 1), EAGAIN);
  FAILS(lseek(ends[0], 0, SEEK_SET), ESPIPE);
  struct pollfd watched = {ends[0], POLLIN};
  CHECK(poll(&watched, 1, 1) == 0 && write(ends[1], "xy", 2) == 2);
  CHECK(poll(&watched, 1, -1) == 1 && watched.revents == POLLIN);
  watched.events = POLLRDNORM;
  CHECK(poll(&watched, 1, -1) == 1 && watched.revents == POLLRDNORM);
  struct timeval timeout = {0, 1000};
  CHECK(select(0, 0, 0, 0, &timeout) == 0 && timeout.tv_usec == 0);
  fd_set readers;
  FD_ZERO(&readers);
  FD_SET(ends[0], &readers);
  CHECK(select(ends[0] + 1, &readers, 0, 0, 0) == 1 && FD_ISSET(ends[0], &readers));
  CHECK(read(ends[0], buffer, 9) == 2 && close(ends[0]) == 0);
  signal(SIGPIPE, SIG_IGN);
  FAILS(write(ends[1], "z", 1), EPIPE);
}

int main(int argc, char **argv) {
  CHECK(chdir(argv[1]) == 0);
  contents();
  shared_mappings();
  names();
  pipes();
  CHECK(read(open("/dev/zero", O_RDONLY), buffer, 4) == 4 && buffer[0] == 0);
  CHECK(write(open("/dev/null", O_WRONLY), buffer, 4) == 4 && !isatty(0));
  while (fgets(buffer, sizeof buffer, stdin))
    printf("input: %s", buffer);
}
