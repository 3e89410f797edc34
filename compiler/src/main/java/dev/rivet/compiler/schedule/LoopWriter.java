package dev.rivet.compiler.schedule;

import dev.rivet.compiler.mir.Block;
import dev.rivet.compiler.mir.Builder;
import dev.rivet.compiler.mir.Code;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.schedule.LoopBody.Counter;
import dev.rivet.compiler.schedule.LoopBody.Variable;
import dev.rivet.core.isa.Insn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Replaces a loop by its pipelined form, in SSA.
///
/// Pass `p` runs stage `s` of trip `p - s`, for those trips that exist, and ends with the branch of
/// trip `p`. The passes that lack some stages are the prologue; the full ones are the copies of the
/// kernel. Each branch leaves to an epilogue of its own, which finishes the trips under way with no
/// need for copies. Those of the prologue are the way round for short loops.
///
/// Each block numbers trips as they are the first time that it can run. An edge that comes later
/// than that shifts the numbers, and a value that depends on the edge gets a phi on demand.
final class LoopWriter {
    /// How seldom pointers are taken to fail their test.
    private static final float TOO_CLOSE = 1f / 32;

    /// The value that the body's `reg` has in one trip.
    private record Instance(int reg, int trip) {}

    /// An edge to or from `other`. Trip `t` at its head is trip `t + shift` at its tail.
    private record Link(Part other, int shift) {}

    private record OpenPhi(Part part, int phi, Instance value) {}

    /// A new block. Its links are in the order of its predecessors.
    private static final class Part {
        final Block block;
        final boolean merges;
        final List<Link> links = new ArrayList<>();
        final Map<Instance, Integer> values = new HashMap<>();

        Part(Block block, boolean merges) {
            this.block = block;
            this.merges = merges;
        }
    }

    private final MachineFunction function;
    private final Code code;
    private final LoopBody body;
    private final BitSet exported;
    private final Builder builder;
    private final ArrayDeque<OpenPhi> openPhis = new ArrayDeque<>();

    private final int branch;
    private final boolean repeatsIfTaken;
    private final float repeat;
    private final Part entry;
    private final Part exit;

    /// @param exported the registers that are read outside their own blocks
    LoopWriter(MachineFunction function, LoopBody body, BitSet exported) {
        this.function = function;
        this.body = body;
        this.exported = exported;
        code = function.code;
        builder = new Builder(function);
        Block loop = body.block;
        branch = loop.last();
        repeatsIfTaken = loop.successor(0) == loop;
        repeat = loop.probabilityOf(loop);
        entry = new Part(function.splitEdge(body.entering, loop), false);
        exit = new Part(function.splitEdge(loop, loop.successor(repeatsIfTaken ? 1 : 0)), true);
        code.remove(entry.block.last());
        entry.block.clearSuccessors();
        loop.clearSuccessors();
    }

    /// @param test what must hold for `kernel` to be right; the plain loop runs where it does not
    void write(Kernel kernel, @Nullable PointerTest test) {
        Part first = newPass(kernel, 0);
        link(first, entry, 0);
        builder.atEnd(entry.block);
        if (test == null) {
            builder.jump(first.block);
        } else {
            Part plain = newPart(true, body.block.frequency * TOO_CLOSE, body.block.loopDepth);
            link(plain, entry, 0);
            int failed = test.write(code, builder);
            builder.branch(Insn.BNE, failed, Reg.ZERO, plain.block, first.block, TOO_CLOSE);
            writePass(plain, ListScheduler.givenOrder(body.size()), new int[body.size()], 0, 0);
            writeBranch(plain, 0, new Link(plain, 1), new Link(exit, 0));
        }
        writePasses(kernel, first);
        exportResults();
        while (!openPhis.isEmpty()) {
            OpenPhi open = openPhis.remove();
            for (Link link : open.part().links) {
                Instance value = open.value();
                int input = valueOf(link.other(), value.reg(), value.trip() + link.shift());
                code.addExtra(open.phi(), input, Code.USE);
            }
        }
    }

    private void writePasses(Kernel kernel, Part first) {
        int firstFull = kernel.stageCount - 1;
        Part part = first;
        Part top = first;
        for (int pass = 0; pass < firstFull + kernel.copies; pass++) {
            top = pass == firstFull ? part : top;
            writePass(part, kernel.order, kernel.stages, pass, pass);
            boolean closes = pass == firstFull + kernel.copies - 1;
            Link next =
                    closes ? new Link(top, kernel.copies) : new Link(newPass(kernel, pass + 1), 0);
            Part epilogue =
                    newPart(false, part.block.frequency * (1 - repeat), exit.block.loopDepth);
            writeBranch(part, pass, next, new Link(epilogue, 0));
            writeEpilogue(epilogue, kernel, pass);
            part = next.other();
        }
    }

