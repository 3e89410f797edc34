package dev.rivet.simulator.linux;

import dev.rivet.core.elf.Elf;
import dev.rivet.core.elf.Executable;
import dev.rivet.core.isa.Registers;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.host.Attempt;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.Host;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Halt;
import java.io.IOException;

/// Every system call that a guest can make.
final class SystemCalls {
    private final Hart hart;
    private final Host host;
    private final int numberRegister;
    private final AddressSpace space;
    private final Scheduler scheduler;
    private final Signals handlers;
    private final MemoryCalls memory;
    private final TransferCalls transfers;
    private final DescriptorCalls descriptors;
    private final PathCalls paths;
    private final PollCalls polls;
    private final SignalCalls signals;
    private final Futexes futexes;
    private final ThreadCalls threads;
    private final TimeCalls time;
    private final ProcessCalls process;

    SystemCalls(Board board, AddressSpace space, Scheduler scheduler, Signals handlers) {
        this.space = space;
        this.scheduler = scheduler;
        this.handlers = handlers;
        hart = board.hart();
        host = board.host();
        numberRegister = numberRegister(board.program());
        memory = new MemoryCalls(board, space);
        transfers = new TransferCalls(host.descriptors(), scheduler, handlers);
        descriptors = new DescriptorCalls(host.descriptors());
        paths = new PathCalls(board, memory);
        signals = new SignalCalls(hart, scheduler, handlers);
        polls = new PollCalls(host.descriptors(), scheduler, signals);
        futexes = new Futexes(scheduler, host);
        threads = new ThreadCalls(board, scheduler, futexes);
        time = new TimeCalls(host.clock(), scheduler, handlers);
        process = new ProcessCalls(board, space);
    }

    /// The E ABIs have no `a7`.
    static int numberRegister(Executable program) {
        return (program.flags() & Elf.EF_RISCV_RVE) != 0 ? Registers.T0 : Registers.A7;
    }

    /// Makes the call that the hart's registers describe.
    void perform() {
        long number = hart.unsignedX(numberRegister);
        String name = SystemCallNames.of(number, hart.xlen());
        var call = new Call(hart);
        scheduler.chargeSystemCall();
        Attempt attempt = () -> dispatch(name == null ? "" : name, number, call);
        long result = attempt.result();
        if (result != Attempt.BLOCKED || scheduler.current().wait == null) {
            hart.setX(Registers.A0, result);
        }
    }

    void finish() throws IOException {
        memory.finish();
    }

