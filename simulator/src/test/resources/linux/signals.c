// Handlers, masks, timers and interrupted calls.
#include "check.h"
#include <fenv.h>
#include <setjmp.h>
#include <sys/time.h>
#include <time.h>
#include <ucontext.h>

static volatile int calls, value, flags_in_frame;
static int ends[2];
static sigjmp_buf resume;

static void handle(int signal, void (*handler)(int, siginfo_t *, void *), int flags) {
  struct sigaction action = {.sa_sigaction = handler, .sa_flags = SA_SIGINFO | flags};
  CHECK(sigaction(signal, &action, 0) == 0);
}

static void count(int signal, siginfo_t *info, void *context) {
  calls++;
  value = info->si_value.sival_int;
  fesetround(FE_UPWARD);
}

static void skip(int signal, siginfo_t *info, void *context) {
  unsigned long *registers = ((ucontext_t *)context)->uc_mcontext.__gregs;
  CHECK(info->si_addr == (void *)registers[REG_PC]);
  registers[REG_PC] += 4;
  registers[REG_A0] = 77;
  flags_in_frame = ((ucontext_t *)context)->uc_mcontext.__fpregs.__d.__fcsr;
}

static void feed(int signal, siginfo_t *info, void *context) { write(ends[1], "x", 1); }

static void escape(int signal, siginfo_t *info, void *context) { siglongjmp(resume, 1); }

static void alarm_in(int microseconds) {
  CHECK(setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {0, microseconds}}, 0) == 0);
}

static void masks(void) {
  sigset_t set, pending, none;
  sigemptyset(&none);
  sigemptyset(&set);
  sigaddset(&set, SIGUSR1);
  sigaddset(&set, SIGRTMIN);
  handle(SIGUSR1, count, 0);
  handle(SIGRTMIN, count, 0);
  sigprocmask(SIG_BLOCK, &set, 0);
  for (int i = 1; i <= 2; i++)
    CHECK(raise(SIGUSR1) == 0 && sigqueue(getpid(), SIGRTMIN, (union sigval){i}) == 0);
  CHECK(calls == 0 && sigpending(&pending) == 0 && sigismember(&pending, SIGUSR1));
  sigprocmask(SIG_UNBLOCK, &set, 0);
  CHECK(calls == 3 && fegetround() == FE_TONEAREST);

  sigprocmask(SIG_BLOCK, &set, 0);
  sigqueue(getpid(), SIGUSR1, (union sigval){9});
  FAILS(sigsuspend(&none), EINTR);
  CHECK(value == 9 && sigprocmask(SIG_BLOCK, 0, &pending) == 0 && sigismember(&pending, SIGUSR1));
  FAILS(sigtimedwait(&set, 0, &(struct timespec){0, 1000}), EAGAIN);
  CHECK(raise(SIGUSR1) == 0 && sigwaitinfo(&set, 0) == SIGUSR1);
  FAILS(sigaction(SIGKILL, &(struct sigaction){0}, 0), EINVAL);
}

static void interruptions(void) {
  char byte;
  CHECK(pipe(ends) == 0);
  handle(SIGALRM, feed, SA_RESTART);
  alarm_in(1000);
  CHECK(read(ends[0], &byte, 1) == 1);

  handle(SIGALRM, count, 0);
  struct itimerval repeating = {{0, 2000}, {0, 2000}};
  setitimer(ITIMER_REAL, &repeating, 0);
  FAILS(read(ends[0], &byte, 1), EINTR);
  struct timespec left;
  FAILS(nanosleep(&(struct timespec){100, 0}, &left), EINTR);
  CHECK(left.tv_sec > 50 && left.tv_sec <= 100);
  for (calls = 0; calls < 2;)
    continue;
  alarm_in(0);

  struct timespec before, after;
  clock_gettime(CLOCK_MONOTONIC, &before);
  CHECK(usleep(5000) == 0);
  clock_gettime(CLOCK_MONOTONIC, &after);
  CHECK((after.tv_sec - before.tv_sec) * 1000000000 + after.tv_nsec - before.tv_nsec >= 5000000);
  CHECK(time(0) > 1700000000);
}

static int recurse(int depth) {
  volatile char frame[1000] = {depth};
  return recurse(depth + 1) + frame[0];
}

static void faults(void) {
  handle(SIGILL, skip, SA_RESETHAND);
  register long a0 __asm__("a0") = 0;
  __asm__ volatile(".word 0xc0001073" : "+r"(a0)); // unimp
  CHECK(a0 == 77);
  handle(SIGILL, skip, SA_RESETHAND);
  feraiseexcept(FE_OVERFLOW);
  __asm__ volatile(".word 0x02005053" ::: "a0"); // fadd.d with a reserved rounding mode
  CHECK(fetestexcept(FE_OVERFLOW) && flags_in_frame & FE_OVERFLOW);
  CHECK(signal(SIGILL, SIG_DFL) == SIG_DFL);

  static char stack[1 << 16];
  CHECK(sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, 0) == 0);
  handle(SIGSEGV, escape, SA_ONSTACK);
  if (!sigsetjmp(resume, 1))
    recurse(0);
}

int main(void) {
  masks();
  interruptions();
  faults();
  puts("done");
}
