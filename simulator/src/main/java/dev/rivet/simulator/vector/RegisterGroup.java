package dev.rivet.simulator.vector;

/// The vector registers that one operand occupies, and how their elements are read.
///
/// @param registers how many hold one field; 0 if the instruction lacks this operand
/// @param fields more than 1 for a segment, whose fields follow each other in the register file
/// @param eew the width of an element in bits; 1 for a mask
/// @param fractional whether VLMAX elements fill only part of a register
public record RegisterGroup(
        int first, int registers, int fields, int eew, boolean signed, boolean fractional) {
    static final RegisterGroup NONE = new RegisterGroup(0, 0, 0, Byte.SIZE, false, false);
    static final RegisterGroup V0 = new RegisterGroup(0, 1, 1, 1, false, false);

    public boolean exists() {
        return registers != 0;
    }

    /// The first register of a field.
    public int field(int index) {
        return first + index * registers;
    }

    /// The register after the last.
    public int end() {
        return field(fields);
    }

    boolean overlaps(RegisterGroup other) {
        return exists() && other.exists() && first < other.end() && other.first < end();
    }

    /// As `v8` or `v8-v11`.
    @Override
    public String toString() {
        return end() - first == 1 ? "v" + first : "v" + first + "-v" + (end() - 1);
    }
}
