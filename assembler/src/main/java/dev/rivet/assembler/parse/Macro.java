package dev.rivet.assembler.parse;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/// A macro's definition. The bodies of `.irp` and `.irpc` are macros with one parameter.
final class Macro {
    record Parameter(String name, String fallback, boolean required, boolean takesRest) {}

    final String name;
    final List<Parameter> parameters;

    /// One character for each byte, so that any bytes survive.
    final String body;

    private int uses;

    Macro(String name, List<Parameter> parameters, String body) {
        this.name = name;
        this.parameters = parameters;
        this.body = body;
    }

    int indexOf(String parameter) {
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).name.equals(parameter)) {
                return i;
            }
        }
        return -1;
    }

    /// The body, with its parameters replaced.
    ///
    /// @param serial the value of `\@`
    /// @param bareNames whether a parameter needs no backslash, as under `.altmacro`
    /// @param charge told the size of each piece before it is added
    byte[] expand(
            Map<String, String> arguments, int serial, boolean bareNames, IntConsumer charge) {
        var out = new StringBuilder();
        for (int at = 0; at < body.length(); ) {
            boolean escaped = body.charAt(at) == '\\';
            int start = escaped ? at + 1 : at;
            int end = escaped || bareNames ? nameEnd(start) : start;
            String value = end > start ? arguments.get(body.substring(start, end)) : null;
            if (value != null) {
                charge.accept(value.length());
                if (bareNames && !out.isEmpty() && out.charAt(out.length() - 1) == '&') {
                    out.setLength(out.length() - 1);
                }
                out.append(value);
                at = bareNames && body.startsWith("&", end) ? end + 1 : end;
            } else if (escaped && (body.startsWith("@", start) || body.startsWith("+", start))) {
                out.append(body.charAt(start) == '@' ? serial : uses);
                at += 2;
            } else if (escaped && body.startsWith("()", start)) {
                at += 3;
            } else {
                int next = Math.max(end, at + 1);
                out.append(body, at, next);
                at = next;
            }
        }
        uses++;
        return out.append('\n').toString().getBytes(ISO_8859_1);
    }

    private int nameEnd(int start) {
        int end = start;
        while (end < body.length() && Scanner.isNameByte(body.charAt(end))) {
            end++;
        }
        return end;
    }
}