    private long dispatch(String name, long number, Call call) throws IOException {
        return switch (name) {
            case "read" -> transfers.read(call, false);
            case "readv" -> transfers.read(call, true);
            case "write" -> transfers.write(call, false);
            case "writev" -> transfers.write(call, true);
            case "pread64" -> transfers.atOffset(call, () -> transfers.read(call, false));
            case "preadv" -> transfers.atOffset(call, () -> transfers.read(call, true));
            case "pwrite64" -> transfers.atOffset(call, () -> transfers.write(call, false));
            case "pwritev" -> transfers.atOffset(call, () -> transfers.write(call, true));
            case "ppoll" -> polls.poll(call);
            case "pselect6" -> polls.select(call);

            case "close" -> descriptors.close(call);
            case "dup" -> descriptors.duplicate(call);
            case "dup3" -> descriptors.duplicateTo(call);
            case "pipe2" -> descriptors.pipe(call);
            case "lseek" -> descriptors.seek(call);
            case "ftruncate" -> descriptors.truncate(call);
            case "fsync", "fdatasync" -> descriptors.synchronize(call);
            case "flock", "fadvise64" -> descriptors.accept(call);
            case "fcntl" -> descriptors.control(call);
            case "ioctl" -> descriptors.controlDevice(call);
            case "getdents64" -> descriptors.readFolder(call);

            case "openat" -> paths.open(call);
            case "fstat" -> paths.statusOfOpenFile(call);
            case "newfstatat" -> paths.status(call);
            case "statx" -> paths.extendedStatus(call);
            case "faccessat", "faccessat2" -> paths.access(call);
            case "readlinkat" -> paths.readLink(call);
            case "getcwd" -> paths.workingFolder(call);
            case "umask" -> host.files().swapCreationMask(call.integer(0));
            case "chdir", "fchdir", "mkdirat", "unlinkat", "symlinkat", "linkat", "renameat2" ->
                    paths.change(name, call);
            case "fchmod", "fchmodat", "truncate", "utimensat" -> paths.change(name, call);

            case "brk" -> space.moveHeapEnd(call.word(0));
            case "mmap" -> memory.map(call);
            case "munmap" -> memory.unmap(call);
            case "mprotect" -> memory.protect(call);
            case "mremap" -> memory.remap(call);
            case "msync" -> memory.synchronize(call);
            case "madvise" -> memory.advise(call);
            case "riscv_flush_icache" -> flushInstructionCache();

            case "clone" -> threads.clone(call);
            case "set_tid_address" -> threads.setTidAddress(call);
            case "gettid" -> scheduler.current().id;
            case "sched_yield" -> threads.yieldTurn();
            case "futex" -> futexes.futex(call);
            case "exit" -> threads.exit(call);
            case "exit_group" -> throw Halt.exit(call.integer(0));

            case "rt_sigaction" -> signals.action(call);
            case "rt_sigprocmask" -> signals.mask(call);
            case "rt_sigpending" -> signals.pending(call);
            case "rt_sigsuspend" -> signals.suspend(call);
            case "rt_sigtimedwait" -> signals.await(call);
            case "rt_sigqueueinfo" -> signals.queue(call, false);
            case "rt_tgsigqueueinfo" -> signals.queue(call, true);
            case "rt_sigreturn" -> handlers.returnFromHandler();
            case "sigaltstack" -> signals.alternateStack(call);
            case "kill" -> signals.kill(call);
            case "tkill" -> signals.killThread(call, 0);
            case "tgkill" -> signals.killThread(call, 1);

            case "clock_gettime" -> time.getTime(call);
            case "clock_getres" -> time.getResolution(call);
            case "gettimeofday" -> time.getTimeOfDay(call);
            case "times" -> time.times(call);
            case "getrusage" -> time.getUsage(call);
            case "nanosleep" -> time.sleep(call);
            case "clock_nanosleep" -> time.sleepOnClock(call);
            case "getitimer" -> time.getTimer(call);
            case "setitimer" -> time.setTimer(call);

            case "getpid", "getpgid", "getsid" -> ProcessCalls.PROCESS_ID;
            case "getppid" -> 1;
            case "getuid", "geteuid", "getgid", "getegid" -> ProcessCalls.USER_ID;
            case "uname" -> process.systemName(call);
            case "sysinfo" -> process.systemInformation(call);
            case "prlimit64" -> process.limit(call);
            case "getrlimit" -> process.getLimit(call);
            case "sched_getaffinity" -> process.affinity(call);
            case "getcpu" -> process.processor(call);
            case "prctl" -> process.control(call, scheduler.current());
            case "getrandom" -> process.random(call);
            case "riscv_hwprobe" -> new HardwareProbe(hart.isa(), space).probe(call);
            case "wait4", "waitid" -> Errno.ECHILD.asResult();

            // With one processor and no swap, these have nothing to do.
            case "sched_setaffinity", "mlock", "munlock", "mlockall", "munlockall", "sync" -> 0;
            // C libraries try these at every start or thread, and do well without them.
            case "rseq", "clone3", "set_robust_list", "membarrier" -> Errno.ENOSYS.asResult();
            default -> unknown(name, number);
        };
    }

    private long flushInstructionCache() {
        hart.memory().invalidateCode();
        return 0;
    }

    private long unknown(String name, long number) {
        String digits = Long.toUnsignedString(number);
        String label = name.isEmpty() ? digits : name + " (" + digits + ")";
        host.notes().once("system call " + label + " is not supported, and returns ENOSYS", "");
        return Errno.ENOSYS.asResult();
    }
}
