package dev.rivet.ir.debug;

import dev.rivet.ir.Constant;
import dev.rivet.ir.Metadata;
import dev.rivet.ir.Metadata.Node;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The fields of a specialised node.
public final class Di {
    /// No chain of scopes, or of typedefs, is followed further; one that is may be a cycle.
    public static final int MAX_CHAIN = 1024;

    private Di() {}

    public static boolean is(@Nullable Node node, String kind) {
        return node != null && node.kind().equals(kind);
    }

    public static @Nullable Node node(@Nullable Node owner, String key) {
        return owner != null && owner.field(key) instanceof Node node ? node : null;
    }

    public static String text(@Nullable Node owner, String key) {
        return owner != null && owner.field(key) instanceof Metadata.Text text ? text.text() : "";
    }

    /// A number, a keyword, a union of flags or a truth value; 0 if it is absent.
    public static long number(@Nullable Node owner, String key) {
        BigInteger value = owner == null ? null : integer(owner.field(key));
        return value == null ? 0 : value.longValue();
    }

    /// Whether the flags in the field `key` include `flag`.
    public static boolean has(Node owner, String key, String flag) {
        long bits = DwarfNames.value(flag);
        return (number(owner, key) & bits) == bits;
    }

    /// The same as [#number], of any width; null for what is no number.
    public static @Nullable BigInteger integer(@Nullable Metadata field) {
        if (field instanceof Metadata.Value value) {
            return value.constant() instanceof Constant.Int number ? number.value() : null;
        } else if (!(field instanceof Metadata.Word word) || word.text().equals("null")) {
            return null;
        } else {
            BigInteger union = BigInteger.ZERO;
            String text = word.text();
            for (int start = 0, end; start < text.length(); start = end + 1) {
                end = text.indexOf('|', start);
                end = end < 0 ? text.length() : end;
                union = union.or(parse(text.substring(start, end).strip()));
            }
            return union;
        }
    }

    private static BigInteger parse(String word) {
        int firstDigit = word.startsWith("-") ? 1 : 0;
        boolean decimal = word.length() > firstDigit;
        for (int i = firstDigit; decimal && i < word.length(); i++) {
            decimal = word.charAt(i) >= '0' && word.charAt(i) <= '9';
        }
        return decimal ? new BigInteger(word) : BigInteger.valueOf(DwarfNames.value(word));
    }

    /// The nodes in the tuple that the field `key` holds.
    public static List<Node> list(@Nullable Node owner, String key) {
        Node tuple = node(owner, key);
        var nodes = new ArrayList<Node>();
        for (Metadata operand : tuple == null ? List.<Metadata>of() : tuple.operands()) {
            if (operand instanceof Node node) {
                nodes.add(node);
            }
        }
        return nodes;
    }

    /// The size of a variable in bits; 0 if it is unknown.
    public static long bitsOf(Node variable) {
        return number(underlying(node(variable, "type")), "size");
    }

    public static boolean isSigned(@Nullable Node type) {
        long encoding = number(underlying(type), "encoding");
        return encoding == DwarfNames.value("DW_ATE_signed")
                || encoding == DwarfNames.value("DW_ATE_signed_char");
    }

    /// `type`, seen through typedefs and qualifiers.
    private static @Nullable Node underlying(@Nullable Node type) {
        Node seen = type;
        for (int depth = 0;
                depth < MAX_CHAIN && is(seen, "DIDerivedType") && number(seen, "size") == 0;
                depth++) {
            seen = node(seen, "baseType");
        }
        return seen;
    }
}
