package dev.rivet.simulator.agnostic;

import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Op;
import org.jspecify.annotations.Nullable;

/// Which registers a Linux system call looks at. The others may hold anything, agnostic lanes too.
final class SystemCallArguments {
    private SystemCallArguments() {}

    static boolean isCall(Op op) {
        return op.insn == Insn.ECALL || op.insn == Insn.EBREAK;
    }

    /// How many arguments the call always uses. For one not listed here, only the memory that it
    /// reads is checked.
    static int count(@Nullable String call) {
        return switch (call) {
            case "close", "exit", "exit_group", "brk" -> 1;
            case "fcntl", "ioctl", "ftruncate", "fstat", "futex", "munmap" -> 2;
            case "nanosleep", "clock_gettime", "kill", "tkill" -> 2;
            case "mkdirat", "unlinkat", "openat", "getdents64", "lseek", "read", "write" -> 3;
            case "readv", "writev", "tgkill", "mprotect", "madvise", "getrandom" -> 3;
            case "pread64", "pwrite64", "readlinkat", "newfstatat", "mremap" -> 4;
            case "rt_sigaction", "rt_sigprocmask" -> 4;
            case "mmap" -> 6;
            case null, default -> 0;
        };
    }

    /// Whether what the call reads stays inside the program.
    static boolean onlyMovesMemory(@Nullable String call) {
        return "rt_sigreturn".equals(call) || "mremap".equals(call);
    }
}
