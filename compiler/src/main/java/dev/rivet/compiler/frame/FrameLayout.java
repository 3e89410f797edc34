package dev.rivet.compiler.frame;

import static dev.rivet.ir.DataLayout.alignUp;

import dev.rivet.compiler.mir.Convention;
import dev.rivet.compiler.mir.Frame;
import dev.rivet.compiler.mir.Frame.Area;
import dev.rivet.compiler.mir.Frame.Slot;
import dev.rivet.compiler.mir.FrameState;
import dev.rivet.compiler.mir.MachineFunction;
import dev.rivet.compiler.mir.Reg;
import dev.rivet.compiler.mir.RegClass;
import dev.rivet.compiler.target.Subtarget;
import dev.rivet.core.isa.Abi;
import dev.rivet.core.isa.Extension;
import dev.rivet.core.isa.RegisterList;
import java.util.ArrayList;
import java.util.List;

/// Where everything lies in a frame. From the canonical frame address (CFA) downwards:
///
/// ```text
/// register arguments for va_arg    \
/// saved scalar registers  <- s0    /  upper: the first step of sp
/// saved vector registers           \
/// (padding, if realigned)           | scalable
/// vector locals and spills         /
/// locals, the canary on top        \
/// spills                            | lower: the last step of sp
/// outgoing arguments      <- sp    /
/// ```
///
/// A small frame with no scalable part is all upper, and takes one step.
final class FrameLayout {
    /// How the integer registers are saved.
    enum Style {
        STORES,
        /// Zcmp's `cm.push`.
        PUSH,
        /// `__riscv_save_N`.
        LIBRARY
    }

    /// The greatest step of sp, either way, that one `addi` makes and that keeps sp aligned.
    static final int LONGEST_STEP = 2032;

    /// How much more stack `cm.push` can take than its registers need.
    private static final int PUSH_EXTRA = 48;

    /// `c.sdsp` and `c.swsp` reach this many registers above sp.
    private static final int COMPRESSED_REACH = 64;

    private static final int LEAST_SAVES_FOR_TWO_STEPS = 3;

    final boolean hasFramePointer;
    final boolean isRealigned;

    /// The alignment of sp at a call. Under LP64E, a variadic callee may need more than the ABI
    /// gives.
    final int callAlignment;

    final boolean hasBasePointer;
    final int savedVectors;
    final int varargBytes;
    final int outgoingBytes;
    final Style style;

    /// The scalar units that are saved.
    long saved;

    /// Those of them that `cm.push` or the library saves, and their Zcmp register list.
    long listed;

    int registerList;

    /// How far `cm.push` or the library moves sp.
    int listBytes;

    int upperBytes;
    long lowerBytes;

    /// The size of the scalable part, in vector registers.
    int scalable;

    private final Frame frame;
    private final Subtarget subtarget;

    FrameLayout(MachineFunction function, FrameNeeds needs) {
        frame = function.frame;
        subtarget = function.subtarget;
        hasFramePointer = Convention.hasFramePointer(function);
        isRealigned = Convention.isRealigned(function);
        hasBasePointer = Convention.hasBasePointer(function);
        savedVectors = needs.changedVectors;
        varargBytes = (int) alignUp(frame.varargRegisters, 2) * subtarget.xlenBytes();
        callAlignment =
                isRealigned && subtarget.abi() == Abi.LP64E
                        ? 2 * Long.BYTES
                        : subtarget.abi().stackAlignment();
        outgoingBytes = (int) alignUp(frame.outgoingBytes, callAlignment);
        long localBytes = placeLocals(needs);
        placeScalable(needs);
        saved = needs.changed | pointers(function) | scratchForHandler(function, localBytes);
        style = chooseStyle();
        chooseSteps(placeSaves(), localBytes);
        frame.scalableTop = -upperBytes;
        frame.bytes = isRealigned || scalable > 0 ? -1 : upperBytes + lowerBytes;
        frame.localBase = !frame.isDynamic ? Reg.SP : hasBasePointer ? Reg.S1 : Reg.NONE;
        if ((lowerBytes + upperBytes) >>> (subtarget.xlen() - 1) != 0) {
            throw function.error(
                    "the frame of '" + function.name + "' is larger than memory",
                    "keep large arrays on the heap");
        }
    }

