package dev.rivet.compiler.prepare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/// One entry of the constraint string of inline assembly, as LLVM's reference defines it.
///
/// @param indirect whether the call passes the operand's address
/// @param pair whether the operand comes as two halves: see [AsmPairs]
/// @param codes the alternatives: letters such as `r` or `cr`, a `{register}`, or an output's
///   number
public record AsmConstraint(
        Role role, boolean indirect, boolean earlyClobber, boolean pair, List<String> codes) {
    /// What the operand is for.
    public enum Role {
        OUTPUT,
        INPUT,
        CLOBBER,
        LABEL
    }

    public static List<AsmConstraint> parseAll(String text) {
        var constraints = new ArrayList<AsmConstraint>();
        for (String entry : text.isEmpty() ? new String[0] : text.split(",", -1)) {
            constraints.add(parse(entry));
        }
        return constraints;
    }

    private static AsmConstraint parse(String text) {
        Role role = Role.INPUT;
        boolean indirect = false;
        boolean earlyClobber = false;
        var codes = new ArrayList<String>();
        for (int at = 0, end; at < text.length(); at = end) {
            end = at + 1;
            char letter = text.charAt(at);
            switch (letter) {
                case '=' -> role = Role.OUTPUT;
                case '~' -> role = Role.CLOBBER;
                case '!' -> role = Role.LABEL;
                case '*' -> indirect = true;
                case '&' -> earlyClobber = true;
                case '%', '|', AsmPairs.MARK -> {}
                case '^' -> {
                    end = Math.min(at + 3, text.length());
                    codes.add(text.substring(at + 1, end));
                }
                default -> {
                    while (end < text.length()
                            && continues(letter, text.charAt(end - 1), text.charAt(end))) {
                        end++;
                    }
                    codes.add(text.substring(at, end));
                }
            }
        }
        return new AsmConstraint(
                role, indirect, earlyClobber, text.indexOf(AsmPairs.MARK) == 0, codes);
    }

    private static boolean continues(char first, char previous, char next) {
        return first == '{' ? previous != '}' : Character.isDigit(first) && Character.isDigit(next);
    }

    public boolean allowsMemory() {
        return !Collections.disjoint(codes, List.of("m", "A", "o", "X"));
    }

    /// Whether the call has an argument for it.
    public boolean takesArgument() {
        return role == Role.INPUT || (role == Role.OUTPUT && indirect);
    }

    @Override
    public String toString() {
        return String.join("", codes);
    }
}
