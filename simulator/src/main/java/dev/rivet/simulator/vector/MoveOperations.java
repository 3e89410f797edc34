package dev.rivet.simulator.vector;

import static dev.rivet.simulator.vector.Role.FLOAT;
import static dev.rivet.simulator.vector.Role.MASK;
import static dev.rivet.simulator.vector.Role.NONE;
import static dev.rivet.simulator.vector.Role.SIGNED;
import static dev.rivet.simulator.vector.Role.UNSIGNED;
import static dev.rivet.simulator.vector.Transfer.Addressing.FAULT_ONLY_FIRST;
import static dev.rivet.simulator.vector.Transfer.Addressing.STRIDED;
import static dev.rivet.simulator.vector.Transfer.Addressing.UNIT_STRIDE;

import dev.rivet.simulator.vector.Permutation.Kind;
import dev.rivet.simulator.vector.Role.Extent;
import dev.rivet.simulator.vector.Transfer.Addressing;
import org.jspecify.annotations.Nullable;

/// The instructions that only move elements: within the registers, or to and from memory.
final class MoveOperations {
    private static final int LOAD = 0;
    private static final int STORE = Signature.STORES;

    private MoveOperations() {}

    static @Nullable Operation find(Mnemonic name) {
        // spotless:off
        return switch (name.stem()) {
            case "vmv"          -> move(name, SIGNED, ScalarRead.Kind.INTEGER_ELEMENT);
            case "vfmv"         -> move(name, FLOAT,  ScalarRead.Kind.FLOAT_ELEMENT);
            case "vslideup"     -> permute(Kind.SLIDE_UP,       UNSIGNED, UNSIGNED);
            case "vslidedown"   -> permute(Kind.SLIDE_DOWN,     UNSIGNED, UNSIGNED);
            case "vslide1up"    -> permute(Kind.SLIDE_ONE_UP,   UNSIGNED, UNSIGNED);
            case "vslide1down"  -> permute(Kind.SLIDE_ONE_DOWN, UNSIGNED, UNSIGNED);
            case "vfslide1up"   -> permute(Kind.SLIDE_ONE_UP,   FLOAT,    FLOAT);
            case "vfslide1down" -> permute(Kind.SLIDE_ONE_DOWN, FLOAT,    FLOAT);
            case "vrgather"     -> permute(Kind.GATHER,         UNSIGNED, UNSIGNED);
            case "vrgatherei16" -> permute(Kind.GATHER,         UNSIGNED, UNSIGNED.ofWidth(Short.SIZE));
            case "vcompress"    -> permute(Kind.COMPRESS,       UNSIGNED, MASK);
            default -> findByPattern(name);
        };
        // spotless:on
    }

    private static @Nullable Operation findByPattern(Mnemonic name) {
        // spotless:off
        return switch (name.pattern()) {
            case "vle#"               -> regular(LOAD,  UNIT_STRIDE,      name);
            case "vse#"               -> regular(STORE, UNIT_STRIDE,      name);
            case "vle#ff"             -> regular(LOAD,  FAULT_ONLY_FIRST, name);
            case "vlse#"              -> regular(LOAD,  STRIDED,          name);
            case "vsse#"              -> regular(STORE, STRIDED,          name);
            case "vluxei#", "vloxei#" -> indexed(LOAD,  name);
            case "vsuxei#", "vsoxei#" -> indexed(STORE, name);
            case "vlm"                -> mask(LOAD);
            case "vsm"                -> mask(STORE);
            case "vlre#"              -> whole(LOAD,  name.width(), name.count());
            case "vsr"                -> whole(STORE, Byte.SIZE,    name.count());
            case "vmvr"               -> wholeMove(name.count());
            default -> null;
        };
        // spotless:on
    }

    /// The suffix names the destination first: `v` for a vector, `s` for its element 0.
    private static Operation move(Mnemonic name, Role role, ScalarRead.Kind toScalar) {
        if (name.suffix().endsWith("s")) {
            return new ScalarRead(toScalar);
        }
        Role vd = name.suffix().startsWith("s") ? role.element() : role;
        return new Lanewise(new Signature(vd, NONE, role), (_, b, _, _) -> b)
                .by(Lanewise.Dependence.SAME_BIT);
    }

    private static Operation permute(Kind kind, Role data, Role vs1) {
        return new Permutation(kind, new Signature(data, data, vs1));
    }

    private static Operation wholeMove(int registers) {
        Role data = UNSIGNED.over(Extent.WHOLE_REGISTERS);
        return new Permutation(Kind.WHOLE_REGISTERS, new Signature(data, data, NONE, registers, 0));
    }

    private static Operation regular(int direction, Addressing addressing, Mnemonic name) {
        return new Transfer(
                addressing,
                new Signature(UNSIGNED.ofWidth(name.width()), NONE, NONE, name.count(), direction));
    }

    /// The mnemonic gives the width of the offsets; the data is SEW wide.
    private static Operation indexed(int direction, Mnemonic name) {
        Role offsets = UNSIGNED.ofWidth(name.width());
        return new Transfer(
                Addressing.INDEXED,
                new Signature(UNSIGNED, offsets, NONE, name.count(), direction));
    }

    /// A mask moves as the bytes that hold its first `vl` bits.
    private static Operation mask(int direction) {
        return new Transfer(
                UNIT_STRIDE, new Signature(MASK.ofWidth(Byte.SIZE), NONE, NONE).with(direction));
    }

    private static Operation whole(int direction, int eew, int registers) {
        Role data = UNSIGNED.ofWidth(eew).over(Extent.WHOLE_REGISTERS);
        return new Transfer(
                UNIT_STRIDE,
                new Signature(data, NONE, NONE, registers, direction | Signature.IGNORES_VTYPE));
    }
}