    private long pointers(MachineFunction function) {
        long pointers = hasFramePointer ? Reg.bit(Reg.S0) : 0;
        pointers |= hasBasePointer ? Reg.bit(Reg.S1) : 0;
        if ((pointers & ~Convention.available(subtarget)) != 0) {
            throw function.error(
                    "'"
                            + function.name
                            + "' needs s0"
                            + (hasBasePointer ? " and s1" : "")
                            + " for its frame",
                    "do not reserve that register with -ffixed-xN");
        }
        return hasFramePointer ? pointers | Reg.bit(Reg.RA) : 0;
    }

    /// A handler owns no register until it saves one, and a large frame needs two to be built.
    private long scratchForHandler(MachineFunction function, long localBytes) {
        boolean isPlain = scalable == 0 && localBytes <= LONGEST_STEP && frame.probeInterval == 0;
        if (frame.interrupt == Frame.Interrupt.NONE || isPlain) {
            return 0;
        }
        long temporaries = Convention.allocatable(function) & -Reg.bit(Reg.T0);
        long first = Long.lowestOneBit(temporaries);
        return first | Long.lowestOneBit(temporaries ^ first);
    }

    /// Puts spills, then the locals with the most uses for their size, where short offsets reach.
    private long placeLocals(FrameNeeds needs) {
        List<Integer> order = new ArrayList<>();
        for (int k = 0; k < needs.slotUses.length; k++) {
            Area area = frame.slots().get(k).area;
            if (needs.slotUses[k] > 0 && (area == Area.LOCAL || area == Area.SPILL)) {
                order.add(k);
            }
        }
        if (order.size() > 1) {
            order.sort((a, b) -> Float.compare(distance(needs, a), distance(needs, b)));
        }
        long offset = outgoingBytes;
        for (int k : order) {
            Slot slot = frame.slots().get(k);
            slot.offset = alignUp(offset, slot.alignment);
            slot.isPlaced = true;
            offset = slot.offset + slot.size;
            if (offset < 0) {
                return Long.MIN_VALUE;
            }
        }
        return offset;
    }

    private float distance(FrameNeeds needs, int index) {
        if (Frame.operand(index) == frame.protectorSlot) {
            return Float.POSITIVE_INFINITY;
        }
        Slot slot = frame.slots().get(index);
        float bytesPerUse = (float) slot.size / needs.slotUses[index];
        return slot.area == Area.SPILL ? -1 / bytesPerUse : bytesPerUse;
    }

    private void placeScalable(FrameNeeds needs) {
        for (int k = 0; k < needs.slotUses.length; k++) {
            Slot slot = frame.slots().get(k);
            if (needs.slotUses[k] > 0 && slot.area == Area.SCALABLE) {
                slot.offset = scalable;
                scalable += (int) slot.size;
            }
        }
        scalable += Integer.bitCount(savedVectors);
        if (scalable > 0) {
            int registerBytes = subtarget.isa().minVlen() / Byte.SIZE;
            scalable =
                    (int)
                            alignUp(
                                    scalable,
                                    Math.max(1, subtarget.abi().stackAlignment() / registerBytes));
        }
    }

    private Style chooseStyle() {
        int count = 0;
        for (int k = 1; k < RegisterList.size(RegisterList.ALL); k++) {
            count = (saved & Reg.bit(RegisterList.register(k))) != 0 ? k : count;
        }
        registerList = RegisterList.holding(count);
        long list = 0;
        for (int k = 0; k < RegisterList.size(registerList); k++) {
            list |= Reg.bit(RegisterList.register(k));
        }
        boolean isOrdinary = varargBytes == 0 && frame.interrupt == Frame.Interrupt.NONE;
        if (!isOrdinary || (saved & list) == 0 || (list & subtarget.fixedRegisters()) != 0) {
            return Style.STORES;
        }
        // `cm.push` leaves ra and s0 at the bottom, but a frame record must be at the top.
        boolean pushes = subtarget.has(Extension.ZCMP) && !hasFramePointer;
        long helperScratch = Reg.bit(Reg.T0) | Reg.bit(Reg.T1);
        boolean calls =
                subtarget.saveRestore()
                        && (subtarget.fixedRegisters() & helperScratch) == 0
                        && !subtarget.abi().isEmbedded();
        if (!pushes && !calls) {
            return Style.STORES;
        }
        listed = list;
        saved |= list;
        listBytes = RegisterList.stackBytes(registerList, subtarget.xlen());
        return pushes ? Style.PUSH : Style.LIBRARY;
    }

