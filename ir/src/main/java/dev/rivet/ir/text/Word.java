package dev.rivet.ir.text;

import dev.rivet.ir.Attributes;
import dev.rivet.ir.Global;
import dev.rivet.ir.Op;
import dev.rivet.ir.Predicate;
import dev.rivet.ir.Type;
import dev.rivet.ir.read.Intrinsics;
import org.jspecify.annotations.Nullable;

/// A keyword or a name. One [Lexer] has one `Word` for each spelling, so what was looked up about
/// it can be kept here, and no later use hashes a string.
final class Word {
    final String text;
    final byte[] bytes;
    final int hash;
    @Nullable Word nextInBucket;

    // As a keyword; `Keywords` sets these.
    boolean classified;
    @Nullable Type type;
    @Nullable Op instruction;
    @Nullable Predicate integerPredicate;
    @Nullable Predicate floatPredicate;
    Attributes.@Nullable Entry attribute;
    int flag;

    // As a name.
    @Nullable Global global;
    Intrinsics.@Nullable Known intrinsic;
    @Nullable Type namedType;

    /// What `Locals` knows of it.
    long local;

    Word(String text, byte[] bytes, int hash) {
        this.text = text;
        this.bytes = bytes;
        this.hash = hash;
    }
}
