package dev.rivet.simulator.agnostic;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Op;

/// Which registers a Linux system call looks at. The others may hold anything, agnostic lanes too.
final class SystemCallArguments {
    private static final int RT_SIGRETURN = 139;
    private static final int MREMAP = 216;

    private SystemCallArguments() {}

    static boolean isCall(Op op) {
        return op.insn == Insn.ECALL || op.insn == Insn.EBREAK;
    }

    /// How many arguments the call always uses. For one not listed here, only the memory that it
    /// reads is checked.
    static int count(long number) {
        return switch ((int) number) {
            // close, exit, exit_group, brk
            case 57, 93, 94, 214 -> 1;
            // fcntl, ioctl, ftruncate, fstat, futex, nanosleep, clock_gettime, kill, tkill, munmap
            case 25, 29, 46, 80, 98, 101, 113, 129, 130, 215 -> 2;
            // mkdirat, unlinkat, openat, getdents64, lseek, read, write, readv, writev, tgkill,
            // mprotect, madvise, getrandom
            case 34, 35, 56, 61, 62, 63, 64, 65, 66, 131, 226, 233, 278 -> 3;
            // pread64, pwrite64, readlinkat, newfstatat, rt_sigaction, rt_sigprocmask
            case 67, 68, 78, 79, 134, 135, MREMAP -> 4;
            // mmap
            case 222 -> 6;
            default -> 0;
        };
    }

    /// Whether what the call reads stays inside the program.
    static boolean onlyMovesMemory(long number) {
        return number == RT_SIGRETURN || number == MREMAP;
    }
}