    /// Returns the bytes from the CFA to the lowest saved scalar register.
    private int placeSaves() {
        int word = subtarget.xlenBytes();
        int count = Long.bitCount(listed);
        for (int k = 0; k < count; k++) {
            frame.saveOffsets[RegisterList.register(k)] =
                    -word * (style == Style.PUSH ? count - k : k + 1);
        }
        int depth = style == Style.LIBRARY ? listBytes : varargBytes + count * word;
        long paired = pairedSaves();
        for (long rest = paired; rest != 0; rest ^= Long.highestOneBit(rest)) {
            depth += word;
            frame.saveOffsets[Long.SIZE - 1 - Long.numberOfLeadingZeros(rest)] = -depth;
        }
        for (long rest = saved & ~listed & ~paired; rest != 0; rest &= rest - 1) {
            int unit = Long.numberOfTrailingZeros(rest);
            int size = saveSize(unit);
            depth = (int) alignUp(depth + size, size);
            frame.saveOffsets[unit] = -depth;
        }
        int below = 0;
        for (int rest = savedVectors; rest != 0; rest &= rest - 1) {
            frame.saveOffsets[Reg.V0 + Integer.numberOfTrailingZeros(rest)] = --below;
        }
        return depth;
    }

    /// The even-odd pairs that Zilsd can save with one store, if they go first and lie in order.
    private long pairedSaves() {
        if (!subtarget.has(Extension.ZILSD)
                || subtarget.is64()
                || hasFramePointer
                || style != Style.STORES) {
            return 0;
        }
        long evens = saved & saved >>> 1 & Integer.toUnsignedLong(RegClass.GPR_PAIR.allowed());
        return evens | evens << 1;
    }

    /// How many bytes of the scalar `unit` are saved.
    int saveSize(int unit) {
        if (unit < Reg.F0) {
            return subtarget.xlenBytes();
        }
        boolean isHandler = frame.interrupt != Frame.Interrupt.NONE;
        return (isHandler ? subtarget.isa().flen() : subtarget.abi().flen()) / Byte.SIZE;
    }

    private void chooseSteps(int saveBytes, long localBytes) {
        int alignment = subtarget.abi().stackAlignment();
        long total = Math.max(listBytes, alignUp(saveBytes + localBytes, alignment));
        upperBytes = (int) Math.max(listBytes, alignUp(saveBytes, alignment));
        if (isRealigned || scalable > 0) {
            lowerBytes = alignUp(localBytes, alignment);
            return;
        }
        boolean savesGrow =
                subtarget.optSize()
                        && total > (long) COMPRESSED_REACH * subtarget.xlenBytes()
                        && Long.bitCount(saved & ~listed) >= LEAST_SAVES_FOR_TWO_STEPS;
        boolean needsProbe = frame.probeInterval > 0 && total > frame.probeInterval;
        if (total >= 0 && total <= LONGEST_STEP && !savesGrow && !needsProbe) {
            upperBytes = (int) total;
        }
        if (style == Style.PUSH) {
            listBytes = Math.min(upperBytes, listBytes + PUSH_EXTRA);
        }
        lowerBytes = total - upperBytes;
    }

    boolean isEmpty() {
        return upperBytes == 0 && lowerBytes == 0 && scalable == 0;
    }

    /// Whether the frame can be built and removed anywhere, with no scratch register.
    boolean isMovable() {
        return style == Style.STORES
                && !hasFramePointer
                && scalable == 0
                && varargBytes == 0
                && lowerBytes <= LONGEST_STEP
                && (lowerBytes == 0 || frame.probeInterval == 0)
                && frame.interrupt == Frame.Interrupt.NONE;
    }

    /// The state in the body, where `active` holds the saved units and maybe the frame.
    FrameState state(long active) {
        if (active == 0) {
            return FrameState.ENTRY;
        }
        long units = active & ~FrameNeeds.FRAME;
        return hasFramePointer
                ? new FrameState(Reg.S0, varargBytes, 0, units, savedVectors)
                : new FrameState(Reg.SP, upperBytes + lowerBytes, scalable, units, savedVectors);
    }
}
