package dev.rivet.compiler.select;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import java.util.List;

/// Rewrites the text of inline assembly so that only registers and labels remain to be filled in.
final class AsmTemplate {
    /// What `$N` stands for.
    ///
    /// @param text a constant or a symbol, or else empty
    /// @param position the extra operand of a register or an address, or the successor of a label
    record Operand(Kind kind, String text, int position) {}

    enum Kind {
        REGISTER,
        MEMORY,
        CONSTANT,
        LABEL
    }

    private final String text;
    private final List<Operand> operands;
    private final Location location;
    private final StringBuilder out = new StringBuilder();

    /// Whether the text is between `$(` and `$)`, where `$|` parts the dialects.
    private boolean inDialects;

    private AsmTemplate(String text, List<Operand> operands, Location location) {
        this.text = text;
        this.operands = operands;
        this.location = location;
    }

    static String expand(String text, List<Operand> operands, Location location) {
        var template = new AsmTemplate(text, operands, location);
        for (int at = 0; at < text.length(); ) {
            at = template.expandAt(at);
        }
        return template.out.toString();
    }

    /// Returns where to go on.
    private int expandAt(int at) {
        if (text.charAt(at) != '$') {
            out.append(text.charAt(at));
            return at + 1;
        }
        char next = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
        switch (next) {
            case '$' -> out.append("$$");
            case '(', ')' -> inDialects = next == '(';
            case '|' -> {
                if (inDialects) {
                    return after(at, "$)") - 2; // only the first dialect counts
                }
                out.append(next);
            }
            case '{' -> {
                int end = after(at, "}");
                String reference = text.substring(at + 2, end - 1);
                int colon = (reference + ":").indexOf(':');
                substitute(
                        reference.substring(0, colon),
                        reference.substring(Math.min(colon + 1, reference.length())));
                return end;
            }
            default -> {
                int end = at + 1;
                while (end < text.length() && Character.isDigit(text.charAt(end))) {
                    end++;
                }
                substitute(text.substring(at + 1, end), "");
                return end;
            }
        }
        return at + 2;
    }

    private int after(int from, String closer) {
        int end = text.indexOf(closer, from);
        if (end < 0) {
            throw error("inline assembly lacks a closing '" + closer + "'");
        }
        return end + closer.length();
    }

    private void substitute(String number, String modifier) {
        if (number.isEmpty()) {
            out.append(
                    switch (modifier) {
                        case "uid" -> "${:uid}";
                        case "comment" -> "#";
                        case "private" -> ".L";
                        default -> throw error("a '$' in inline assembly names no operand");
                    });
            return;
        }
        for (int i = 0; i < operands.size(); i++) {
            if (number.equals(Integer.toString(i))) {
                out.append(spell(operands.get(i), modifier));
                return;
            }
        }
        throw error("inline assembly has no operand " + number);
    }

    private String spell(Operand operand, String modifier) {
        String register = "${" + operand.position() + "}";
        String constant = operand.text().replace("$", "$$");
        String spelling =
                switch (operand.kind()) {
                    case MEMORY -> modifier.isEmpty() ? "0(" + register + ")" : null;
                    case LABEL ->
                            modifier.isEmpty() || modifier.equals("l")
                                    ? "${" + operand.position() + ":l}"
                                    : null;
                    case REGISTER ->
                            switch (modifier) {
                                case "", "z" -> register;
                                case "i" -> "";
                                case "N" -> "${" + operand.position() + ":N}";
                                case "a" -> "0(" + register + ")";
                                default -> null;
                            };
                    case CONSTANT ->
                            switch (modifier) {
                                case "", "c", "a", "l" -> constant;
                                case "z" -> constant.equals("0") ? "zero" : constant;
                                case "i" -> "i";
                                case "n" ->
                                        constant.startsWith("-")
                                                ? constant.substring(1)
                                                : "-" + constant;
                                default -> null;
                            };
                };
        if (spelling == null) {
            throw error("the modifier '" + modifier + "' does not suit its operand");
        }
        return spelling;
    }

    private RivetException error(String message) {
        return new RivetException(location, message);
    }
}
