// The system calls that differ on RV32, without a C library. Exits with the line of a failed check.
#define CHECK(condition) ((condition) ? 0 : call(94, __LINE__, 0, 0, 0, 0, 0))

#ifdef __riscv_32e
#define NUMBER "t0"
#else
#define NUMBER "a7"
#endif

static long call(long number, long a, long b, long c, long d, long e, long f) {
  register long n __asm__(NUMBER) = number;
  register long a0 __asm__("a0") = a, a1 __asm__("a1") = b, a2 __asm__("a2") = c;
  register long a3 __asm__("a3") = d, a4 __asm__("a4") = e, a5 __asm__("a5") = f;
  __asm__ volatile("ecall" : "+r"(a0) : "r"(n), "r"(a1), "r"(a2), "r"(a3), "r"(a4), "r"(a5) : "memory");
  return a0;
}

static void files(const char *folder) {
  CHECK(call(49, (long)folder, 0, 0, 0, 0, 0) == 0);
  long fd = call(56, -100, (long)"f", 0102, 0600, 0, 0);
  CHECK(call(68, fd, (long)"Z", 1, 8192, 0, 0) == 1); // pwrite64
  long long position, status[32];
  CHECK(call(62, fd, 1, 5, (long)&position, 0, 0) == 0 && position == 0x100000005);
  CHECK(call(291, fd, (long)"", 0x1000, 0x7ff, (long)status, 0) == 0 && status[5] == 8193);
  char *page = (char *)call(222, 0, 4096, 1, 2, fd, 2); // mmap2 counts in pages
  CHECK(page[0] == 'Z');
}

static volatile long fault_address;

static void on_fault(int signal, long *info, long *context) {
  fault_address = info[3];
  context[40] += 4; // the saved pc
}

static void signals(void) {
  static volatile long action[4] = {0, 4}; // nothing relocates a static PIE's data here
  action[0] = (long)on_fault;
  CHECK(call(134, 11, (long)action, 0, 8, 0, 0) == 0);
  __asm__ volatile(".option push; .option norvc; sw zero, 12(zero); .option pop" ::: "memory");
  CHECK(fault_address == 12);
}

static volatile int child = 1, ran;
static long child_stack[256];

static void threads(void) {
  register long n __asm__(NUMBER) = 220, flags __asm__("a0") = 0x250f00;
  register long *stack __asm__("a1") = child_stack + 256;
  register volatile int *cleared __asm__("a4") = &child, *flag __asm__("a5") = &ran;
  __asm__ volatile("ecall; bnez a0, 1f; sw sp, (a5); li " NUMBER ", 93; ecall; 1:"
                   : "+r"(flags) : "r"(n), "r"(stack), "r"(cleared), "r"(flag) : "memory");
  while (child)
    call(422, (long)&child, 0, 1, 0, 0, 0);
  CHECK(ran == (long)(child_stack + 256));

  long long time[2], brief[2] = {0, 1000};
  CHECK(call(422, (long)&child, 0, 0, (long)brief, 0, 0) == -110);
  CHECK(call(403, 0, (long)time, 0, 0, 0, 0) == 0 && time[0] > 1700000000 && time[1] < 1000000000);
}

__attribute__((used)) static void start(char **stack) {
  CHECK((long)stack[0] == 2 && (long)stack % 16 == 0);
  files(stack[2]);
  signals();
  threads();
  call(64, 1, (long)"done\n", 5, 0, 0, 0);
  call(94, 0, 0, 0, 0, 0, 0);
}

__asm__(".globl _start; _start: .option push; .option norelax; lla gp, __global_pointer$\n"
        ".option pop; mv a0, sp; j start");
