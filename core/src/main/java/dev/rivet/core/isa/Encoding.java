package dev.rivet.core.isa;

/// The fixed bits of a row: an instruction is of that row if `(bits & mask) == match`.
public record Encoding(int match, int mask) {
    /// Reads a row's bit pattern, from bit 0 upwards, and checks that each field is where its
    /// [Field] says.
    static Encoding parse(String pattern) {
        int match = 0;
        int mask = 0;
        int position = 0;
        for (int end = pattern.length(); end > 0; ) {
            int start = pattern.lastIndexOf(' ', end - 1) + 1;
            char first = pattern.charAt(start);
            int width = end - start;
            if (first == '0' || first == '1') {
                match |= Integer.parseInt(pattern, start, end, 2) << position;
                mask |= ((1 << width) - 1) << position;
            } else if (first != '-') {
                int fieldMask = Field.named(pattern.substring(start, end)).mask();
                width = Integer.numberOfTrailingZeros(~(fieldMask >>> position));
            }
            position += width == 0 ? Integer.SIZE + 1 : width;
            end = start - 1;
        }
        if (position != Byte.SIZE * Instruction.length(match)) {
            throw new IllegalArgumentException("misplaced bits in " + pattern);
        }
        return new Encoding(match, mask);
    }

    public boolean matches(int bits) {
        return (bits & mask) == match;
    }
}
