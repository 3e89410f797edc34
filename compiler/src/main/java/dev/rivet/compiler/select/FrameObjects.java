package dev.rivet.compiler.select;

import static dev.rivet.ir.ValueTable.NONE;

import dev.rivet.compiler.mir.Frame;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Insn;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Attributes;
import dev.rivet.ir.Body;
import dev.rivet.ir.Function;
import dev.rivet.ir.Signature;
import dev.rivet.ir.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Describes a function's frame: what its attributes ask for, and a slot for each static `ALLOCA`.
final class FrameObjects {
    private static final int DEFAULT_PROBE_INTERVAL = 4096;

    private FrameObjects() {}

    static void describe(Selection selection) {
        Frame frame = selection.function.frame;
        Function function = selection.body.function();
        Attributes attributes = function.attributes();
        String framePointer = Objects.requireNonNullElse(attributes.string("frame-pointer"), "");
        frame.needsFramePointer =
                selection.module.options().framePointer()
                        || framePointer.equals("all")
                        || (framePointer.startsWith("non-leaf") && hasCall(selection.body));
        frame.isNaked = attributes.has(Attribute.NAKED);
        frame.requireAlignment((int) attributes.number(Attribute.ALIGNSTACK));
        frame.preservesVectors = function.signature().convention().equals(Calls.VECTOR_CONVENTION);
        frame.interrupt = interrupt(selection, attributes.string("interrupt"));
        if ("inline-asm".equals(attributes.string("probe-stack"))) {
            frame.probeInterval = probeInterval(selection, attributes.string("stack-probe-size"));
        }
        StackColoring.assignSlots(selection);
    }

    /// Unoptimised code stores the address of a dynamic `alloca`, so that a debugger can always
    /// find it. It does so without `-g` too, which must not change the code.
    static void keepAddress(Selection selection, int alloca) {
        if (!selection.subtarget.optimizes() && !selection.body.isStaticAlloca(alloca)) {
            int bytes = selection.subtarget.xlenBytes();
            int slot = selection.function.frame.local(bytes, bytes);
            selection.builder.store(
                    bytes == Long.BYTES ? Insn.SD : Insn.SW, selection.result(alloca), slot, 0);
            Objects.requireNonNull(selection.function.sources).copies.put(alloca, slot);
        }
    }

    private static boolean hasCall(Body body) {
        for (int value = 0; value < body.valueCount(); value++) {
            if (body.op(value).isCall() && body.block(value) != NONE) {
                return true;
            }
        }
        return false;
    }

    private static Frame.Interrupt interrupt(Selection selection, @Nullable String mode) {
        if (mode == null) {
            return Frame.Interrupt.NONE;
        }
        Signature signature = selection.body.signature();
        if (signature.type().result() != Type.VOID || selection.body.parameterCount() > 0) {
            throw error(selection, "an interrupt handler has no parameters and no result", "");
        }
        return switch (mode) {
            case "machine", "" -> Frame.Interrupt.MACHINE;
            case "supervisor" -> Frame.Interrupt.SUPERVISOR;
            default ->
                    throw error(
                            selection,
                            "the interrupt kind '" + mode + "' is not supported",
                            "use 'machine' or 'supervisor'");
        };
    }

    private static int probeInterval(Selection selection, @Nullable String size) {
        int alignment = selection.subtarget.abi().stackAlignment();
        try {
            int bytes = size == null ? DEFAULT_PROBE_INTERVAL : Integer.parseInt(size);
            return Math.max(alignment, bytes & -alignment);
        } catch (NumberFormatException _) {
            throw error(selection, "'stack-probe-size' is not a number", "");
        }
    }

    private static RivetException error(Selection selection, String message, String hint) {
        int position = selection.body.function().position();
        return new RivetException(selection.module.module().locate(position), message, hint);
    }
}
