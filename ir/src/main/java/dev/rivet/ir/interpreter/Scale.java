package dev.rivet.ir.interpreter;

import dev.rivet.ir.DataLayout;
import dev.rivet.ir.Type;

/// What scalable types come to on a machine with `vlen` bits in a vector register.
record Scale(DataLayout layout, int vlen) {
    /// On RISC-V, LLVM counts `vscale` in blocks of this size.
    private static final int BLOCK_BITS = 64;

    int vscale() {
        if (vlen < BLOCK_BITS) {
            throw Stop.unknown("scalable vectors at a VLEN below " + BLOCK_BITS);
        }
        return vlen / BLOCK_BITS;
    }

    /// 1 unless `type` is scalable, or is made of what is.
    int factor(Type type) {
        return type.hasScalableSize() ? vscale() : 1;
    }

    int lanes(Type vector) {
        return vector.lanes() * factor(vector);
    }

    /// A scalable vector as the fixed one that it is here; any other type as it is.
    Type fixed(Type type) {
        return type.isVector() && type.isScalable()
                ? Type.vector(type.element(), lanes(type), false)
                : type;
    }

    long size(Type type) {
        return layout.size(type) * factor(type);
    }

    long storeSize(Type type) {
        return type.isVector()
                ? layout.storeSize(fixed(type))
                : layout.storeSize(type) * factor(type);
    }

    long offset(Type type, long index) {
        return layout.offset(type, index) * (type.isVector() ? 1 : factor(type));
    }
}
