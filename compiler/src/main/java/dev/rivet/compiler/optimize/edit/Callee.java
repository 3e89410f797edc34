package dev.rivet.compiler.optimize.edit;

import static dev.rivet.ir.Body.NONE;

import dev.rivet.compiler.optimize.debug.Bindings;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.ir.Attribute;
import dev.rivet.ir.Body;
import dev.rivet.ir.Flags;
import dev.rivet.ir.Function;
import dev.rivet.ir.analysis.BlockOrder;
import dev.rivet.ir.analysis.Effects;
import org.jspecify.annotations.Nullable;

/// A function's code as others see it, which nobody changes any more.
public final class Callee {
    public final Body body;
    public final Subtarget subtarget;
    public final Bindings bindings;

    /// The function with the only call of this one, if nothing else can name it.
    public final @Nullable Function soleCaller;

    /// Whether it may loop for ever without an effect.
    public final boolean mayIdle;

    private final int[] order;
    private int size;
    private long frameBytes;
    private boolean movable;
    private boolean needsFrame;
    private boolean catches;

    public Callee(Routine routine, @Nullable Function soleCaller) {
        this.body = routine.body();
        this.subtarget = routine.subtarget();
        this.bindings = routine.bindings();
        this.soleCaller = soleCaller;
        order = new BlockOrder(body).reversePostorder();
        mayIdle = !routine.mustProgress() && routine.effects().may(Effects.DIVERGES);
        movable = body.function().prefix() == null && body.function().prologue() == null;
        for (int block = body.entry(); block != NONE; block = body.nextBlock(block)) {
            movable &= !body.isAddressTaken(block);
            for (int value = body.first(block); value != NONE; value = body.next(value)) {
                survey(value);
            }
        }
    }

    private void survey(int value) {
        size += Costs.of(body, value);
        switch (body.op(value)) {
            case ALLOCA -> {
                frameBytes += Math.max(0, Pointers.allocatedBytes(body, value));
                needsFrame |= !body.isStaticAlloca(value);
            }
            case FRAMEADDRESS, RETURNADDRESS, DWARF_CFA -> needsFrame = true;
            case VA_START, INDIRECTBR -> movable = false;
            case LANDINGPAD, RESUME -> catches = true;
            case CALL, INVOKE ->
                    movable &=
                            !body.has(value, Flags.MUST_TAIL)
                                    && !body.callHas(value, Attribute.RETURNS_TWICE)
                                    && !body.callHas(value, Attribute.NODUPLICATE);
            default -> {}
        }
    }

    /// Its blocks in reverse postorder. Callers must not change it.
    public int[] order() {
        return order;
    }

    /// As [Costs] counts it.
    public int size() {
        return size;
    }

    /// The size of its fixed allocas.
    public long frameBytes() {
        return frameBytes;
    }

    /// Whether the code can run as part of another function.
    public boolean isMovable() {
        return movable;
    }

    /// Whether it has a dynamic `alloca`, or asks about its own frame.
    public boolean needsFrame() {
        return needsFrame;
    }

    /// Whether it has a landing pad.
    public boolean catches() {
        return catches;
    }
}