    private Part newPass(Kernel kernel, int pass) {
        int firstFull = kernel.stageCount - 1;
        if (pass < firstFull) {
            return newPart(false, entry.block.frequency, entry.block.loopDepth);
        }
        Part part =
                newPart(
                        pass == firstFull,
                        body.block.frequency / kernel.copies,
                        body.block.loopDepth);
        part.block.isPipelined = true;
        return part;
    }

    private Part newPart(boolean merges, float frequency, int loopDepth) {
        var part = new Part(function.newBlock(), merges);
        part.block.frequency = frequency;
        part.block.loopDepth = loopDepth;
        return part;
    }

    private static void link(Part to, Part from, int shift) {
        to.links.add(new Link(from, shift));
    }

    private void writeEpilogue(Part part, Kernel kernel, int lastTrip) {
        for (int pass = lastTrip + 1; pass < lastTrip + kernel.stageCount; pass++) {
            writePass(part, kernel.order, kernel.stages, pass, lastTrip);
        }
        builder.atEnd(part.block).jump(exit.block);
        link(exit, part, lastTrip);
    }

    /// All but the branch, for the trips from 0 to `lastTrip`.
    private void writePass(Part part, int[] order, int[] stages, int pass, int lastTrip) {
        var stepped = new BitSet();
        for (int s : order) {
            int trip = pass - stages[s];
            if (trip < 0 || trip > lastTrip || s == body.size() - 1) {
                continue;
            }
            int original = body.steps.get(s).instruction;
            int copy = code.duplicate(original, code.rd(original));
            Counter counter = body.bases[s];
            if (counter != null) {
                // Any value of the counter will do, so the newest saves keeping an older one.
                int newest =
                        pass > lastTrip
                                ? lastTrip + 1
                                : stepped.get(counter.stepper()) ? pass + 1 : pass;
                long offset = Objects.requireNonNull(body.footprints[s]).offset;
                code.setRs1(copy, valueOf(part, counter.variable(), newest));
                code.setImm(copy, offset + (trip - newest) * counter.stride());
            }
            rename(part, copy, trip);
            code.insert(part.block, Code.END, copy);
            stepped.set(s);
        }
    }

    private void rename(Part part, int copy, int trip) {
        for (int o = code.endOperand(copy) - 1; o >= code.firstOperand(copy); o--) {
            int reg = code.reg(o);
            if (code.isUse(o)) {
                code.setReg(o, valueOf(part, reg, trip));
            } else if (Reg.isVirtual(reg)) {
                int fresh = code.newReg(code.regClass(reg));
                code.setReg(o, fresh);
                code.define(fresh, code.regClass(reg), copy);
                part.values.put(new Instance(reg, trip), fresh);
            }
        }
    }

    private void writeBranch(Part part, int trip, Link next, Link leave) {
        int left = valueOf(part, code.rs1(branch), trip);
        int right = valueOf(part, code.rs2(branch), trip);
        Block taken = (repeatsIfTaken ? next : leave).other().block;
        Block other = (repeatsIfTaken ? leave : next).other().block;
        builder.atEnd(part.block).setSource(code.source(branch));
        builder.branch(
                code.insn(branch), left, right, taken, other, repeatsIfTaken ? repeat : 1 - repeat);
        link(next.other(), part, next.shift());
        link(leave.other(), part, leave.shift());
    }

    /// What is read after the loop keeps its register, which a phi now writes.
    private void exportResults() {
        for (int i = body.block.first(); i != Code.END; i = code.next(i)) {
            int reg = code.rd(i);
            if (Reg.isVirtual(reg) && exported.get(reg)) {
                openPhi(exit, reg, new Instance(reg, 0));
            }
        }
    }

    /// The register that holds the body's `reg` of `trip`, at the end of `part` so far.
    private int valueOf(Part part, int reg, int trip) {
        Variable variable = body.variables.get(reg);
        if (!body.defines(reg)) {
            return reg;
        } else if (variable != null && trip > 0) {
            return valueOf(part, variable.next(), trip - 1);
        } else if (part.links.isEmpty() && !part.merges) {
            return Objects.requireNonNull(variable).initial();
        }
        var instance = new Instance(reg, trip);
        Integer known = part.values.get(instance);
        if (known != null) {
            return known;
        } else if (!part.merges) {
            return valueOf(part.links.getFirst().other(), reg, trip);
        }
        int result = code.newReg(code.regClass(reg));
        part.values.put(instance, result);
        openPhi(part, result, instance);
        return result;
    }

    private void openPhi(Part part, int result, Instance value) {
        int phi = new Builder(function).atStart(part.block).phi(result);
        openPhis.add(new OpenPhi(part, phi, value));
    }
}
