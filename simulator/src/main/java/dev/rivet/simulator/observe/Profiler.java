package dev.rivet.simulator.observe;

import static dev.rivet.core.isa.Registers.RA;
import static dev.rivet.core.isa.Registers.SP;
import static dev.rivet.core.isa.Registers.TP;
import static dev.rivet.simulator.symbols.Symbols.hex;

import dev.rivet.core.dwarf.LineTable.SourceLine;
import dev.rivet.core.isa.Insn;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.hart.Observer;
import dev.rivet.simulator.hart.Op;
import dev.rivet.simulator.symbols.Symbols;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/// Counts instructions by address and by call, for a profile in callgrind's format.
///
/// A call lasts until a return leaves the stack pointer at or above where the call found it, which
/// also holds across `longjmp` and exceptions. A jump to the start of another function is a tail
/// call.
public final class Profiler implements Observer {
    /// Calls that never return must not fill the heap.
    private static final int DEPTH_LIMIT = 1 << 20;

    private final Map<Long, Site> sites = new HashMap<>();

    /// By thread pointer.
    private final Map<Long, CallStack> threads = new HashMap<>();

    private CallStack thread = new CallStack();
    private long threadPointer;
    private Symbols symbols = new Symbols();

    /// One instruction, and the calls that it made by their target.
    private static final class Site {
        final Map<Long, Arc> calls = new TreeMap<>();
        long count;
    }

    private static final class Arc {
        long count;
        long instructions;
    }

    private record Frame(Arc arc, long stackPointer, long start) {}

    private static final class CallStack {
        final ArrayDeque<Frame> frames = new ArrayDeque<>();
        long retired;

        void end(Frame frame) {
            frame.arc().instructions += retired - frame.start();
        }
    }

    @Override
    public boolean followsOnlyPath() {
        return true;
    }

    @Override
    public void started(Hart hart, Symbols runSymbols) {
        symbols = runSymbols;
    }

    @Override
    public void retired(Hart hart, Op op) {
        Site site = sites.computeIfAbsent(op.pc, _ -> new Site());
        site.count++;
        thread.retired++;
        threadPointer = hart.x(TP);
        boolean jumps = op.insn == Insn.JAL || op.insn == Insn.JALR || op.insn == Insn.CM_JT;
        if (op.isCall() && (op.rd == RA || op.insn == Insn.CM_JALT)) {
            enter(site, hart);
        } else if (isReturn(op)) {
            leaveUpTo(hart.unsignedX(SP));
        } else if (jumps && op.rd == 0 && startsAnotherFunction(op.pc, hart.pc())) {
            enter(site, hart);
        }
    }

    @Override
    public void contextSwitched(Hart hart) {
        threads.put(threadPointer, thread);
        threadPointer = hart.x(TP);
        thread = threads.computeIfAbsent(threadPointer, _ -> new CallStack());
    }

    @Override
    public void finished(Hart hart) {
        contextSwitched(hart);
        for (CallStack stack : threads.values()) {
            while (!stack.frames.isEmpty()) {
                stack.end(stack.frames.pop());
            }
        }
    }

    /// The profile of a finished run, for KCachegrind or `callgrind_annotate`.
    public String toCallgrind(String command) {
        long total = sites.values().stream().mapToLong(site -> site.count).sum();
        var out = new StringBuilder("# callgrind format\nversion: 1\ncreator: rivet\n");
        out.append("cmd: ").append(command).append("\npositions: instr line\nevents: Ir\n");
        out.append("summary: ").append(total).append('\n');
        String function = "";
        String file = "";
        for (Map.Entry<Long, Site> entry : new TreeMap<>(sites).entrySet()) {
            long address = entry.getKey();
            if (!symbols.nameAt(address).equals(function)) {
                function = symbols.nameAt(address);
                file = fileOfFunctionAt(address);
                out.append("\nfl=").append(file).append("\nfn=").append(function).append('\n');
            }
            // Inlined code may come from another file.
            String here = symbols.lineAt(address).map(SourceLine::file).orElse(file);
            if (!here.equals(file)) {
                file = here;
                out.append("fi=").append(file).append('\n');
            }
            appendSite(out, position(address), entry.getValue());
        }
        return out.toString();
    }

    private void appendSite(StringBuilder out, String position, Site site) {
        out.append(position).append(' ').append(site.count).append('\n');
        site.calls.forEach(
                (target, arc) -> {
                    out.append("cfi=").append(fileOfFunctionAt(target)).append('\n');
                    out.append("cfn=").append(symbols.nameAt(target)).append('\n');
                    out.append("calls=").append(arc.count).append(' ').append(position(target));
                    out.append('\n').append(position).append(' ').append(arc.instructions);
                    out.append('\n');
                });
    }

    /// The address and the source line, which is 0 if it is unknown.
    private String position(long address) {
        return hex(address) + " " + symbols.lineAt(address).map(SourceLine::line).orElse(0);
    }

    private String fileOfFunctionAt(long address) {
        Symbols.Function function = symbols.at(address);
        return symbols.lineAt(function == null ? address : function.start())
                .map(SourceLine::file)
                .orElse("???");
    }

    private void enter(Site site, Hart hart) {
        ArrayDeque<Frame> frames = thread.frames;
        if (frames.size() >= DEPTH_LIMIT) {
            thread.end(frames.removeLast());
        }
        Arc arc = site.calls.computeIfAbsent(hart.pc(), _ -> new Arc());
        arc.count++;
        frames.push(new Frame(arc, hart.unsignedX(SP), thread.retired));
    }

    private void leaveUpTo(long stackPointer) {
        while (!thread.frames.isEmpty() && thread.frames.peek().stackPointer() <= stackPointer) {
            thread.end(thread.frames.pop());
        }
    }

    private boolean startsAnotherFunction(long from, long to) {
        Symbols.Function target = symbols.at(to);
        return target != null && target.start() == to && !target.contains(from);
    }

    private static boolean isReturn(Op op) {
        return op.insn == Insn.CM_POPRET
                || op.insn == Insn.CM_POPRETZ
                || (op.insn == Insn.JALR && op.rd == 0 && op.rs1 == RA);
    }
}
