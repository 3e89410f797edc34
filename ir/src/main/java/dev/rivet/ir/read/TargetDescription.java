package dev.rivet.ir.read;

import dev.rivet.ir.DataLayout;

/// A module's `target triple` and `target datalayout`, which must describe little-endian RISC-V.
public final class TargetDescription {
    private static final String RETARGET =
            "make the IR with 'clang --target=riscv64-linux-gnu -S -emit-llvm'"
                    + " (or --target=riscv32-unknown-elf)";

    private String triple = "";
    private String layout = "";
    private int layoutPosition;
    private final Errors errors;

    /// Makes the exception for a fault at a position.
    public interface Errors {
        RuntimeException at(int position, String message, String hint);
    }

    public TargetDescription(Errors errors) {
        this.errors = errors;
    }

    public void setTriple(int position, String text) {
        triple = text;
        String machine = triple.split("-", -1)[0];
        if (!triple.isEmpty() && (xlen() == 0 || machine.endsWith("be"))) {
            throw errors.at(position, "this IR is for " + machine + ", not RISC-V", RETARGET);
        }
    }

    public void setLayout(int position, String text) {
        layoutPosition = position;
        layout = text;
    }

    public String triple() {
        return triple;
    }

    private int xlen() {
        return triple.startsWith("riscv64") ? 64 : triple.startsWith("riscv32") ? 32 : 0;
    }

    public DataLayout layout(DataLayout fallback) {
        if (layout.isEmpty()) {
            boolean agrees = xlen() == 0 || xlen() == fallback.pointerBits();
            return agrees ? fallback : xlen() == 64 ? DataLayout.RV64 : DataLayout.RV32;
        }
        int pointerBits = 64;
        boolean int64Aligned = false;
        boolean int128Aligned = false;
        int stackAlignment = 16;
        for (String part : layout.split("-", -1)) {
            switch (part) {
                case "p:32:32", "p0:32:32", "p:32:32:32" -> pointerBits = 32;
                case "p:64:64", "p0:64:64", "p:64:64:64" -> pointerBits = 64;
                case "i64:64", "i64:64:64" -> int64Aligned = true;
                case "i128:128", "i128:128:128" -> int128Aligned = true;
                case "S32" -> stackAlignment = 4;
                case "S64" -> stackAlignment = 8;
                case "e", "m:e", "S128", "f128:128" -> {}
                default -> {
                    // Native widths are only advice to an optimiser.
                    if (!part.startsWith("n")) {
                        throw contradiction("'" + part + "' does not hold on RISC-V");
                    }
                }
            }
        }
        if (!int64Aligned) {
            throw contradiction("RISC-V has 'i64:64'");
        } else if (xlen() != 0 && xlen() != pointerBits) {
            throw contradiction(triple + " has " + xlen() + "-bit pointers");
        }
        return new DataLayout(pointerBits, int128Aligned, stackAlignment);
    }

    private RuntimeException contradiction(String reason) {
        return errors.at(
                layoutPosition, "this data layout contradicts the target: " + reason, RETARGET);
    }
}
