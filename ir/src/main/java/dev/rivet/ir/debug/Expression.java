package dev.rivet.ir.debug;

import dev.rivet.ir.Metadata;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A `!DIExpression`.
///
/// @param operations all but the fragment
/// @param fragmentBits 0 if it describes the whole variable
public record Expression(List<Operation> operations, long fragmentOffset, long fragmentBits) {
    // DWARF 5, section 7.7.1, and LLVM's own operations.
    public static final int DEREF = 0x06;
    public static final int CONSTU = 0x10;
    public static final int CONSTS = 0x11;
    public static final int PLUS_UCONST = 0x23;
    public static final int DEREF_SIZE = 0x94;
    public static final int STACK_VALUE = 0x9f;
    public static final int FRAGMENT = 0x1000;
    public static final int CONVERT = 0x1001;
    public static final int ARG = 0x1005;

    private static final int BREGX = 0x92;
    private static final int TAG_OFFSET = 0x1002;
    private static final int ENTRY_VALUE = 0x1003;
    private static final int EXTRACT_BITS_SEXT = 0x1006;
    private static final int EXTRACT_BITS_ZEXT = 0x1007;

    /// Operands that the operation lacks are 0.
    public record Operation(int code, long first, long second) {}

    public static Expression of(@Nullable Metadata metadata) {
        List<Metadata> words = metadata instanceof Metadata.Node node ? node.operands() : List.of();
        var operations = new ArrayList<Operation>();
        var fragment = new Operation(FRAGMENT, 0, 0);
        for (int at = 0; at < words.size(); ) {
            int code = (int) word(words, at++);
            int count = operandCount(code);
            long first = count > 0 ? word(words, at++) : 0;
            var operation = new Operation(code, first, count > 1 ? word(words, at++) : 0);
            if (code == FRAGMENT) {
                fragment = operation;
            } else {
                operations.add(operation);
            }
        }
        return new Expression(operations, fragment.first, fragment.second);
    }

    /// The node that says only which bits of a variable are meant.
    public static Metadata.Node fragment(long offset, long bits) {
        var node = new Metadata.Node();
        List<Metadata> words =
                List.of(
                        new Metadata.Word("DW_OP_LLVM_fragment"),
                        new Metadata.Word(Long.toString(offset)),
                        new Metadata.Word(Long.toString(bits)));
        node.define("DIExpression", false, List.of(), words);
        return node;
    }

    private static long word(List<Metadata> words, int index) {
        BigInteger value = index < words.size() ? Di.integer(words.get(index)) : null;
        return value == null ? 0 : value.longValue();
    }

    private static int operandCount(int code) {
        return switch (code) {
            case FRAGMENT, CONVERT, BREGX, EXTRACT_BITS_SEXT, EXTRACT_BITS_ZEXT -> 2;
            case CONSTU, CONSTS, PLUS_UCONST, DEREF_SIZE, ARG, TAG_OFFSET, ENTRY_VALUE -> 1;
            default -> 0;
        };
    }

    public boolean has(int code) {
        for (Operation operation : operations) {
            if (operation.code == code) {
                return true;
            }
        }
        return false;
    }
}
