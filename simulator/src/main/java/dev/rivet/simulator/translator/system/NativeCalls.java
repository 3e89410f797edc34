package dev.rivet.simulator.translator.system;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/// Calls to the C library and to generated code. Linking a downcall is slow in a cold JVM, so all
/// of them share one shape: six integer arguments, of which the callee reads as many as it has.
@SuppressWarnings("restricted")
public final class NativeCalls {
    public static final int PROT_NONE = 0;
    public static final int PROT_READ = 1;
    public static final int PROT_WRITE = 2;
    public static final int PROT_EXEC = 4;

    /// What [#reserve] returns when the host refuses.
    public static final long MAP_FAILED = -1;

    private static final int MAP_PRIVATE = 0x2;
    private static final int MAP_ANONYMOUS = 0x20;
    private static final int MAP_NORESERVE = 0x4000;
    private static final int MADV_DONTNEED = 4;

    private static final MethodHandle CALL =
            Linker.nativeLinker()
                    .downcallHandle(
                            FunctionDescriptor.of(
                                    JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG,
                                    JAVA_LONG, JAVA_LONG));

    private static final MemorySegment MMAP = find("mmap");
    private static final MemorySegment MUNMAP = find("munmap");
    private static final MemorySegment MPROTECT = find("mprotect");
    private static final MemorySegment MADVISE = find("madvise");
    private static final MemorySegment SIGACTION = find("sigaction");

    private NativeCalls() {}

    /// Maps zeroed pages that take no host memory until they are touched.
    public static long reserve(long length, int protection) {
        int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
        return call(MMAP, 0, length, protection, flags, -1, 0);
    }

    public static boolean release(long address, long length) {
        return succeeds(MUNMAP, address, length, 0);
    }

    public static boolean protect(long address, long length, int protection) {
        return succeeds(MPROTECT, address, length, protection);
    }

    /// Makes pages zero again, and gives their memory back.
    public static boolean discard(long address, long length) {
        return succeeds(MADVISE, address, length, MADV_DONTNEED);
    }

    /// Either address of a `struct sigaction` may be 0.
    public static boolean sigaction(int signal, long action, long previousAction) {
        return succeeds(SIGACTION, signal, action, previousAction);
    }

    /// Runs generated code that follows the C calling convention.
    public static void run(MemorySegment code, long argument) {
        call(code, argument, 0, 0, 0, 0, 0);
    }

    /// A view of memory that the caller keeps mapped for as long as it uses the view.
    public static MemorySegment view(long address, long length) {
        return MemorySegment.ofAddress(address).reinterpret(length);
    }

    private static MemorySegment find(String name) {
        return Linker.nativeLinker().defaultLookup().findOrThrow(name);
    }

    /// These functions return an `int`, so the upper half of the result means nothing.
    private static boolean succeeds(MemorySegment function, long a, long b, long c) {
        return (int) call(function, a, b, c, 0, 0, 0) == 0;
    }

    private static long call(
            MemorySegment function, long a, long b, long c, long d, long e, long f) {
        try {
            return (long) CALL.invokeExact(function, a, b, c, d, e, f);
        } catch (RuntimeException | Error failure) {
            throw failure;
        } catch (Throwable impossible) {
            throw new AssertionError("a downcall throws no checked exception", impossible);
        }
    }
}
