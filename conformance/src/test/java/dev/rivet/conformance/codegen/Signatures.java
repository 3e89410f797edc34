package dev.rivet.conformance.codegen;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;

/// Generates C functions with random signatures, and a caller for them. Each side checks every
/// value that it receives, bit for bit, and exits with the function's number plus one if it
/// differs.
final class Signatures {
    private static final int MAX_PARAMETERS = 14;
    private static final int MAX_FIELDS = 4;

    /// A C type. A scalar has a size; an aggregate has members, each with the way to name it.
    private record CType(String name, int bytes, boolean promotes, Map<String, CType> members) {
        CType(String name, int bytes, boolean promotes) {
            this(name, bytes, promotes, Map.of());
        }
    }

    private static final String PRELUDE =
            """
            #include <stdarg.h>
            void fail(int);
            int differs(const void *, const char *, int);
            void *memcpy(void *, const void *, __SIZE_TYPE__);
            #define CHECK(x, bytes, n) if (differs(&(x), bytes, sizeof(x))) fail(n)
            #define SET(x, bytes) __builtin_memcpy(&(x), bytes, sizeof(x))
            """;

    /// What both sides need, in place of a library.
    static final String SUPPORT =
            """
            void run(void);
            void fail(int status) {
                register long a0 __asm__("a0") = status;
            #ifdef __riscv_abi_rve
                register long number __asm__("t0") = 93;
            #else
                register long number __asm__("a7") = 93;
            #endif
                __asm__ volatile("ecall" : : "r"(a0), "r"(number));
            }
            int differs(const void *a, const char *b, int n) {
                while (n--) if (((const char *) a)[n] != b[n]) return 1;
                return 0;
            }
            void *memcpy(void *to, const void *from, __SIZE_TYPE__ n) {
                while (n--) ((volatile char *) to)[n] = ((const char *) from)[n];
                return to;
            }
            void _start(void) { run(); fail(0); }
            """;

    private final Random random;
    private final List<CType> scalars = new ArrayList<>();
    private final List<CType> floats;
    private final StringBuilder declarations = new StringBuilder(PRELUDE);
    private final StringBuilder callees = new StringBuilder();
    private final StringBuilder callers = new StringBuilder();
    private int structCount;

    Signatures(long seed, int xlen, int count) {
        random = new Random(seed);
        floats =
                List.of(
                        new CType("float", 4, true),
                        new CType("double", 8, false),
                        new CType("_Float16", 2, true),
                        new CType("__bf16", 2, true));
        scalars.addAll(floats);
        scalars.addAll(
                List.of(
                        new CType("signed char", 1, true),
                        new CType("unsigned char", 1, true),
                        new CType("short", 2, true),
                        new CType("unsigned short", 2, true),
                        new CType("int", 4, false),
                        new CType("unsigned", 4, false),
                        new CType("void *", xlen / Byte.SIZE, false),
                        new CType("long long", 8, false),
                        new CType("long double", 16, false),
                        new CType("_Complex float", 8, false),
                        new CType("_Complex double", 16, false),
                        new CType(
                                xlen == Long.SIZE ? "__int128" : "unsigned long long",
                                xlen / 4,
                                false)));
        var run = new StringBuilder("void run(void) {\n");
        for (int i = 0; i < count; i++) {
            addFunction(i);
            run.append("  call").append(i).append("();\n");
        }
        callers.append(run).append("}\n");
    }

    String callee() {
        return declarations.toString() + callees;
    }

    String caller() {
        return declarations.toString() + callers;
    }

    private void addFunction(int index) {
        int count = 1 + random.nextInt(MAX_PARAMETERS);
        int named = random.nextInt(3) == 0 ? 1 + random.nextInt(count) : count;
        boolean floatHeavy = random.nextInt(3) == 0;
        var parameters = new StringJoiner(", ");
        var arguments = new StringJoiner(", ");
        var callee = new StringBuilder();
        var caller = new StringBuilder();
        for (int i = 0; i < count; i++) {
            CType type = type(floatHeavy, 0);
            while (type.promotes() && i >= named - 1 && named < count) {
                type = type(floatHeavy, 0);
            }
            String variable = type.name() + " p" + i;
            if (i < named) {
                parameters.add(variable);
            } else {
                callee.append(
                        i == named ? "  va_list rest; va_start(rest, p" + (i - 1) + ");\n" : "");
                callee.append("  " + variable + " = va_arg(rest, " + type.name() + ");\n");
            }
            arguments.add("p" + i);
            caller.append("  " + variable + ";\n");
            pass(type, "p" + i, caller, callee, index);
        }
        CType result = type(floatHeavy, 0);
        String head =
                result.name() + " f" + index + "(" + parameters + (named < count ? ", ...)" : ")");
        callee.append("  " + result.name() + " r;\n");
        caller.append("  " + result.name() + " r = f" + index + "(" + arguments + ");\n");
        pass(result, "r", callee, caller, index);
        declarations.append(head + ";\n");
        callees.append(head + " {\n" + callee + "  return r;\n}\n");
        callers.append("void call" + index + "(void) {\n" + caller + "}\n");
    }

    /// Gives each scalar in `place` random bytes on one side, and checks them on the other.
    private void pass(
            CType type, String place, StringBuilder sender, StringBuilder receiver, int index) {
        type.members()
                .forEach((suffix, member) -> pass(member, place + suffix, sender, receiver, index));
        if (type.bytes() == 0) {
            return;
        }
        var bytes = new byte[type.bytes()];
        random.nextBytes(bytes);
        // With this bit clear no float is a NaN, which a conversion may change.
        for (int i = 1; i < bytes.length; i += 2) {
            bytes[i] = (byte) (bytes[i] & ~0x20);
        }
        String literal = "\"" + HexFormat.of().withPrefix("\\x").formatHex(bytes) + "\"";
        sender.append("  SET(" + place + ", " + literal + ");\n");
        receiver.append("  CHECK(" + place + ", " + literal + ", " + (index % 250 + 1) + ");\n");
        if (type.promotes() && !floats.contains(type) && !place.contains(".")) {
            // The receiver may rely on a narrow integer's extension.
            String widened =
                    "(" + type.name() + ") " + ((bytes[0] & 0xff) | bytes[bytes.length - 1] << 8);
            receiver.append(
                    "  if (" + place + " != " + widened + ") fail(" + (index % 250 + 1) + ");\n");
        }
    }

    private CType type(boolean floatHeavy, int depth) {
        if (depth > 1 || random.nextInt(3) > 0) {
            List<CType> choices = floatHeavy && random.nextInt(4) > 0 ? floats : scalars;
            return choices.get(random.nextInt(choices.size()));
        }
        boolean union = random.nextInt(8) == 0;
        var members = new LinkedHashMap<String, CType>();
        var fields = new StringBuilder();
        int count = random.nextBoolean() ? 2 : random.nextInt(MAX_FIELDS + 1);
        for (int i = 0; i < count; i++) {
            CType member = type(floatHeavy, depth + 1);
            int length = random.nextInt(6) == 0 ? 1 + random.nextInt(3) : 0;
            fields.append(member.name() + " m" + i + (length > 0 ? "[" + length + "]; " : "; "));
            for (int element = 0; element < Math.max(1, length) && !(union && i > 0); element++) {
                members.put(".m" + i + (length > 0 ? "[" + element + "]" : ""), member);
            }
        }
        String name = (union ? "union s" : "struct s") + structCount++;
        String packing = random.nextInt(8) == 0 ? " __attribute__((packed))" : "";
        declarations.append(name + " { " + fields + "}" + packing + ";\n");
        return new CType(name, 0, false, members);
    }
}
