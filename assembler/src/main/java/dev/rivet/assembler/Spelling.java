package dev.rivet.assembler;

import static java.nio.charset.StandardCharsets.UTF_8;

/// Writes names, strings and expressions as assembly text.
public final class Spelling {
    private Spelling() {}

    /// The name, quoted if it has to be.
    public static String symbol(String name) {
        boolean plain = !name.isEmpty() && !Character.isDigit(name.charAt(0)) && !name.equals(".");
        for (int i = 0; plain && i < name.length(); i++) {
            char c = name.charAt(i);
            plain = c < 0x80 && (Character.isLetterOrDigit(c) || c == '_' || c == '.' || c == '$');
        }
        return plain ? name : string(name.getBytes(UTF_8));
    }

    static String string(byte[] bytes) {
        var out = new StringBuilder("\"");
        for (byte b : bytes) {
            if (b == '"' || b == '\\') {
                out.append('\\').append((char) b);
            } else if (b == '\n') {
                out.append("\\n");
            } else if (b >= ' ' && b <= '~') {
                out.append((char) b);
            } else {
                out.append('\\').append(b >> 6 & 3).append(b >> 3 & 7).append(b & 7);
            }
        }
        return out.append('"').toString();
    }

    public static String expression(Expr expr) {
        if (expr instanceof Expr.Name name) {
            return symbol(name.symbol());
        } else if (expr instanceof Expr.Binary binary) {
            boolean minus =
                    binary.operator() == Operator.ADD
                            && binary.right() instanceof Expr.Number number
                            && number.value() < 0;
            String operator = minus ? "" : binary.operator().spelling();
            return operand(binary.left()) + operator + operand(binary.right());
        } else if (expr instanceof Expr.Special special) {
            return modified(special.modifier(), special.operand());
        }
        return Long.toString(((Expr.Number) expr).value());
    }

    public static String modified(Modifier modifier, Expr operand) {
        String text = expression(operand);
        return modifier == Modifier.NONE ? text : "%" + modifier.spelling() + "(" + text + ")";
    }

    private static String operand(Expr expr) {
        return expr instanceof Expr.Binary ? "(" + expression(expr) + ")" : expression(expr);
    }
}
